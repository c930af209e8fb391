import pLimit from 'p-limit';
import { messageOf, OperatorError } from '../orchestrator/contracts/errors.ts';
import { cleanIncident } from '../orchestrator/intake/incident.ts';
import { Refusal } from '../orchestrator/service/refusal.ts';
import { takeDelivery } from './approvals.ts';
import type { Context } from './context.ts';
import { gather } from './gather.ts';
import { actorOf, isSettled } from './tickets.ts';
import type { Ticket } from './tickets.ts';

const SERVER_FAILED = { cause: 'The server failed.', next: 'An operator will find the details in its log.' };

/** Turns tickets into runs. When the queue is full they wait on disk, oldest first. */
export class Clerk {
  isQueueFull = false;
  readonly #aside = new Set<Ticket>();
  readonly #limit = pLimit(8);

  constructor(private readonly context: Context) {}

  async sweep(): Promise<void> {
    const { tickets, stopped } = this.context;
    const waiting = tickets.all().filter((ticket) => !isSettled(ticket));
    for (const ticket of waiting) this.#startAside(ticket);
    for (const ticket of waiting) {
      await tickets.lull();
      if (stopped.aborted) return;
      try {
        await this.#file(ticket);
      } catch (error) {
        this.isQueueFull = error instanceof Refusal && error.code === 'queue_full';
        if (this.isQueueFull) return;
        await this.#refuse(ticket, error);
      }
    }
    this.isQueueFull = false;
  }

  /** Nothing waits for it, so a slow Slack or GitHub holds up no other report. */
  #startAside(ticket: Ticket): void {
    const { settings, tickets, stopped, log } = this.context;
    const { step } = ticket;
    if ((step.name !== 'mentioned' && step.name !== 'delivery') || this.#aside.has(ticket)) return;
    this.#aside.add(ticket);
    this.#limit(async () => {
      if (step.name === 'delivery') return tickets.update(ticket, await takeDelivery(this.context, ticket, step));
      const { leftOut, ...report } = await gather(settings, ticket, step);
      await tickets.lull();
      if (stopped.aborted) return;
      ticket.leftOut = leftOut;
      await tickets.update(ticket, { step: { name: 'gathered', incident: cleanIncident('slack', report) } });
    })
      .catch((error: unknown) => this.#refuse(ticket, error))
      .catch((error: unknown) => log(messageOf(error)))
      .finally(() => this.#aside.delete(ticket));
  }

  async #file(ticket: Ticket): Promise<void> {
    const { clientOf, fileIncident, settings, tickets } = this.context;
    const { id, step, channel } = ticket;
    const name = actorOf(ticket.user);
    if (this.#aside.has(ticket) || (step.name !== 'gathered' && step.name !== 'retry')) return;
    const { runId } = await (step.name === 'retry'
      ? clientOf(name).retryRun(step.runId, { idempotencyKey: id })
      : fileIncident(name, settings.channels.get(channel), step.incident, id));
    await tickets.update(ticket, { step: { name: 'filed', runId } });
  }

  async #refuse(ticket: Ticket, error: unknown): Promise<void> {
    const { tickets, log } = this.context;
    if (!(error instanceof OperatorError)) log(`Request ${ticket.id} failed: ${messageOf(error)}`);
    // It may have its run, and only the note of that failed.
    if (isSettled(ticket)) return;
    const stop = error instanceof OperatorError ? error.stop : SERVER_FAILED;
    await tickets.update(ticket, { step: { name: ticket.step.name === 'delivery' ? 'undelivered' : 'refused', stop } });
  }
}
