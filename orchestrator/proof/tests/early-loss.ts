// The tests nearest to a patch run first, so that one which it breaks need not wait for the suite.
import { runBaseline } from '../../checks/baseline.ts';
import { deadlineAfter } from '../../checks/deadlines.ts';
import { isManifest } from '../../checks/files/names.ts';
import { failedTests, passedTests } from '../../checks/outcome.ts';
import type { Baseline } from '../../contracts/evidence.ts';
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
import { changesOnlyTests } from './old-expectations.ts';

/** The refusal for a test that passes on the base and fails with the patch. Whatever is less sure is left to the suite. */
export const earlyLoss = memoizeWeak(async (review: Review): Promise<Finding | null> => {
  // With other settings or packages, the base's way to start a few tests may no longer be right.
  if (review.code.some(({ file }) => isManifest(file)) || !(await changesOnlyTests(review))) return null;
  const findings = await Promise.all(review.subject.baselines.map((baseline) => lossIn(review, baseline)));
  return findings.find(Boolean) ?? null;
});

async function lossIn(review: Review, { command: suite, receipt }: Baseline): Promise<Finding | null> {
  const { subject, greenTree: tree, readReceipt } = review;
  const { workspace } = subject;
  const base = readReceipt(receipt);
  if (!base.report || !(await onlyRunsTests(workspace, suite))) return null;
  const seen = { command: suite, runners: base.report.runners };
  const { whole, single } = await nearestTests(
    review,
    base.report.tests.filter(({ status }) => status === 'passed'),
  );
  const commands = [
    (await commandsFor(workspace, tree, single, seen)).byName,
    (await commandsFor(workspace, tree, whole, seen)).byFile,
  ];
  const [passed, seconds] = [new Set(passedTests(base)), deadlineAfter(workspace.settings, base)];

  for (const command of commands.filter((one) => one !== null)) {
    const { receipt: run } = await runBaseline(workspace, { role: 'nearest', command, tree, number: 1, seconds });
    const failed = new Set(failedTests(run).filter((test) => passed.has(test)));
    const suspects = (run.report?.tests ?? [])
      .filter((test) => failed.has(testId(test)))
      .map((test) => ({ test: testId(test), file: test.file, kind: 'failed' as const }));
    const { losses, receipts } = await confirmAlone(workspace, base, run, suspects);
    const [first] = losses ?? [];
    if (!losses || !first || (await excuseFor(review, run, base, { tests: [first.test] }))) continue;
    const reason = `\`${suite}\` loses ${sayLosses(losses)}.`;
    return { status: 'refused', reason, witness: witnessOf(run), receipts: [base, run, ...receipts] };
  }
  return null;
}
