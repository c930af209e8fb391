import { setTimeout as sleep } from 'node:timers/promises';
import { sha256 } from '../../contracts/digest.ts';
import { messageOf } from '../../contracts/errors.ts';
import type { Acknowledgement } from '../../contracts/webhooks.ts';
import type { Alert, Sender } from '../../intake/alerts/sender.ts';
import { cleanIncident } from '../../intake/incident.ts';
import { Refusal } from '../refusal.ts';
import { Journal } from './journal.ts';
import type { Opened, Outage } from './journal.ts';

/** A failure that has been silent this long starts a new run. */
const QUIET_MILLISECONDS = 6 * 3_600_000;
const RETRY_MILLISECONDS = 2000;
const [LULL_MILLISECONDS, MOST_YIELD_MILLISECONDS] = [100, 2000];
const MOST_WAITING = 10_000;

interface InboxOptions {
  home: string;
  /** Starts the alert's run, or returns the one that it started before. */
  file: (alert: Opened) => Promise<string>;
  isOpen: (runId: string) => boolean;
  log: (text: string) => void;
}

/** Stores alerts at once and files their runs afterwards, so a pause, a full queue or a kill loses none. */
export class Inbox {
  readonly #journal: Journal;
  /** Why each project's alerts wait, as last logged. */
  readonly #held = new Map<string, string>();
  #timer: NodeJS.Timeout | undefined;
  #filing: Promise<void> | undefined;
  #started = false;
  #lastReceived = 0;

  constructor(private readonly options: InboxOptions) {
    this.#journal = new Journal(options.home);
    const { unreadableLines, file } = this.#journal;
    if (unreadableLines > 0) options.log(`Lines of ${file} that cannot be read, and are left out: ${unreadableLines}.`);
  }

  /** The alerts are on the disk when this resolves. */
  async receive(source: Sender['name'], project: string, alerts: Alert[]): Promise<Acknowledgement[]> {
    this.#lastReceived = performance.now();
    const answers = alerts.map((alert) => ({
      incidentId: alert.incident.id,
      status: this.#store(source, project, alert),
      runId: this.#journal.outageOf(project, alert.incident.id)?.runId ?? null,
    }));
    await this.#journal.flush();
    if (this.#held.size === 0) this.#advance();
    return answers;
  }

  start(): void {
    this.#started = true;
    this.#timer = setInterval(() => this.#advance(), RETRY_MILLISECONDS);
    this.#advance();
  }

  async close(): Promise<void> {
    this.#started = false;
    clearInterval(this.#timer);
    await this.#filing;
    await this.#journal.close();
  }

  #store(source: Sender['name'], project: string, alert: Alert): Acknowledgement['status'] {
    const journal = this.#journal;
    const { incident, hasStack, release } = alert;
    const event = sha256(JSON.stringify([project, incident.id, alert.event]));
    if (journal.events.has(event)) return 'duplicate';
    const heard = { at: new Date().toISOString(), project, event };
    const outage = journal.outageOf(project, incident.id);
    // A stack is worth a run of its own when the first notice had none.
    if (outage && this.#goesOn(outage) && (outage.hasStack || !hasStack)) {
      journal.append({ type: 'joined', ...heard, incidentId: incident.id });
      return 'joined';
    }
    if (journal.waiting.size >= MOST_WAITING) {
      throw new Refusal('unavailable', `${MOST_WAITING} failures wait for a run.`, 'Send it again later.');
    }
    // The id finds the failure again, so it stays even where it looks like a secret.
    const clean = { ...cleanIncident(source, incident), id: incident.id };
    journal.append({ type: 'opened', ...heard, incident: clean, hasStack, release });
    return 'opened';
  }

  #goesOn({ runId, lastHeard }: Outage): boolean {
    return runId === null || Date.now() - lastHeard < QUIET_MILLISECONDS || this.options.isOpen(runId);
  }

  #advance(): void {
    if (this.#started) this.#filing ??= this.#fileWaiting().finally(() => (this.#filing = undefined));
  }

  /** Filing starts processes, which holds up requests. It gives way to a burst, but not for ever. */
  async #lull(): Promise<void> {
    const latest = performance.now() + MOST_YIELD_MILLISECONDS;
    while (performance.now() < Math.min(latest, this.#lastReceived + LULL_MILLISECONDS)) await sleep(LULL_MILLISECONDS);
  }

  /** One project's trouble holds its own alerts, in their order, and no other's. */
  async #fileWaiting(): Promise<void> {
    const blocked = new Set<string>();
    for (const { alert } of this.#journal.waiting.values()) {
      const { project, event } = alert;
      if (blocked.has(project)) continue;
      await this.#lull();
      if (!this.#started) return;
      try {
        this.#journal.append({ type: 'filed', event, runId: await this.options.file(alert) });
        this.#held.delete(project);
      } catch (error) {
        const cause = error instanceof Refusal ? error.stop.cause : messageOf(error);
        if (this.#held.get(project) !== cause) this.options.log(`Alerts for ${project} are stored, and wait. ${cause}`);
        this.#held.set(project, cause);
        blocked.add(project);
      }
    }
  }
}
