import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { makePrivateFolder, recordsFolder } from '../orchestrator/bundle/home.ts';
import { JsonLines } from '../orchestrator/bundle/json-lines.ts';
import { RunId, Stop } from '../orchestrator/contracts/common.ts';
import { messageOf } from '../orchestrator/contracts/errors.ts';
import { Incident } from '../orchestrator/contracts/incident.ts';
import { Arrivals } from './arrivals.ts';
import { SlackFile } from './message.ts';

/** Slack may deliver an event again for a day. */
const KEPT_MILLISECONDS = 7 * 24 * 3600 * 1000;
const LULL_MILLISECONDS = 100;

export const TicketId = z.string().regex(/^[\w-]{1,100}$/);
export const DeliveryAction = z.enum(['deliver', 'issue', 'merge', 'restack', 'approve', 'decline']);
export type DeliveryAction = z.infer<typeof DeliveryAction>;

const step = <T extends string, S extends z.ZodRawShape>(name: T, shape: S) =>
  z.object({ name: z.literal(name), ...shape });

/** One request from Slack, from its arrival to its last reply. */
const Ticket = z.object({
  id: TicketId,
  receivedAt: z.number(),
  channel: z.string(),
  /** The message that asked, and the thread to reply in. */
  ts: z.string(),
  thread: z.string(),
  user: z.string(),
  step: z.discriminatedUnion('name', [
    step('mentioned', { words: z.string(), files: z.array(SlackFile), bot: z.string().optional() }),
    // Kept, so that filing it again after a crash is the very same request.
    step('gathered', { incident: Incident }),
    step('retry', { runId: RunId }),
    step('filed', { runId: RunId }),
    step('refused', { stop: Stop }),
    step('delivery', { action: DeliveryAction, value: z.string() }),
    step('approval', { id: z.string() }),
    step('undelivered', { stop: Stop }),
  ]),
  /** What of the thread and its files could not be read. */
  leftOut: z.array(z.string()).default([]),
  /** `posting` is set first, since Slack may take a message whose answer never arrives. */
  posting: z.boolean().default(false),
  replyTs: z.string().optional(),
  answered: z.boolean().default(false),
});
export type Ticket = z.infer<typeof Ticket>;

/** The tickets, oldest first. Each gets a file of its own when it first changes. */
export class Tickets {
  readonly #folder: string;
  readonly #arrivals: Arrivals;
  readonly #byId = new Map<string, Ticket>();
  readonly #writes = new Map<string, Promise<void>>();
  #lastArrival = -Infinity;

  constructor(home: string, log: (text: string) => void) {
    this.#folder = makePrivateFolder(path.join(recordsFolder(home), 'slack'));
    const names = fs.readdirSync(this.#folder).filter((name) => name.endsWith('.json'));
    const stored = names.flatMap((name) => {
      const file = path.join(this.#folder, name);
      try {
        return Ticket.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
      } catch (error) {
        log(`${file} cannot be read, so its request gets no reply. Delete it. (${messageOf(error)})`);
        return [];
      }
    });
    this.#arrivals = new Arrivals(this.#folder);
    // A line that is not whole was never acknowledged, so Slack sends its event again.
    const arrived = new JsonLines(this.#arrivals.file, Ticket).readNew().filter((ticket) => ticket !== null);
    const latest = new Map([...arrived, ...stored].map((ticket) => [ticket.id, ticket]));
    for (const ticket of arrived) if (latest.get(ticket.id) === ticket) this.#arrivals.keep(ticket.id);
    for (const ticket of [...latest.values()].sort((a, b) => a.receivedAt - b.receivedAt))
      this.#byId.set(ticket.id, ticket);
  }

  all(): Ticket[] {
    return [...this.#byId.values()];
  }

  get(id: string): Ticket | undefined {
    return this.#byId.get(id);
  }

  /** Resolves once the ticket is on disk. A repeat changes nothing, and waits for the first. */
  async add(fields: Pick<Ticket, 'id' | 'channel' | 'ts' | 'thread' | 'user' | 'step'>): Promise<void> {
    this.#lastArrival = performance.now();
    if (this.#byId.has(fields.id)) return this.#writes.get(fields.id);
    const ticket: Ticket = { ...fields, receivedAt: Date.now(), leftOut: [], posting: false, answered: false };
    this.#byId.set(ticket.id, ticket);
    const written = this.#arrivals.add(ticket);
    this.#writes.set(ticket.id, written);
    await written.catch((error: unknown) => {
      this.#forget(ticket.id);
      throw error;
    });
    this.#lastArrival = performance.now();
  }

  /** Waits for a burst to pass. An acknowledgement has a deadline, and all other work can wait. */
  async lull(): Promise<void> {
    while (performance.now() < this.#lastArrival + LULL_MILLISECONDS) await sleep(LULL_MILLISECONDS);
  }

  /** One ticket's writes take turns. */
  async update(ticket: Ticket, change: Partial<Ticket>): Promise<void> {
    Object.assign(ticket, change);
    const write = (): Promise<void> => this.#write(ticket);
    const turn = this.#writes.get(ticket.id)?.then(write, write) ?? write();
    this.#writes.set(ticket.id, turn);
    await turn;
  }

  remove({ id }: Ticket): void {
    fs.rmSync(this.#fileOf(id), { force: true });
    this.#forget(id);
  }

  /** Drops the old tickets, but none that still waits for a run. */
  async prune(): Promise<void> {
    // A ticket whose line outlived its file would be taken for a new one at the next start.
    if (!(await this.#arrivals.clear())) return;
    for (const ticket of this.#byId.values()) {
      if (isSettled(ticket) && ticket.receivedAt < Date.now() - KEPT_MILLISECONDS) this.remove(ticket);
    }
  }

  #forget(id: string): void {
    this.#byId.delete(id);
    this.#writes.delete(id);
    this.#arrivals.release(id);
  }

  async #write(ticket: Ticket): Promise<void> {
    const file = this.#fileOf(ticket.id);
    await fs.promises.writeFile(`${file}.new`, JSON.stringify(ticket), { mode: 0o600, flush: true });
    await fs.promises.rename(`${file}.new`, file);
    this.#arrivals.release(ticket.id);
  }

  #fileOf(id: string): string {
    return path.join(this.#folder, `${id}.json`);
  }
}

/** Whether it has its run or its approval, or will get none. */
export const isSettled = ({ step: { name } }: Ticket): boolean =>
  ['filed', 'refused', 'approval', 'undelivered'].includes(name);

/** A member's name in the audit trail. */
export const actorOf = (user: string): string => `${user}@slack`;
