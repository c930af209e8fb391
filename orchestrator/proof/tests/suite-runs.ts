// The runs by which a suite is compared. It runs once on each side, and again only for what no smaller run can settle.
import { baselineCommand, baselineOf, runBaseline } from '../../checks/baseline.ts';
import { deadlineAfter } from '../../checks/deadlines.ts';
import { passedTests, wasKilled } from '../../checks/outcome.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { focusedCommand } from '../../runners/focused-command.ts';
import { testId } from '../../runners/reports/report.ts';
import type { Command } from '../../workspace/command.ts';
import type { Review } from '../review.ts';
import { confirmAlone, isLong, RUNS_TO_BLAME } from './confirm.ts';
import { lossesIn } from './losses.ts';
import type { Loss } from './losses.ts';
import { filesInDoubt } from './old-expectations.ts';
import type { Runs } from './old-failures.ts';

export interface SuiteRuns extends Runs {
  losses: Loss[];
  first: Receipt;
  last: Receipt;
  /** The runs of a few tests without the others. */
  alone: Receipt[];
}

export const cutShort = (run: Receipt): boolean => wasKilled(run) || run.exitCode === 126 || run.exitCode === 127;

/** The suite's first run on a tree. */
export function suiteOn(
  { subject: { workspace }, readReceipt }: Review,
  { role, command, receipt }: Baseline,
  tree: string,
): Command {
  const seconds = deadlineAfter(workspace.settings, readReceipt(receipt));
  return baselineCommand(workspace, { role, command, tree, number: 1, seconds });
}

/** Whether a test that the base passes has failed with the patch by now. */
export const failsSoFar = (review: Review): boolean =>
  review.subject.baselines.some((baseline) => {
    const passed = new Set(passedTests(review.readReceipt(baseline.receipt)));
    const failed = review.subject.workspace.failedSoFar(suiteOn(review, baseline, review.greenTree));
    return failed.some((test) => passed.has(testId(test)));
  });

export const hasEnded = (review: Review, baseline: Baseline): boolean =>
  review.subject.workspace.hasEnded(suiteOn(review, baseline, review.greenTree));

/** Whether a long suite still runs with the patch. */
export const hasLongToRun = (review: Review): boolean =>
  review.subject.baselines.some(
    (baseline) => isLong(review.readReceipt(baseline.receipt)) && !hasEnded(review, baseline),
  );

/** Stops those that still run with the patch. A gate that waits for one is not reached. */
export async function stopSuites(review: Review): Promise<void> {
  const { subject, greenTree, codeTree } = review;
  const commands = subject.baselines.flatMap((baseline) =>
    [greenTree, codeTree].map((tree) => suiteOn(review, baseline, tree)),
  );
  await Promise.all(commands.map((command) => subject.workspace.stop(command)));
}

/** Runs base and patch again while something seems lost, so that a flaky test is not held against the patch. */
export async function runsOn(
  { subject: { workspace }, readReceipt }: Pick<Review, 'subject' | 'readReceipt'>,
  { command, role, receipt }: Baseline,
  tree: string,
): Promise<SuiteRuns> {
  const base = readReceipt(receipt);
  const seconds = deadlineAfter(workspace.settings, base);
  const run = async (on: string, number: number): Promise<Receipt> =>
    (await runBaseline(workspace, { role, command, tree: on, number, seconds })).receipt;
  const first = await run(tree, 1);
  const [onBase, onPatch] = [[base], [first]];
  let losses = lossesIn(onBase, onPatch);
  // One more run shows whether a test that is missing from passing runs has a new title every time.
  const isGone = ({ kind }: Loss) =>
    kind === 'missing' && onPatch.length > 1 && onPatch.every(({ exitCode }) => exitCode === 0);
  const isOpen = () =>
    losses.some((loss) => loss.kind !== 'flaky' && !isGone(loss)) && ![...onBase, ...onPatch].some(cutShort);

  const { losses: confirmed, receipts: alone } = await confirmAlone(workspace, base, first, isOpen() ? losses : []);
  if (confirmed) return { losses: confirmed, onBase, onPatch, first, last: first, alone };
  // A test that passes alone is flaky, or fails only beside others.
  for (let number = 2; number <= RUNS_TO_BLAME && isOpen(); number++) {
    const [again, patched] = await Promise.all([run(base.tree, number), run(tree, number)]);
    onBase.push(again);
    onPatch.push(patched);
    losses = lossesIn(onBase, onPatch);
  }
  if (base.reused && isOpen()) {
    onBase.push(await run(base.tree, 0));
    losses = lossesIn(onBase, onPatch);
  }
  return { losses, onBase, onPatch, first, last: onPatch.at(-1) ?? first, alone };
}

/** The patch's code under the base's checks: as few of them as the patch leaves in doubt. */
export async function runsUnderBaseChecks(review: Review, baseline: Baseline): Promise<SuiteRuns> {
  const { subject, codeTree, authoredTree, greenTree, readReceipt } = review;
  const { workspace } = subject;
  if (codeTree === authoredTree) return runsOn(review, baseline, greenTree);
  const files = await filesInDoubt(review, baseline);
  if (files?.length === 0) return { ...(await runsOn(review, baseline, greenTree)), losses: [] };

  const base = readReceipt(baseline.receipt);
  const options = { like: baseline.command, isDirect: true };
  const command = files && (await focusedCommand(workspace, codeTree, files, baseline.tests?.runners ?? [], options));
  if (!command) return runsOn(review, baseline, codeTree);
  const seconds = deadlineAfter(workspace.settings, base);
  const runOn = async (tree: string) =>
    (await runBaseline(workspace, { role: baseline.role, command, tree, number: 1, seconds })).receipt;
  const wanted = base.report?.tests.filter(({ file, status }) => status === 'passed' && files.includes(file ?? ''));
  const passesAll = (run: Receipt) => {
    const passed = new Set(passedTests(run));
    return Boolean(wanted?.length) && wanted?.every((test) => passed.has(testId(test)));
  };
  const run = await runOn(codeTree);
  if (run.exitCode === 0 && passesAll(run))
    return { losses: [], onBase: [base], onPatch: [run], first: run, last: run, alone: [] };
  const onBase = await runOn(base.tree);
  // Where the base does not pass them without the rest of the suite, only the suite can judge them.
  return runsOn(review, passesAll(onBase) ? baselineOf(baseline.role, onBase) : baseline, codeTree);
}
