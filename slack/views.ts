import type { RunRow } from '../orchestrator/contracts/api.ts';
import type { Delivery } from '../orchestrator/contracts/delivery.ts';
import { OperatorError } from '../orchestrator/contracts/errors.ts';
import type { InnerClient } from '../orchestrator/service/guest.ts';
import { approvalReply, offerButtons, shownFor } from './approvals.ts';
import type { Context } from './context.ts';
import { bullets, progressReply, refusalReply, resultReply, WAITING } from './reply.ts';
import type { Reply } from './reply.ts';
import { actorOf } from './tickets.ts';
import type { Ticket } from './tickets.ts';

/** Says what a ticket's reply should read now. That depends on the run alone, so a restart loses nothing. */
export class Views {
  readonly #shares = new WeakMap<Ticket, string>();
  readonly #deliveries = new WeakMap<Ticket, { records: string; delivery: Delivery }>();
  readonly #client: InnerClient;
  #queued = new Map<string, RunRow>();

  constructor(
    private readonly context: Context,
    private readonly isQueueFull: () => boolean,
  ) {
    this.#client = context.clientOf(actorOf('app'));
  }

  /** Hundreds may be queued, and the list knows them without opening any. */
  async refresh(): Promise<void> {
    const queued = new Map<string, RunRow>();
    let cursor: string | undefined;
    do {
      const { runs, nextCursor } = await this.#client.listRuns({ state: 'queued', limit: 200, cursor });
      for (const row of runs) queued.set(row.runId, row);
      cursor = nextCursor ?? undefined;
    } while (cursor);
    this.#queued = queued;
  }

  /** Null when there is nothing to say yet. */
  async of(ticket: Ticket): Promise<Reply | null> {
    const reply = await this.#byStep(ticket);
    if (!reply) return null;
    const sections = { ...reply.sections, 'Not read': bullets(ticket.leftOut) };
    return { ...reply, sections, buttons: this.context.settings.operators.length > 0 ? reply.buttons : [] };
  }

  async #byStep(ticket: Ticket): Promise<Reply | null> {
    const { step } = ticket;
    if (step.name === 'refused') return refusalReply(step.stop, this.context.url);
    if (step.name === 'undelivered')
      return { headline: `Nothing was done. ${step.stop.cause} ${step.stop.next}`, sections: {}, final: true };
    if (step.name === 'delivery') return null;
    if (step.name !== 'filed' && step.name !== 'approval') return this.isQueueFull() ? WAITING : null;
    try {
      return await (step.name === 'approval' ? this.#ofApproval(ticket, step.id) : this.#ofRun(ticket, step.runId));
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      return { headline: `The run cannot be read. ${error.stop.cause}`, sections: {}, final: true };
    }
  }

  async #ofApproval(ticket: Ticket, id: string): Promise<Reply> {
    const approval = await this.#client.readApproval(id);
    const shown = shownFor({ approval, runId: approval.runId }, this.context.readRecords);
    const delivery =
      shown.approval.state === 'done' && shown.runId ? await this.#deliveryOf(ticket, shown.runId) : null;
    return approvalReply(shown, delivery, this.context.url);
  }

  /** Offers are costly to work out in every sweep, so that waits for a change in the records. */
  async #deliveryOf(ticket: Ticket, runId: string): Promise<Delivery> {
    const records = JSON.stringify(this.context.readRecords(runId));
    const known = this.#deliveries.get(ticket);
    const current = known?.records === records ? known : { records, delivery: await this.#client.readDelivery(runId) };
    this.#deliveries.set(ticket, current);
    return current.delivery;
  }

  async #ofRun(ticket: Ticket, runId: string): Promise<Reply> {
    const { readRecords, url, share } = this.context;
    const token = this.#shares.get(ticket) ?? share(actorOf(ticket.user), runId);
    this.#shares.set(ticket, token);
    const link = (page: string): string => `${url}/${page}/${runId}?share=${token}`;

    const queued = this.#queued.get(runId);
    if (queued) return progressReply(queued, null, link('live'));
    const run = await this.#client.readRun(runId);
    if (run.state === 'finished' || run.state === 'damaged') {
      const canOffer = readRecords(runId).github;
      const offered = canOffer ? offerButtons(runId, await this.#deliveryOf(ticket, runId)) : [];
      return resultReply(run, await this.#client.readArtifacts(runId), link('replay'), offered);
    }
    const { events } = await this.#client.readEvents(runId);
    const started = events.findLast((event) => event.type === 'phase.started');
    const reply = progressReply(run, started?.phase ?? null, link('live'));
    const headline = `Interrupted. An operator can go on with: replayx run --resume ${runId}`;
    return run.state === 'interrupted' ? { ...reply, headline } : reply;
  }
}
