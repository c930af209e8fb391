import * as z from 'zod';
import { RunId } from '../orchestrator/contracts/common.ts';
import { messageOf, OperatorError } from '../orchestrator/contracts/errors.ts';
import type { DeliveryStep } from './approvals.ts';
import type { Context } from './context.ts';
import { escaped } from './markup.ts';
import { Message, wordsOf } from './message.ts';
import { actorOf, DeliveryAction, TicketId } from './tickets.ts';
import type { Ticket, Tickets } from './tickets.ts';
import { openWeb } from './web.ts';

const IsMention = z.object({ event: z.object({ type: z.literal('app_mention') }) });
const Mention = z.object({
  event_id: TicketId,
  authorizations: z.array(z.object({ user_id: z.string() })).default([]),
  event: Message.extend({
    channel: z.string(),
    thread_ts: z.string().optional(),
    bot_id: z.string().optional(),
    edited: z.unknown().optional(),
  }),
});

const Press = z.object({
  type: z.literal('block_actions'),
  user: z.object({ id: z.string() }),
  channel: z.object({ id: z.string() }),
  message: z.object({ ts: z.string(), thread_ts: z.string() }),
  actions: z.tuple([z.object({ action_id: z.enum(['cancel', 'retry', ...DeliveryAction.options]), value: RunId })]),
});
type Press = z.infer<typeof Press>;

const OTHER_CHANNEL = {
  cause: 'Sorry, I do not take reports in this channel.',
  next: 'Mention me in your bugs channel, or ask an operator to add this one to SLACK_BUGS_CHANNEL_ID.',
};

/** Puts what Slack sent on disk, and waits for nothing else. It may be acknowledged once this resolves. */
export async function takeRequest(context: Context, body: unknown): Promise<void> {
  if (IsMention.safeParse(body).success) return takeMention(context, Mention.parse(body));
  const press = Press.safeParse(body).data;
  if (!press) return;
  try {
    await takePress(context, press);
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    tellPresser(context, press, error.message);
  }
}

async function takeMention({ tickets, settings }: Context, mention: z.infer<typeof Mention>): Promise<void> {
  const { event, event_id: id, authorizations } = mention;
  const { channel, ts, thread_ts: thread = ts, files, user = event.bot_id ?? 'unknown' } = event;
  const bot = authorizations[0]?.user_id ?? /<@(\w+)/.exec(event.text)?.[1];
  // An edited message can come again as a new event.
  const isOriginal = (other: Ticket): boolean => other.id !== id && other.channel === channel && other.ts === ts;
  if (user === bot || (event.edited && tickets.all().some(isOriginal))) return;
  const step: Ticket['step'] = settings.channels.has(channel)
    ? { name: 'mentioned', words: wordsOf(event, bot), files, bot }
    : { name: 'refused', stop: OTHER_CHANNEL };
  await tickets.add({ id, channel, ts, thread, user, step });
}

async function takePress({ clientOf, settings, tickets }: Context, press: Press): Promise<void> {
  const { action_id: action, value } = press.actions[0];
  const [user, channel] = [press.user.id, press.channel.id];
  if (!settings.operators.includes(user)) {
    throw new OperatorError(
      `Only listed people may ${action === 'cancel' || action === 'retry' ? `${action} a run` : 'deliver or approve'}.`,
      `Ask to have ${user} added to SLACK_OPERATOR_IDS.`,
    );
  }
  if (!settings.channels.has(channel)) throw new OperatorError(OTHER_CHANNEL.cause, OTHER_CHANNEL.next);
  if (action === 'cancel') {
    await clientOf(actorOf(user)).cancelRun(value);
    return;
  }
  const { ts, thread_ts: thread } = press.message;
  if (action !== 'retry')
    return takeDeliveryPress(tickets, { channel, ts, thread, user, step: { name: 'delivery', action, value } });
  // Named after the run, so that two presses make one retry.
  const id = `retry-${value}`;
  const earlier = tickets.get(id);
  if (earlier?.step.name === 'refused' && earlier.answered) tickets.remove(earlier);
  else if (earlier) throw new OperatorError('This run was already retried.', 'See the later reply in this thread.');
  await tickets.add({ id, channel, ts, thread, user, step: { name: 'retry', runId: value } });
}

/** A second press counts only once the first has had its last reply. */
async function takeDeliveryPress(
  tickets: Tickets,
  press: Pick<Ticket, 'channel' | 'ts' | 'thread' | 'user'> & { step: DeliveryStep },
): Promise<void> {
  const id = `${press.step.action}-${press.step.value}`;
  const earlier = tickets.get(id);
  if (earlier?.answered) tickets.remove(earlier);
  else if (earlier) throw new OperatorError('That was already asked for.', 'See the later reply in this thread.');
  await tickets.add({ id, ...press });
}

/** Only they see it. It is tried once, as it is of no use later. */
function tellPresser({ settings, log }: Context, { user, channel, message }: Press, text: string): void {
  openWeb(settings)
    .chat.postEphemeral({ channel: channel.id, thread_ts: message.thread_ts, user: user.id, text: escaped(text, 1000) })
    .catch((error: unknown) => log(`${user.id} could not be told "${text}" (${messageOf(error)}).`));
}
