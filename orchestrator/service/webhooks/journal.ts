import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import * as z from 'zod';
import { recordsFolder } from '../../bundle/home.ts';
import { JsonLines } from '../../bundle/json-lines.ts';
import { Digest, RunId } from '../../contracts/common.ts';
import { Incident, IncidentId } from '../../contracts/incident.ts';

const REMEMBERED_MILLISECONDS = 30 * 86_400_000;

const heard = { at: z.iso.datetime(), project: z.string(), event: Digest };

const Opened = z.strictObject({
  type: z.literal('opened'),
  ...heard,
  incident: Incident,
  hasStack: z.boolean(),
  release: z.string().nullable(),
});
export type Opened = z.infer<typeof Opened>;

const Line = z.discriminatedUnion('type', [
  Opened,
  z.strictObject({ type: z.literal('joined'), ...heard, incidentId: IncidentId }),
  /** `event` is that of the alert that opened the run. */
  z.strictObject({ type: z.literal('filed'), event: Digest, runId: RunId }),
]);
type Line = z.infer<typeof Line>;

/** The alerts of one failure that share a run. */
export interface Outage {
  /** Null while it waits for its run. */
  runId: string | null;
  hasStack: boolean;
  lastHeard: number;
}

/** Every recent alert that was acknowledged, and what became of it. The file is the only state. */
export class Journal {
  readonly file: string;
  readonly events = new Set<string>();
  /** The alerts that have no run yet, by event and oldest first. */
  readonly waiting = new Map<string, { alert: Opened; outage: Outage }>();
  readonly unreadableLines: number;
  readonly #outages = new Map<string, Outage>();
  readonly #descriptor: number;
  readonly #disk = pLimit(1);
  #nextFlush: Promise<void> | undefined;

  constructor(home: string) {
    this.file = path.join(recordsFolder(home), 'alerts.jsonl');
    const lines = new JsonLines(this.file, Line).readNew();
    const whole = lines.filter((line) => line !== null);
    this.unreadableLines = lines.length - whole.length;
    // Writing the file anew would lose a line that someone may yet mend.
    const kept = this.unreadableLines > 0 ? whole : withoutForgotten(whole);
    if (kept.length < whole.length) {
      const text = kept.map((line) => `${JSON.stringify(line)}\n`).join('');
      fs.writeFileSync(`${this.file}.draft`, text, { mode: 0o600, flush: true });
      fs.renameSync(`${this.file}.draft`, this.file);
    }
    for (const line of kept) this.#apply(line);
    this.#descriptor = fs.openSync(this.file, 'a', 0o600);
  }

  outageOf(project: string, incidentId: string): Outage | undefined {
    return this.#outages.get(`${project} ${incidentId}`);
  }

  append(line: Line): void {
    // The break in front ends a line that a kill or a full disk left half written.
    fs.appendFileSync(this.#descriptor, `\n${JSON.stringify(line)}\n`);
    this.#apply(line);
  }

  /** Resolves once all that was appended is on the disk. All who ask during one flush share the next. */
  flush(): Promise<void> {
    this.#nextFlush ??= this.#disk(() => {
      this.#nextFlush = undefined;
      return promisify(fs.fdatasync)(this.#descriptor);
    });
    return this.#nextFlush;
  }

  close(): Promise<void> {
    return this.#disk(() => fs.closeSync(this.#descriptor));
  }

  #apply(line: Line): void {
    this.events.add(line.event);
    if (line.type === 'opened') {
      const outage = { runId: null, hasStack: line.hasStack, lastHeard: Date.parse(line.at) };
      this.#outages.set(`${line.project} ${line.incident.id}`, outage);
      this.waiting.set(line.event, { alert: line, outage });
    } else if (line.type === 'joined') {
      const outage = this.outageOf(line.project, line.incidentId);
      if (outage) outage.lastHeard = Date.parse(line.at);
    } else {
      const outage = this.waiting.get(line.event)?.outage;
      if (outage) outage.runId = line.runId;
      this.waiting.delete(line.event);
    }
  }
}

/** Leaves out old alerts, but not one that waits for its run or whose failure has been heard of since. */
function withoutForgotten(lines: Line[]): Line[] {
  const since = Date.now() - REMEMBERED_MILLISECONDS;
  const alerts = lines.filter((line) => line.type !== 'filed');
  const isRecent = ({ at }: { at: string }) => Date.parse(at) >= since;
  const failureOf = (line: (typeof alerts)[number]) =>
    `${line.project} ${line.type === 'opened' ? line.incident.id : line.incidentId}`;
  const live = new Set(alerts.filter(isRecent).map(failureOf));
  const filed = new Set(lines.flatMap(({ type, event }) => (type === 'filed' ? event : [])));
  const isKept = (line: (typeof alerts)[number]) =>
    isRecent(line) || (line.type === 'opened' && (!filed.has(line.event) || live.has(failureOf(line))));
  const kept = new Set(alerts.filter(isKept).map(({ event }) => event));
  return lines.filter(({ event }) => kept.has(event));
}
