import type { RunRow } from '../orchestrator/contracts/api.ts';
import type { Delivery } from '../orchestrator/contracts/delivery.ts';
import { OperatorError } from '../orchestrator/contracts/errors.ts';
import { approvalReply, offerButtons } from './approvals.ts';
import type { Context } from './context.ts';
import { bullets, progressReply, refusalReply, resultReply, WAITING } from './reply.ts';
import type { Reply } from './reply.ts';
import { actorOf } from './tickets.ts';
import type { Ticket } from './tickets.ts';

/** Says what a ticket's reply should read now. That depends on the run alone, so a restart loses nothing. */
export class Views {
  readonly #shares = new WeakMap<Ticket, string>();
  readonly #deliveries = new WeakMap<Ticket, { records: string; delivery: Delivery }>();
  #queued = new Map<string, RunRow>();

  constructor(
    private readonly context: Context,
    private readonly isQueueFull: () => boolean,
  ) {}

  /** Hundreds may be queued, and the list knows them without opening any. */
  refresh(): void {
    const { runs } = this.context.service.listRuns({ state: 'queued', limit: Infinity });
    this.#queued = new Map(runs.map((row) => [row.runId, row]));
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
    const approval = this.context.service.delivery.readApproval(id);
    const { state, runId } = approval;
    const delivery = state === 'done' && runId ? await this.#deliveryOf(ticket, runId) : null;
    return approvalReply(approval, delivery, this.context.url);
  }

  /** Offers are costly to work out in every sweep, so that waits for a change in the records. */
  async #deliveryOf(ticket: Ticket, runId: string): Promise<Delivery> {
    const { delivery } = this.context.service;
    const records = JSON.stringify(delivery.readRecords(runId));
    const known = this.#deliveries.get(ticket);
    const current = known?.records === records ? known : { records, delivery: await delivery.read(runId) };
    this.#deliveries.set(ticket, current);
    return current.delivery;
  }

  async #ofRun(ticket: Ticket, runId: string): Promise<Reply> {
    const { service, url, share } = this.context;
    const token = this.#shares.get(ticket) ?? share(actorOf(ticket.user), runId);
    this.#shares.set(ticket, token);
    const link = (page: string): string => `${url}/${page}/${runId}?share=${token}`;

    const queued = this.#queued.get(runId);
    if (queued) return progressReply(queued, null, link('live'));
    const run = service.readRun(runId);
    if (run.state === 'finished' || run.state === 'damaged') {
      const canOffer = service.delivery.readRecords(runId).github;
      const offered = canOffer ? offerButtons(runId, await this.#deliveryOf(ticket, runId)) : [];
      return resultReply(run, service.readArtifacts(runId), link('replay'), offered);
    }
    const started = service.readEvents(runId).findLast((event) => event.type === 'phase.started');
    const reply = progressReply(run, started?.phase ?? null, link('live'));
    const headline = `Interrupted. An operator can go on with: replayx run --resume ${runId}`;
    return run.state === 'interrupted' ? { ...reply, headline } : reply;
  }
}
