import type { Baseline } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { passesNothing, runBaseline } from '../../evidence/baseline.ts';
import { isTestFile } from '../../evidence/check-files.ts';
import { describeFailure } from '../../evidence/failure.ts';
import { isGreen } from '../../evidence/green.ts';
import { failureIn } from '../../evidence/subject.ts';
import { traceRepro } from '../../evidence/trace.ts';
import { plural } from '../../text/display.ts';
import { combined, listed, NOTHING, witnessOf } from '../finding.ts';
import type { Finding, Gate } from '../finding.ts';
import { localPath } from '../review.ts';
import type { Review } from '../review.ts';
import { lossesIn } from '../test-losses.ts';
import type { Loss } from '../test-losses.ts';
import { stoppedEarly, suitesOfOtherPackages } from '../unrun-tests.ts';

/** A test counts as lost only when it passes this often on the base and never on the patch. */
const RUNS_TO_BLAME = 4;

/** Every test that passes on the base still runs and passes, compared by name. */
export const noTestLost: Gate = async (review) => {
  const { baselines } = review.subject;
  const compared =
    baselines.length > 0 ? baselines.map((baseline) => compare(review, baseline)) : [withoutTests(review)];
  const finding = combined(await Promise.all([...compared, addedTestPasses(review), otherPackages(review)]));
  if (finding.status !== 'not-checked') return finding;
  return {
    ...finding,
    status: 'inconclusive',
    reason: `${finding.reason} Mend it, or give a command that passes with --healthy.`,
  };
};

/** Where their tests cannot run, that is listed, and only the project's own commands decide. */
async function otherPackages(review: Review): Promise<Finding> {
  const suites = await suitesOfOtherPackages(review);
  const finding = combined(await Promise.all(suites.map((baseline) => compare(review, baseline))));
  return finding.status === 'not-checked' ? { ...NOTHING, notChecked: [finding.reason] } : finding;
}

/** The regression test was confirmed with one patch of the run. With any other it is run here, and speaks only if it fails. */
async function addedTestPasses({ subject, candidate, readReceipt }: Review): Promise<Finding> {
  const { tree, regressionTest: { check, receipts = [] } = {} } = candidate;
  if (!check || receipts.some((id) => readReceipt(id).tree === tree)) return NOTHING;
  const { workspace, seconds } = subject;
  const { receipt } = await workspace.run({ label: 'regression.green', command: check.command, tree, seconds });
  if (isGreen(receipt, check)) return { ...NOTHING, receipts: [receipt] };
  return { status: 'inconclusive', reason: 'The regression test fails with this patch.', witness: witnessOf(receipt) };
}

async function withoutTests(review: Review): Promise<Finding> {
  const { checks: ofRepro } = await traceRepro(review.subject);
  const others = review.subject.checks.all.filter(
    (file) =>
      isTestFile(localPath(review, file)) &&
      !ofRepro.includes(file) &&
      !review.subject.repro.command.includes(localPath(review, file)),
  );
  if (others.length > 0)
    return {
      status: 'inconclusive',
      reason: `The project has tests (${listed(others)}) and no command runs them. Pass --suite or --healthy.`,
    };
  return {
    status: 'passed',
    reason: 'The project has no other tests to lose.',
    notChecked: ['Any behaviour but the repro: the project has no other tests.'],
  };
}

async function compare(review: Review, baseline: Baseline): Promise<Finding> {
  const { codeTree, authoredTree, greenTree, checkChanges, acceptedChecks, readReceipt } = review;
  const first = readReceipt(baseline.receipt);
  const name = `\`${baseline.command}\``;
  const [exact, underBase] = await Promise.all([
    lossesOn(review, baseline, greenTree),
    lossesOn(review, baseline, codeTree === authoredTree ? greenTree : codeTree),
  ]);
  const receipts = [...exact.receipts, ...underBase.receipts];
  if (passesNothing(baseline) && underBase.last.exitCode !== 0) {
    const failure = await failureIn(review.subject.workspace, first, { tests: [] });
    return {
      status: 'not-checked',
      reason: `${name} passes nothing on the base (${describeFailure(failure)}), so there is nothing to compare.`,
      receipts,
    };
  }

  const edited = checkChanges.filter(({ status }) => status !== 'added').map(({ file }) => file);
  const accepted = edited.length > 0 && edited.every((file) => acceptedChecks.includes(file));
  const say = (losses: Loss[]) => listed(losses.map(({ test, kind }) => `${test} (${kind})`));
  const lost = exact.losses.filter(({ kind }) => kind === 'failed' || (kind !== 'flaky' && !accepted));
  if (lost.length > 0)
    return { status: 'refused', reason: `${name} loses ${say(lost)}.`, witness: witnessOf(exact.last), receipts };

  const changed = underBase.losses.filter(({ kind }) => kind !== 'flaky');
  if (changed.length > 0 && !accepted) {
    const reason = `The base's own version of ${say(changed)} does not pass with the patch.`;
    const next =
      edited.length > 0
        ? ` If the patch is right to change it, pass ${edited.map((file) => `--accept-check ${file}`).join(' ')}.`
        : '';
    return {
      status: edited.length > 0 ? 'inconclusive' : 'refused',
      reason: reason + next,
      witness: witnessOf(underBase.last),
      receipts,
    };
  }

  const stopped = await stoppedEarly(review, baseline, exact.last);
  if (stopped.status !== 'passed') return { ...stopped, receipts };

  const [flaky, excused] = [
    exact.losses.filter(({ kind }) => kind === 'flaky'),
    [...changed, ...exact.losses.filter(({ kind }) => kind !== 'flaky')],
  ];
  return {
    status: 'passed',
    reason: baseline.tests ? `${name} keeps its ${plural(baseline.tests.passed, 'passing test')}.` : `${name} exits 0.`,
    doubts: [
      ...(flaky.length > 0
        ? [
            {
              text: `Steady on the base, but failed once with the patch: ${say(flaky)}.`,
              witness: witnessOf(exact.first),
            },
          ]
        : []),
      ...(excused.length > 0 ? [{ text: `The operator accepted a change to ${say(excused)}.`, witness: null }] : []),
    ],
    notChecked: baseline.tests ? stopped.notChecked : [`The tests of ${name} by name: only its exit code was seen.`],
    receipts,
  };
}

/** Runs base and patch again while something seems lost, so that a flaky test is not held against the patch. */
async function lossesOn({ subject, readReceipt }: Review, { command, role, receipt }: Baseline, tree: string) {
  const run = async (on: string, number: number): Promise<Receipt> =>
    (await runBaseline(subject.workspace, { role, command, tree: on, number })).receipt;
  const [base, first] = [readReceipt(receipt), await run(tree, 1)];
  const [onBase, onPatch] = [[base], [first]];
  let losses = lossesIn(onBase, onPatch);
  for (let number = 2; number <= RUNS_TO_BLAME && losses.some(({ kind }) => kind !== 'flaky'); number++) {
    const [again, patched] = await Promise.all([run(base.tree, number), run(tree, number)]);
    onBase.push(again);
    onPatch.push(patched);
    losses = lossesIn(onBase, onPatch);
  }
  return { losses, first, last: onPatch.at(-1) ?? first, receipts: [...onBase, ...onPatch] };
}
