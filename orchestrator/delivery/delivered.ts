// What the ledger knows of a run's delivery. Nothing here asks the forge.
import { runState } from '../bundle/runs.ts';
import { isAccepted } from '../contracts/common.ts';
import type { Stop } from '../contracts/common.ts';
import { isOpen, runsOf } from '../contracts/delivery.ts';
import type { ActionOf, Approval, DeliveryRecords, PullState, Update } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { runFolder } from './accepted.ts';
import { forgeIsOff } from './context.ts';
import type { Context } from './context.ts';
import type { Ledger, LineOf } from './ledger.ts';

export type Delivered = Approval & { runId: string; action: ActionOf<'pull-request'> };

/** The last step of a delivery. */
export const PULL_STEP = 'pull request';
export const stepOf = ({ number }: Update, name: string): string => `#${number} ${name}`;

/** The approvals that may have pushed a branch, oldest first. A restack counts once for each of its pull requests. */
export const pushes = (ledger: Ledger): Delivered[] =>
  ledger.approvals().flatMap((approval): Delivered[] => {
    const { runId, action, approvedBy, confirmed } = approval;
    if (approvedBy === null || runId === null) return [];
    if (action.kind !== 'restack') return action.kind === 'pull-request' ? [{ ...approval, runId, action }] : [];
    return action.updates.map((update) => ({
      ...approval,
      runId: update.runId,
      action: update.action,
      state: confirmed.includes(stepOf(update, PULL_STEP)) ? 'done' : approval.state,
    }));
  });

/** The push that put `head` on the branch. There is none when that is someone else's commit. */
export const pushOf = (ledger: Ledger, branch: string, head: string | null): Delivered | undefined =>
  pushes(ledger).findLast(({ action }) => action.branch === branch && action.commit === head);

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

export const lastObserved = (ledger: Ledger, branch: string | undefined): LineOf<'observed'> | undefined =>
  ledger.lines('observed').findLast((line) => line.branch === branch);

export const lastSeen = (ledger: Ledger, branch: string | undefined): PullState | null =>
  lastObserved(ledger, branch)?.pull ?? null;

export const whyUnread = (ledger: Ledger, branch: string | undefined): Stop | null =>
  ledger.lines('unread').findLast((line) => line.branch === branch)?.stop ?? null;

export const whyLeft = (ledger: Ledger, commit: string): Stop | null =>
  ledger.lines('left').findLast((line) => line.commit === commit)?.stop ?? null;

/** Whether the pull request below it has merged or changed, or is no longer its base. */
export const isBehind = (pull: PullState | null): boolean =>
  pull?.state === 'open' && pull.lower !== undefined && !['same', 'closed'].includes(pull.lower.state);

export function deliveryOf(context: Context, runId: string): DeliveryRecords {
  const { ledger, forge } = context;
  const branch = findDelivered(ledger, runId)?.action.branch;
  const holder = followed(ledger, runId)?.runId ?? runId;
  const approvals = ledger.approvals().filter((approval) => runsOf(approval).includes(runId));
  const { pull = null, at = '' } = lastObserved(ledger, branch) ?? {};
  const readAt = ledger.readAt.get(branch ?? '') ?? '';
  const canChange = branch !== undefined && pull?.state !== 'merged';
  return {
    github: forge !== null,
    approvals,
    overtaken: approvals
      .filter((each, index) => isOvertaken(ledger, each, approvals.slice(index + 1), at))
      .map(({ id }) => id),
    pull,
    readAt: (readAt > at ? readAt : at) || null,
    unread: canChange ? (forge ? whyUnread(ledger, branch) : forgeIsOff().stop) : null,
    replacedBy: holder === runId ? null : holder,
    judgedAgainIn: judgedAgainIn(context, runId),
    leftBehind: pull && isBehind(pull) ? whyLeft(ledger, pull.delivered) : null,
    comments: ledger.lines('reviewed').findLast((line) => line.branch === branch)?.comments ?? [],
  };
}

/** It was asked for again. Or it made nothing, and the pull request has changed since it ended. */
function isOvertaken(ledger: Ledger, approval: Approval, later: Approval[], changedAt: string): boolean {
  const { id, state, action, confirmed, unconfirmed, expiresAt } = approval;
  if (isOpen(approval) || state === 'done') return false;
  if (later.some((other) => other.action.kind === action.kind)) return true;
  const endedAt = ledger.lines('moved').findLast((line) => line.id === id)?.at ?? expiresAt;
  return confirmed.length === 0 && !unconfirmed && endedAt < changedAt;
}

/** A run that did not accept the patch leaves the way open, as the base may move again. */
function judgedAgainIn({ ledger, home }: Context, runId: string): string | null {
  const child = ledger.lines('starting').findLast(({ key }) => key.startsWith(`rebase ${runId} `))?.runId;
  if (!child) return null;
  const run = runState(runFolder(home, child));
  return run.state === 'unreadable' || (run.state === 'finished' && !isAccepted(run.summary.outcome)) ? null : child;
}
