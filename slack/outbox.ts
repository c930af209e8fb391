import type { webApi } from '@slack/bolt';
import { messageOf } from '../orchestrator/contracts/errors.ts';
import type { Context } from './context.ts';
import { render } from './reply.ts';
import type { Ticket } from './tickets.ts';
import type { Views } from './views.ts';
import { backOff, declinedAs, openWeb, retryAfterOf } from './web.ts';

/** Slack allows about 50 edits a minute. */
const PROGRESS_MILLISECONDS = 1500;

/** When to try again after failures. */
interface Pause {
  failures: number;
  until: number;
}

/** Keeps each ticket's one reply up to date. It sends the newest state only, so nothing piles up while Slack is away. */
export class Outbox {
  readonly #web: webApi.WebClient;
  readonly #shown = new WeakMap<Ticket, { content: string; at: number }>();
  /** Slack declined this reply. The others go on. */
  readonly #declined = new WeakMap<Ticket, Pause>();
  /** Slack is down or rate-limiting. All replies wait. */
  #away: Pause = { failures: 0, until: 0 };
  #nextProgress = 0;

  constructor(
    private readonly context: Context,
    private readonly views: Views,
  ) {
    this.#web = openWeb(context.settings);
  }

  async sweep(): Promise<void> {
    const { tickets, stopped } = this.context;
    const shownAt = (ticket: Ticket): number => this.#shown.get(ticket)?.at ?? 0;
    const open = tickets.all().filter((ticket) => !ticket.answered);
    if (open.length > 0) await this.views.refresh();
    for (const ticket of open.sort((a, b) => shownAt(a) - shownAt(b))) {
      await tickets.lull();
      if (stopped.aborted || Date.now() < this.#away.until) return;
      if (Date.now() < (this.#declined.get(ticket)?.until ?? 0)) continue;
      await this.#send(ticket).catch((error: unknown) => this.#pause(ticket, error));
    }
  }

  async #send(ticket: Ticket): Promise<void> {
    const { tickets } = this.context;
    const reply = await this.views.of(ticket);
    if (!reply) return;
    const message = { channel: ticket.channel, parse: 'none', ...render(ticket.id, reply) } as const;
    const content = JSON.stringify(message);
    if (content === this.#shown.get(ticket)?.content) return;

    if (ticket.posting) await tickets.update(ticket, { replyTs: await this.#findReply(ticket), posting: false });
    if (ticket.replyTs) {
      if (!reply.final && Date.now() < this.#nextProgress) return;
      this.#nextProgress = Date.now() + PROGRESS_MILLISECONDS;
      await this.#web.chat.update({ ...message, ts: ticket.replyTs });
      if (reply.final) await tickets.update(ticket, { answered: true });
    } else {
      await tickets.update(ticket, { posting: true });
      const { ts } = await this.#web.chat
        .postMessage({ ...message, thread_ts: ticket.thread, unfurl_links: false, unfurl_media: false })
        .catch((error: unknown) => {
          // After a 429 the message is surely not there, so the thread need not be searched.
          ticket.posting = retryAfterOf(error) === undefined;
          throw error;
        });
      await tickets.update(ticket, { replyTs: ts, posting: false, answered: reply.final });
    }
    this.#shown.set(ticket, { content, at: Date.now() });
    this.#declined.delete(ticket);
    this.#away.failures = 0;
  }

  /** The reply that an earlier try may have posted. */
  async #findReply({ id, channel, thread, ts }: Ticket): Promise<string | undefined> {
    try {
      const { messages } = await this.#web.conversations.replies({ channel, ts: thread, oldest: ts });
      return messages?.find(({ blocks, bot_id }) => bot_id && blocks?.[0]?.block_id === id)?.ts;
    } catch (error) {
      // If Slack will not show the thread, a second reply is better than none.
      if (declinedAs(error)) return undefined;
      throw error;
    }
  }

  #pause(ticket: Ticket, error: unknown): void {
    const declined = declinedAs(error);
    const failures = 1 + ((declined ? this.#declined.get(ticket) : this.#away)?.failures ?? 0);
    const wait = 1000 * (retryAfterOf(error) ?? 0) || backOff(failures, declined ? 3600 : 30);
    const pause = { failures, until: Date.now() + wait };
    if (declined) this.#declined.set(ticket, pause);
    else this.#away = pause;
    if (failures > 1) return;
    this.context.log(`A reply in ${ticket.channel} will be tried again: ${declined ?? messageOf(error)}`);
  }
}
