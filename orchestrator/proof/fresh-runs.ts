import type { Receipt } from '../contracts/receipt.ts';
import { isGreen, wasKilled } from '../checks/outcome.ts';
import { repeat, suitsRounds } from '../checks/repeats.ts';
import { runOnPatch } from '../checks/repro-runs.ts';
import { settleRepro } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { judgeRuns, MOST_LUCK } from './luck.ts';
import type { ReproReview } from './review.ts';
import { changesOnlyTests } from './tests/old-expectations.ts';

type Patch = Pick<ReproReview, 'subject' | 'greenTree'>;

/** Runs on each side after each step. Seven settle a steady failure, and the first alone ends a patch that fixes nothing. */
const nextCount = (count: number): number => (count === 0 ? 1 : count < 7 ? 7 : count + 3);

const onPatchOnce = ({ workspace, baselines, mostSeconds: seconds }: Subject, command: string, tree: string) =>
  runOnPatch(workspace, baselines, { command, tree, seconds });

export const firstOnPatch = ({ subject, greenTree }: Patch): Promise<Receipt> =>
  onPatchOnce(subject, subject.repro.command, greenTree);

/** The command that was given, where the repro is only its failing tests. */
export const givenOnPatch = async ({ subject, greenTree }: Patch): Promise<Receipt | null> =>
  subject.repro.within ? onPatchOnce(subject, subject.repro.within, greenTree) : null;

/** Runs the repro on base and patch side by side, until luck is ruled out, the patch fails, or the budget is spent. */
export const freshRuns = memoizeWeak(async (patch: Patch): Promise<{ onBase: Receipt[]; onPatch: Receipt[] }> => {
  const { workspace, repro, tree, failure, failureRate, steadyRuns = [], seconds, mostSeconds } = patch.subject;
  const red = { label: 'red', command: repro.command, tree, seconds };
  const green = { label: 'green', command: repro.command, tree: patch.greenTree, seconds: mostSeconds };
  const most = workspace.settings.budgets.runs;
  const [tried, onPatch] = [[...steadyRuns], [] as Receipt[]];
  // A run that was killed is no failure, unless the bug is that it does not end.
  const onBase = () =>
    tried.filter((run) => !wasKilled(run) || (failure.kind === 'timeout' && run.killed === 'deadline'));
  while (onPatch.length < most) {
    const to = Math.min(most, nextCount(onPatch.length));
    // Rounds go by exit codes.
    const inRounds = failureRate === 1 && repro.tests.length === 0;
    const [base, patched] = await Promise.all([
      repeat(workspace, red, { from: tried.length + 1, to }, inRounds && suitsRounds(tried) ? 'failing' : null),
      to === 1
        ? firstOnPatch(patch)
        : repeat(
            workspace,
            green,
            { from: onPatch.length + 1, to },
            inRounds && suitsRounds(onPatch) ? 'passing' : null,
          ),
    ]);
    tried.push(...base);
    onPatch.push(...[patched].flat());
    const { stillRed, luck } = judgeRuns(onBase(), onPatch, repro);
    if (stillRed || luck < MOST_LUCK || onBase().length === 0) break;
  }
  return { onBase: onBase(), onPatch };
});

/** The repro on the patch's code, under the checks that are red on the base. */
export async function underBaseChecks(review: ReproReview): Promise<Receipt> {
  const { subject, checkedTree: tree } = review;
  const { within } = subject.repro;
  const { receipt } = await settleRepro(subject, { label: 'base-checks', tree, seconds: subject.mostSeconds });
  // Scripts and settings act on the given command, and the suite's test files are compared elsewhere.
  const isSuite = subject.baselines.some(({ command }) => command === within);
  if (!within || !isGreen(receipt, subject.repro) || (isSuite && (await changesOnlyTests(review)))) return receipt;
  return onPatchOnce(subject, within, tree);
}
