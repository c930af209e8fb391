import {
  actionWords,
  decisionsOn,
  OFFER_WORDS,
  progressFacts,
  pullWords,
  stateWords,
} from '../orchestrator/contracts/action-words.ts';
import { isOpen } from '../orchestrator/contracts/delivery.ts';
import type { Approval, Delivery } from '../orchestrator/contracts/delivery.ts';
import type { Context } from './context.ts';
import type { Reply } from './reply.ts';
import { actorOf } from './tickets.ts';
import type { Ticket } from './tickets.ts';

const KINDS = { deliver: 'pull-request', issue: 'issue', merge: 'merge' } as const;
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
  (['deliver', 'issue', 'merge'] as const)
    .filter((action) => offers.includes(KINDS[action]))
    .map((action) => ({ action, label: OFFER_WORDS[KINDS[action]], value: runId }));

/** `delivery` is that of the approval's run, once the approval is done. */
export function approvalReply(approval: Approval, delivery: Delivery | null, origin: string): Reply {
  const { id, runId, state, action, approvedBy, approvedAt, url, stop } = approval;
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
  if (!delivery || !runId || state !== 'done' || action.kind !== 'pull-request') return reply;

  const { pull, unread, withheld, replacedBy } = delivery;
  const isOld = Date.now() - Date.parse(approvedAt ?? '') > FOLLOWED_MILLISECONDS;
  const final = isOld || replacedBy !== null || pull?.state === 'merged';
  const sections = {
    'Pull request': replacedBy ? `It now holds the fix of run ${replacedBy}.` : !isOld && pull ? pullWords(pull) : null,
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
