import type { Receipt } from '../contracts/receipt.ts';
import { wasKilled } from '../checks/outcome.ts';
import { runRepro, settleRepro } from '../checks/subject.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { judgeRuns, MOST_LUCK } from './luck.ts';
import type { ReproReview } from './review.ts';

/** Runs on each side after each round. Seven settle a steady failure, and the first alone ends a patch that fixes nothing. */
const nextCount = (count: number): number => (count === 0 ? 1 : count < 7 ? 7 : count + 3);

/** Runs the repro on base and patch by turns, until luck is ruled out, the patch fails, or the budget is spent. */
export const freshRuns = memoizeWeak(
  async ({
    subject,
    greenTree,
  }: Pick<ReproReview, 'subject' | 'greenTree'>): Promise<{ onBase: Receipt[]; onPatch: Receipt[] }> => {
    const most = subject.workspace.settings.budgets.runs;
    const runs = { onBase: [] as Receipt[], onPatch: [] as Receipt[] };
    const isHang = subject.failure.kind === 'timeout';
    while (runs.onPatch.length < most) {
      const done = runs.onPatch.length;
      const numbers = Array.from({ length: Math.min(most, nextCount(done)) - done }, (_, index) => done + index + 1);
      const pairs = numbers.map((number) =>
        Promise.all([
          runRepro(subject, { label: `red.${number}` }),
          runRepro(subject, { label: `green.${number}`, tree: greenTree, seconds: subject.mostSeconds }),
        ]),
      );
      for (const [base, patch] of await Promise.all(pairs)) {
        // A run that was killed is no failure, unless the bug is that it does not end.
        if (!wasKilled(base.receipt) || (isHang && base.receipt.killed === 'deadline')) runs.onBase.push(base.receipt);
        runs.onPatch.push(patch.receipt);
      }
      const { stillRed, luck } = judgeRuns(runs.onBase, runs.onPatch, subject.repro);
      if (stillRed || luck < MOST_LUCK || runs.onBase.length === 0) break;
    }
    return runs;
  },
);

/** The repro on the patch's code, under the checks that are red on the base. */
export const underBaseChecks = async ({
  subject,
  checkedTree: tree,
}: Pick<ReproReview, 'subject' | 'checkedTree'>): Promise<Receipt> =>
  (await settleRepro(subject, { label: 'base-checks', tree, seconds: subject.mostSeconds })).receipt;
