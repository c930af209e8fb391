import { isTestFile } from '../../checks/files/names.ts';
import { isGreen, wasKilled } from '../../checks/outcome.ts';
import { checksOfRepro } from '../../checks/trace.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { listed } from '../../text/display.ts';
import { fromProject } from '../../workspace/project.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { plainRuns } from '../gate.ts';
import type { Gate, GateRecord } from '../gate.ts';
import type { Review } from '../review.ts';
import { compareSuite } from '../tests/compare.ts';
import { earlyLoss } from '../tests/early-loss.ts';
import { untilLoss } from '../tests/live-loss.ts';
import { lossesIn } from '../tests/losses.ts';
import { suitesOfOtherPackages } from '../tests/unrun.ts';
import { witnessOf } from '../witness.ts';

/** Every test that passes on the base still runs and passes, compared by name. */
export const noTestLost: Gate = {
  name: 'no-test-lost',
  isMandatory: true,
  run,
  ahead: async (review) => (await earlyLoss(review)) ?? NOTHING,
  judge: (record) => record.baselines.every((baseline) => keepsItsTests(record, baseline)),
};

async function run(review: Review): Promise<Finding> {
  return (await earlyLoss(review)) ?? untilLoss(review, compareAll(review));
}

async function compareAll(review: Review): Promise<Finding> {
  const { baselines } = review.subject;
  const [own, ...others] = await Promise.all([
    Promise.all(baselines.map((baseline) => compareSuite(review, baseline))).then(combined),
    addedTestPasses(review),
    otherPackages(review),
  ]);
  const compared = baselines.length > 0 && own.status !== 'not-checked' ? own : await withoutTests(review, own);
  return combined([compared, ...others]);
}

/** Where their tests cannot run, that is listed, and only the project's own commands decide. */
async function otherPackages(review: Review): Promise<Finding> {
  const suites = await suitesOfOtherPackages(review);
  const finding = combined(await Promise.all(suites.map((baseline) => compareSuite(review, baseline))));
  return finding.status === 'not-checked' ? { ...NOTHING, notChecked: [finding.reason] } : finding;
}

/** The regression test was confirmed with one patch of the run. With any other it is run here, and speaks only if it fails. */
async function addedTestPasses({
  subject,
  candidate,
  readReceipt,
}: Pick<Review, 'subject' | 'candidate' | 'readReceipt'>): Promise<Finding> {
  const { tree, regressionTest: { check, receipts = [] } = {} } = candidate;
  if (!check || receipts.some((id) => readReceipt(id).tree === tree)) return NOTHING;
  const { workspace, seconds } = subject;
  const { receipt } = await workspace.run({ label: 'regression.green', command: check.command, tree, seconds });
  if (isGreen(receipt, check)) return { ...NOTHING, receipts: [receipt] };
  return { status: 'inconclusive', reason: 'The regression test fails with this patch.', witness: witnessOf(receipt) };
}

/** `unseen` says why the project's commands, if it has any, showed no test. */
async function withoutTests(review: Review, unseen: Finding): Promise<Finding> {
  const ofRepro = await checksOfRepro(review.subject);
  const others = review.subject.checks.all.filter(
    (file) =>
      isTestFile(fromProject(review.subject.workspace.project, file)) &&
      !ofRepro.includes(file) &&
      !review.subject.repro?.command.includes(fromProject(review.subject.workspace.project, file)),
  );
  const { receipts = [] } = unseen;
  const onPatch = receipts.filter(({ tree }) => tree === review.greenTree);
  // A project's first tests may come with the patch, and its runner fails on finding none before that.
  const isBroken = onPatch.some(({ exitCode }) => exitCode !== 0);
  if (isBroken || others.length > 0) {
    const reason = unseen.reason
      ? `${unseen.reason} Fix it, or give a command that passes with --healthy.`
      : `The project has tests (${listed(others)}) and no command runs them. Pass --suite or --healthy.`;
    return { status: 'inconclusive', reason, receipts };
  }
  if (!review.subject.repro) return { receipts, status: 'passed', reason: 'The project has no tests to lose.' };
  return {
    receipts,
    status: 'passed',
    reason: 'The project has no other tests to lose.',
    notChecked: ['Any behaviour but the repro: the project has no other tests.'],
  };
}

/** A test may be gone only where the operator accepted that, or another has taken its place. */
function keepsItsTests({ receipts, proof, readReceipt }: GateRecord, { command, receipt }: Baseline): boolean {
  const first = readReceipt(receipt);
  const onPatch = plainRuns(receipts, proof.greenTree, command);
  // A base that was killed shows nothing, and then all must pass with the patch.
  if (wasKilled(first) && onPatch.some(({ exitCode }) => exitCode === 0)) return true;
  const passing = ({ report }: Receipt) => report?.tests.filter(({ status }) => status === 'passed').length ?? 0;
  const isAccepted = proof.gates.some(({ doubts }) =>
    doubts.some(({ text }) => text.startsWith('The operator accepted')),
  );
  const isRenamed = onPatch.some((run) => passing(run) >= passing(first));
  return lossesIn([first, ...plainRuns(receipts, first.tree, command)], onPatch).every(
    ({ kind }) => kind === 'flaky' || (kind !== 'failed' && isAccepted) || (kind === 'missing' && isRenamed),
  );
}
