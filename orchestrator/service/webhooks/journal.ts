import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { z } from 'zod';
import { recordsFolder } from '../../bundle/home.ts';
import { JsonLines } from '../../bundle/json-lines.ts';
import { Digest, RunId } from '../../contracts/common.ts';
import { Incident, IncidentId } from '../../contracts/incident.ts';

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

/** Every alert that was acknowledged, and what became of it. The file is the only state. */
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
    this.#descriptor = fs.openSync(this.file, 'a', 0o600);

    const lines = new JsonLines(this.file, Line).readNew();
    for (const line of lines) if (line) this.#apply(line);
    this.unreadableLines = lines.filter((line) => !line).length;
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
