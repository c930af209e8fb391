// The life of an approval. Each change is made under the ledger's lock, so it works once across all processes.
import { isDeepStrictEqual } from 'node:util';
import { actionWords, stateWords } from '../contracts/action-words.ts';
import type { Stop } from '../contracts/common.ts';
import { isOpen } from '../contracts/delivery.ts';
import type { Approval, ApprovalState, Proposal } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { carryOut, LIFETIME_MILLISECONDS } from './carry-out.ts';
import { ASK_AGAIN } from './context.ts';
import type { Context } from './context.ts';
import type { Effect } from './effects/effect.ts';
import { effectOf } from './effects/index.ts';
import { mayBeQueued } from './effects/merge-queue.ts';
import { Changed, Failed, UnknownApproval } from './errors.ts';
import { idOf } from './ledger.ts';
import type { Ledger } from './ledger.ts';

/** Those that wait for an operator or are under way, oldest first. Their runs must be kept. */
export const openApprovals = (ledger: Ledger): Approval[] => ledger.approvals().filter(isOpen);

export function findApproval(ledger: Ledger, id: string): Approval {
  const approval = ledger.approval(id);
  if (approval) return approval;
  throw new UnknownApproval(`There is no approval "${id.slice(0, 64)}".`, 'See `replayx approvals`.');
}

/** Records that an action waits for approval. Asking for the same again gives the same approval. */
export function ask(context: Context, by: string, asked: Omit<Proposal, 'expiresAt'>): Promise<Approval> {
  const { ledger, audit } = context;
  const { runId, action } = asked;
  return ledger.exclusively(() => {
    const earlier = ledger.approvals().filter((each) => each.runId === runId && each.action.kind === action.kind);
    const same = earlier.find((each) => (isOpen(each) || isStillDone(each)) && isDeepStrictEqual(each.action, action));
    if (same) return same;
    for (const other of earlier.filter(({ state }) => runId !== null && state === 'pending')) {
      move(context, other, by, 'void', { cause: 'A newer request took its place.', next: 'Decide on that one.' });
    }
    const proposal = { ...asked, expiresAt: new Date(Date.now() + LIFETIME_MILLISECONDS).toISOString() };
    const id = idOf(proposal);
    audit.record(by, 'approval.pending', {
      runId: runId ?? undefined,
      detail: `${id}: ${actionWords(action).headline}`,
    });
    ledger.append({ type: 'proposed', by, proposal });
    return findApproval(ledger, id);
  });
}

/** Uses an approval up and carries it out. The result's state says how far that got. */
export function approve(context: Context, by: string, id: string): Promise<Approval> {
  const { ledger } = context;
  return ledger.exclusively(async () => {
    const approval = findApproval(ledger, id);
    if (approval.state !== 'pending') throw spent(approval);
    try {
      const effect = await effectOf(context, approval);
      await effect.check();
      const checked = findApproval(ledger, id);
      if (checked.stoppedBy) throw spent(await goOn(context, checked));
      return await finish(context, move(context, approval, by, 'approved'), async () => ({
        ...effect,
        check: async () => {},
      }));
    } catch (error) {
      if (!(error instanceof Changed)) throw error;
      throw spent(move(context, approval, by, 'void', error.stop));
    }
  });
}

/**
 * Turns an approval down. One that is under way takes no further step from this moment.
 * The answer waits for a request that was already sent, so that it can say what came of that.
 */
export async function decline(context: Context, by: string, id: string): Promise<Approval> {
  const { ledger } = context;
  const approval = findApproval(ledger, id);
  if (!isOpen(approval)) throw spent(approval);
  ledger.append({ type: 'stopping', id, by });
  return ledger.exclusively(() => goOn(context, findApproval(ledger, id)));
}

/** Goes on with the actions that a kill, a fault or CI held up. Each is returned as it now stands. */
export async function resume(context: Context): Promise<Approval[]> {
  const { ledger } = context;
  const results: Approval[] = [];
  for (const { id } of openApprovals(ledger).filter(({ state, stoppedBy }) => state === 'approved' || stoppedBy))
    results.push(await ledger.exclusively(() => goOn(context, findApproval(ledger, id))));
  return results;
}

export function voidApproval(context: Context, by: string, id: string, stop: Stop): Promise<void> {
  return context.ledger.exclusively(() => {
    const approval = findApproval(context.ledger, id);
    if (approval.state === 'pending') move(context, approval, by, 'void', stop);
  });
}

async function goOn(context: Context, approval: Approval): Promise<Approval> {
  const { state, stoppedBy } = approval;
  if (state === 'approved') return finish(context, approval, () => effectOf(context, approval));
  return state === 'pending' && stoppedBy ? turnDown(context, approval, stoppedBy, null) : approval;
}

async function finish(context: Context, approval: Approval, effect: () => Promise<Effect>): Promise<Approval> {
  const { id, approvedBy } = approval;
  const by = approvedBy ?? '';
  try {
    await carryOut(context, approval, await effect());
    return move(context, approval, by, 'done');
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    const [{ stop }, now] = [error, findApproval(context.ledger, id)];
    if (error instanceof Failed) return move(context, approval, by, 'failed', stop);
    // What is left in a merge queue merges by itself, so it has not stopped.
    if (now.stoppedBy && !mayBeQueued(now)) return turnDown(context, now, now.stoppedBy, stoppedWords(now));
    if (error instanceof Changed) return move(context, approval, by, 'void', stop);
    if (!isDeepStrictEqual(stop, now.stop)) context.ledger.append({ type: 'moved', id, by, state: 'approved', stop });
    return findApproval(context.ledger, id);
  }
}

const stoppedWords = ({ stoppedBy, confirmed, unconfirmed }: Approval): Stop => ({
  cause: `${stoppedBy} stopped it, and no further step is taken.`,
  next: confirmed.length > 0 || unconfirmed ? 'What was already made is not undone.' : 'Nothing was changed.',
});

function turnDown(context: Context, approval: Approval, by: string, stop: Stop | null): Approval {
  const { id, action, repo } = approval;
  const declined = move(context, approval, by, 'declined', stop);
  // The failure is no flake after all, so the server's next round starts a run for it.
  if (action.kind === 'retry-ci')
    context.ledger.append({ type: 'noticed', key: `declined ${id}`, repo, workflowRun: action.workflowRun });
  return declined;
}

/** The audit trail comes first, so that nothing happens which it does not hold. */
function move(
  { ledger, audit }: Context,
  { id, runId, action, approvedBy }: Approval,
  by: string,
  state: Exclude<ApprovalState, 'expired'>,
  stop: Stop | null = null,
): Approval {
  const detail = `${id}: ${stop?.cause ?? actionWords(action).headline}`;
  const event = state === 'declined' && approvedBy ? 'stopped' : state;
  audit.record(by, `approval.${event}`, { runId: runId ?? undefined, detail });
  ledger.append({ type: 'moved', id, by, state, stop });
  return findApproval(ledger, id);
}

/** A local branch may have been deleted since. */
const isStillDone = ({ state, action }: Approval): boolean => state === 'done' && action.kind !== 'branch';

function spent(approval: Approval): OperatorError {
  const { id, approvedBy, stop } = approval;
  if (approvedBy) return new OperatorError(`Approval ${id} was already used, by ${approvedBy}.`, 'It works once.');
  const cause = `Approval ${id} is ${stateWords(approval).toLowerCase()}. ${stop?.cause ?? ''}`;
  return new OperatorError(cause.trim(), stop?.next ?? ASK_AGAIN);
}
