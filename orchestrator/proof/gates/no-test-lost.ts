import { isTestFile } from '../../checks/files/names.ts';
import { isGreen } from '../../checks/outcome.ts';
import { traceRepro } from '../../checks/trace.ts';
import { combined, listed, NOTHING, witnessOf } from '../finding.ts';
import type { Finding, Gate } from '../finding.ts';
import { localPath } from '../review.ts';
import type { Review } from '../review.ts';
import { compareSuite } from '../tests/compare.ts';
import { suitesOfOtherPackages } from '../tests/unrun.ts';

/** Every test that passes on the base still runs and passes, compared by name. */
export const noTestLost: Gate = async (review) => {
  const { baselines } = review.subject;
  const [own, ...others] = await Promise.all([
    Promise.all(baselines.map((baseline) => compareSuite(review, baseline))).then(combined),
    addedTestPasses(review),
    otherPackages(review),
  ]);
  const compared = baselines.length > 0 && own.status !== 'not-checked' ? own : await withoutTests(review, own);
  return combined([compared, ...others]);
};

/** Where their tests cannot run, that is listed, and only the project's own commands decide. */
async function otherPackages(review: Review): Promise<Finding> {
  const suites = await suitesOfOtherPackages(review);
  const finding = combined(await Promise.all(suites.map((baseline) => compareSuite(review, baseline))));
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

/** `unseen` says why the project's commands, if it has any, showed no test. */
async function withoutTests(review: Review, unseen: Finding): Promise<Finding> {
  const { checks: ofRepro } = await traceRepro(review.subject);
  const others = review.subject.checks.all.filter(
    (file) =>
      isTestFile(localPath(review, file)) &&
      !ofRepro.includes(file) &&
      !review.subject.repro.command.includes(localPath(review, file)),
  );
  const { receipts = [] } = unseen;
  const onPatch = receipts.filter(({ tree }) => tree === review.greenTree);
  // A project's first tests may come with the patch, and its runner fails on finding none before that.
  const isBroken = onPatch.some(({ exitCode }) => exitCode !== 0);
  if (isBroken || others.length > 0) {
    const reason = unseen.reason
      ? `${unseen.reason} Mend it, or give a command that passes with --healthy.`
      : `The project has tests (${listed(others)}) and no command runs them. Pass --suite or --healthy.`;
    return { status: 'inconclusive', reason, receipts };
  }
  return {
    receipts,
    status: 'passed',
    reason: 'The project has no other tests to lose.',
    notChecked: ['Any behaviour but the repro: the project has no other tests.'],
  };
}
