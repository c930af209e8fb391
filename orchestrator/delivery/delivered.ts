// What the ledger knows of a run's delivery. Nothing here asks the forge.
import type { ActionOf, Approval, Delivery, PullState } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Context } from './context.ts';
import type { Ledger } from './ledger.ts';

export type Delivered = Approval & { action: ActionOf<'pull-request'> };

/** The approvals that may have pushed a branch, oldest first. */
export const pushes = (ledger: Ledger): Delivered[] =>
  ledger
    .approvals()
    .filter((each): each is Delivered => each.action.kind === 'pull-request' && each.approvedBy !== null);

/** The latest finished delivery to each branch. A branch is named after a run, so no two repositories share one. */
export const latestDeliveries = (ledger: Ledger): Map<string, Delivered> =>
  new Map(pushes(ledger).flatMap((each) => (each.state === 'done' ? [[each.action.branch, each] as const] : [])));

const findDelivered = (ledger: Ledger, runId: string): Delivered | undefined =>
  pushes(ledger).findLast((each) => each.runId === runId && each.state === 'done');

/** The latest delivery to the branch that this run's fix went to. */
export const followed = (ledger: Ledger, runId: string): Delivered | undefined =>
  latestDeliveries(ledger).get(findDelivered(ledger, runId)?.action.branch ?? '');

/** A run's delivery, which must be the one that its pull request holds. */
export function deliveredBy(ledger: Ledger, runId: string): Delivered {
  const own = findDelivered(ledger, runId);
  if (!own) throw new OperatorError(`Run ${runId} has no pull request.`, `Open one with \`replayx deliver ${runId}\`.`);
  const latest = latestDeliveries(ledger).get(own.action.branch);
  if (latest?.id === own.id) return own;
  throw new OperatorError(`Run ${latest?.runId} has taken over the pull request of ${runId}.`, 'Go on with that run.');
}

export const lastSeen = (ledger: Ledger, branch: string | undefined): PullState | null =>
  ledger.lines('observed').findLast((line) => line.branch === branch)?.pull ?? null;

export function deliveryOf({ ledger, forge }: Context, runId: string): Delivery {
  const branch = findDelivered(ledger, runId)?.action.branch;
  const holder = followed(ledger, runId)?.runId ?? runId;
  return {
    github: forge !== null,
    approvals: ledger.approvals().filter((approval) => approval.runId === runId),
    pull: lastSeen(ledger, branch),
    replacedBy: holder === runId ? null : holder,
    comments: ledger.lines('reviewed').findLast((line) => line.branch === branch)?.comments ?? [],
  };
}
