import { isDeepStrictEqual } from 'node:util';
import { pullWords } from '../../contracts/action-words.ts';
import type { Proposed } from '../../contracts/delivery.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { ask, voidApproval } from '../approvals.ts';
import { targetOf } from '../context.ts';
import type { Context } from '../context.ts';
import { deliveredBy, lastSeen, latestDeliveries, whyLeft } from '../delivered.ts';
import { follow } from '../follow.ts';
import { branchOf } from '../subject.ts';
import type { Subject } from '../subject.ts';
import { restacksOf, stackOf } from './members.ts';
import type { Stack } from './members.ts';
import { planStack } from './plan.ts';
import type { Planned } from './plan.ts';

/** The next step for the stack that a run is in: a run to wait for, or the one approval. It throws why there is neither. */
export async function restack(subject: Subject, by: string, mayRetry = true): Promise<Proposed> {
  const { context, runId } = subject;
  const { ledger } = context;
  const member = latestDeliveries(ledger).get(branchOf(subject)) ?? deliveredBy(ledger, runId);
  // What is read of one may show that others belong to its stack.
  const read = new Set<string>();
  const unread = () => stackOf(ledger, member).find(({ action }) => !read.has(action.branch));
  for (let next = unread(); next; next = unread()) {
    read.add(next.action.branch);
    if (lastSeen(ledger, next.action.branch)?.state !== 'merged') await follow(context, next, false);
  }
  const stack = stackOf(ledger, member);
  const { proposed, planned } = await advance(context, by, stack, mayRetry);
  if (proposed) return proposed;
  throw whyNot(context, stack, planned);
}

/** Takes a stack, as it was last read, as far as it goes without an approval. */
export async function advance(
  context: Context,
  by: string,
  stack: Stack,
  mayRetry: boolean,
): Promise<{ proposed: Proposed | null; planned: Planned[] }> {
  const { ledger } = context;
  const underWay = restacksOf(ledger, stack).find(({ state }) => state === 'approved');
  if (underWay) return { proposed: { approval: underWay }, planned: [] };

  const [oldest] = stack;
  const remote = await targetOf(context, oldest, oldest.action);
  const planned = await planStack({ context, remote, by, mayRetry }, stack);
  for (const { pull, need } of planned) {
    const [commit, stop] = [pull.delivered, need.kind === 'left' ? need.stop : null];
    if (!isDeepStrictEqual(stop, whyLeft(ledger, commit))) ledger.append({ type: 'left', commit, stop });
  }
  const [run] = planned.flatMap(({ need }) => (need.kind === 'run' ? need.run : []));
  const updates = planned.flatMap(({ need }) => (need.kind === 'update' ? need.update : []));
  const action = { kind: 'restack', ...remote.target, updates, left: leftIn(planned) } as const;
  const approval =
    !run && updates[0] && (await ask(context, by, { runId: updates[0].runId, repo: oldest.repo, action }));
  for (const { id, state } of restacksOf(ledger, stack)) {
    if (state === 'pending' && !(approval && approval.id === id))
      await voidApproval(context, by, id, { cause: 'The stack has changed.', next: 'See `replayx approvals`.' });
  }
  return { proposed: run ?? (approval ? { approval } : null), planned };
}

const leftIn = (planned: Planned[]) =>
  planned.flatMap(({ pull: { number }, need }) => (need.kind === 'left' ? { number, stop: need.stop } : []));

function whyNot({ ledger }: Context, stack: Stack, planned: Planned[]): OperatorError {
  const [left] = leftIn(planned);
  if (left) return new OperatorError(`#${left.number} is left as it is. ${left.stop.cause}`, left.stop.next);
  const closed = stack.map(({ action }) => lastSeen(ledger, action.branch)).find((pull) => pull?.state === 'closed');
  if (closed?.lower) {
    return new OperatorError(
      `${closed.url}: ${pullWords(closed)}`,
      `To go on, reopen it. If deleting ${closed.lower.branch} closed it, restore that branch first.`,
    );
  }
  return new OperatorError(
    'No open pull request of this stack is behind the one below it.',
    'There is nothing to update.',
  );
}
