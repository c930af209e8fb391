import { actionWords, STATE_WORDS } from '../orchestrator/contracts/action-words.ts';
import type { Approval } from '../orchestrator/contracts/delivery.ts';
import type { Context } from './context.ts';
import type { Reply } from './reply.ts';
import { actorOf } from './tickets.ts';
import type { Ticket } from './tickets.ts';

const KINDS = { deliver: 'pull-request', issue: 'issue', merge: 'merge' } as const;

/** Does what a delivery button asks, and gives what becomes of its ticket. */
export async function takeDelivery(
  { service: { delivery } }: Context,
  { user }: Ticket,
  { action, value }: DeliveryStep,
): Promise<Partial<Ticket>> {
  const operator = { kind: 'operator', name: actorOf(user) } as const;
  if (action === 'approve' || action === 'decline') {
    await delivery[action](operator, value);
    // The message that held the button shows the result.
    return { step: { name: 'approval', id: value }, answered: true };
  }
  const proposed = await delivery.propose(operator, value, { kind: KINDS[action] });
  return {
    step:
      'approval' in proposed
        ? { name: 'approval', id: proposed.approval.id }
        : { name: 'filed', runId: proposed.provingAgain },
  };
}

export type DeliveryStep = Extract<Ticket['step'], { name: 'delivery' }>;

export function approvalReply({ id, runId, state, action, approvedBy, url, stop }: Approval, origin: string): Reply {
  const { headline, facts } = actionWords(action);
  const canMerge = state === 'done' && action.kind === 'pull-request' && runId;
  const decisions = (['approve', 'decline'] as const).map((choice) => ({ action: choice, value: id }));
  return {
    headline: `${STATE_WORDS[state]}: ${headline}`,
    sections: { ...facts, 'Approved by': approvedBy, Stopped: stop?.cause, Next: stop?.next },
    link: url
      ? { label: 'Open on GitHub', url }
      : { label: 'Read all of it on the dashboard', url: `${origin}/replay/${runId}` },
    buttons: state === 'pending' ? decisions : canMerge ? [{ action: 'merge', value: runId }] : [],
    final: state !== 'pending' && state !== 'approved',
  };
}
