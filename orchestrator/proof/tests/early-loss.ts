// The tests nearest to a patch run first, so that one which it breaks need not wait for the suite.
import { runBaseline } from '../../checks/baseline.ts';
import { deadlineAfter } from '../../checks/deadlines.ts';
import { isManifest } from '../../checks/files/names.ts';
import { passedTests } from '../../checks/outcome.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { TestResult } from '../../contracts/receipt.ts';
import { commandsFor, onlyRunsTests } from '../../runners/alone.ts';
import { testId } from '../../runners/reports/report.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { excuseFor } from '../excuses.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';
import { confirmAlone } from './confirm.ts';
import { sayLosses } from './losses.ts';
import { nearestTests } from './nearest.ts';
import { filesInDoubt } from './old-expectations.ts';

/** The refusal for a test that passes on the base and fails with the patch. Whatever is less sure is left to the suite. */
export const earlyLoss = memoizeWeak(async (review: Review): Promise<Finding | null> => {
  // With other settings or packages, the base's way to start a few tests may no longer be right.
  if (review.code.some(({ file }) => isManifest(file))) return null;
  const findings = await Promise.all(review.subject.baselines.map((baseline) => lossIn(review, baseline)));
  return findings.find(Boolean) ?? null;
});

async function lossIn(review: Review, baseline: Baseline): Promise<Finding | null> {
  const { command: suite, receipt } = baseline;
  const { subject, greenTree: tree, readReceipt } = review;
  const { workspace } = subject;
  const base = readReceipt(receipt);
  if (!base.report || !(await onlyRunsTests(workspace, suite))) return null;
  // A test that the patch rewrites may now need those before it.
  const rewritten = await filesInDoubt(review, baseline);
  if (!rewritten) return null;
  const needsFile = ({ file }: TestResult) => rewritten.includes(file ?? '');
  const seen = { command: suite, runners: base.report.runners };
  const { whole, single } = await nearestTests(
    review,
    base.report.tests.filter(({ status }) => status === 'passed'),
  );
  const commands = [
    (
      await commandsFor(
        workspace,
        tree,
        single.filter((test) => !needsFile(test)),
        seen,
      )
    ).byName,
    (await commandsFor(workspace, tree, [...whole, ...single.filter(needsFile)], seen)).byFile,
  ];
  const seconds = deadlineAfter(workspace.settings, base);
  for (const command of commands.filter((one) => one !== null)) {
    const { receipt: run } = await runBaseline(workspace, { role: 'nearest', command, tree, number: 1, seconds });
    const loss = await confirmedLoss(
      review,
      baseline,
      run.report?.tests.filter(({ status }) => status === 'failed') ?? [],
    );
    if (loss) return { ...loss, receipts: [run, ...(loss.receipts ?? [])] };
  }
  return null;
}

/** The refusal for those tests that have `failed` with the patch, if the base passes one and it fails alone too. */
export async function confirmedLoss(
  review: Review,
  { command, receipt }: Baseline,
  failed: TestResult[],
): Promise<Finding | null> {
  if (failed.length === 0) return null;
  const [base, tree] = [review.readReceipt(receipt), review.greenTree];
  const passed = new Set(passedTests(base));
  const suspects = failed
    .map((test) => ({ test: testId(test), file: test.file, kind: 'failed' as const }))
    .filter(({ test }) => passed.has(test));
  const { losses, receipts } = await confirmAlone(review.subject.workspace, base, { tree, report: null }, suspects);
  const test = losses?.[0]?.test;
  const run = receipts.findLast((one) => one.tree === tree);
  if (!losses || !test || !run || (await excuseFor(review, run, base, { tests: [test] }))) return null;
  const reason = `\`${command}\` loses ${sayLosses(losses.filter(({ isUntried }) => !isUntried))}.`;
  return { status: 'refused', reason, witness: witnessOf(run), receipts: [base, ...receipts] };
}
