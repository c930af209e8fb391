import {
  actionWords,
  decisionsOn,
  OFFER_WORDS,
  progressFacts,
  pullWords,
  stateWords,
} from '../orchestrator/contracts/action-words.ts';
import { isOpen } from '../orchestrator/contracts/delivery.ts';
import type { Approval, Delivery, DeliveryRecords } from '../orchestrator/contracts/delivery.ts';
import type { Context } from './context.ts';
import type { Reply } from './reply.ts';
import { actorOf } from './tickets.ts';
import type { Ticket } from './tickets.ts';

const KINDS = { deliver: 'pull-request', issue: 'issue', merge: 'merge', restack: 'restack' } as const;
/** A pull request's reply follows it this long, and takes its buttons away before its ticket is dropped. */
const FOLLOWED_MILLISECONDS = 6 * 24 * 3_600_000;

/** Does what a delivery button asks, and gives what becomes of its ticket. */
export async function takeDelivery(
  { clientOf }: Context,
  { user }: Ticket,
  { action, value }: DeliveryStep,
): Promise<Partial<Ticket>> {
  const client = clientOf(actorOf(user));
  if (action === 'approve' || action === 'decline') {
    await client[action](value);
    // The message that held the button shows the result.
    return { step: { name: 'approval', id: value }, answered: true };
  }
  const proposed = await client.proposeDelivery(value, { kind: KINDS[action] });
  return {
    step:
      'approval' in proposed
        ? { name: 'approval', id: proposed.approval.id }
        : { name: 'filed', runId: proposed.provingAgain },
  };
}

export type DeliveryStep = Extract<Ticket['step'], { name: 'delivery' }>;

/** The buttons for those of a run's offers that Slack can take. */
export const offerButtons = (runId: string, { offers }: Delivery): NonNullable<Reply['buttons']> =>
  (['deliver', 'issue', 'merge', 'restack'] as const)
    .filter((action) => offers.includes(KINDS[action]))
    .map((action) => ({ action, label: OFFER_WORDS[KINDS[action]], value: runId }));

/** An approval, and the run whose pull request its reply follows. */
interface Shown {
  approval: Approval;
  runId: string | null;
}

const restackOf = ({ approvals }: DeliveryRecords, runId: string): Approval | undefined =>
  approvals.findLast(
    ({ action }) => action.kind === 'restack' && action.updates.some(({ replaces }) => replaces === runId),
  );

/** A pull request's reply goes on to show its restack, so that one which a server asked for can be approved there. */
export function shownFor({ approval, runId }: Shown, readRecords: (runId: string) => DeliveryRecords): Shown {
  const later =
    approval.state === 'done' && isDelivery(approval) && runId ? restackOf(readRecords(runId), runId) : null;
  if (later?.action.kind !== 'restack' || !(isOpen(later) || later.state === 'done')) return { approval, runId };
  const update = later.action.updates.find(({ replaces }) => replaces === runId);
  return shownFor({ approval: later, runId: update?.runId ?? null }, readRecords);
}

const isDelivery = ({ action }: Approval): boolean => action.kind === 'pull-request' || action.kind === 'restack';

/** `delivery` is that of the run, once the approval is done. */
export function approvalReply({ approval, runId }: Shown, delivery: Delivery | null, origin: string): Reply {
  const { id, state, action, approvedBy, approvedAt, url, stop } = approval;
  const { headline, facts } = actionWords(action);
  const reply = {
    headline: `${stateWords(approval)}: ${headline}`,
    sections: {
      ...facts,
      'Approved by': approvedBy,
      ...progressFacts(approval),
      Stopped: stop?.cause,
      Next: stop?.next,
    },
    link: url
      ? { label: 'Open on GitHub', url }
      : { label: 'Read all of it on the dashboard', url: `${origin}/replay/${runId}` },
    buttons: decisionsOn(approval).map(({ decision, label }) => ({ action: decision, label, value: id })),
    final: !isOpen(approval),
  };
  if (!delivery || !runId || state !== 'done' || !isDelivery(approval)) return reply;

  const { pull, unread, withheld, replacedBy } = delivery;
  const isOld = Date.now() - Date.parse(approvedAt ?? '') > FOLLOWED_MILLISECONDS;
  const final = isOld || replacedBy !== null || pull?.state === 'merged';
  const ended = restackOf(delivery, runId);
  const sections = {
    'Pull request': replacedBy ? `It now holds the fix of run ${replacedBy}.` : !isOld && pull ? pullWords(pull) : null,
    'Update of the stack': ended ? `${stateWords(ended)}. ${ended.stop?.cause ?? ''}`.trim() : null,
    'Not current': !final && unread ? `${unread.cause} ${unread.next}` : null,
    Merge: !final && withheld ? `${withheld.cause} ${withheld.next}` : null,
  };
  return {
    ...reply,
    sections: { ...reply.sections, ...sections },
    buttons: final ? [] : offerButtons(runId, delivery),
    final,
  };
}
