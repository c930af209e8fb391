import fs from 'node:fs';
import path from 'node:path';
import { FORMAT_VERSION } from '../contracts/common.ts';
import { RunEvent } from '../contracts/events.ts';
import type { NewEvent } from '../contracts/events.ts';
import { EVENTS_FILE } from './files.ts';
import { JsonLines } from './json-lines.ts';
import { upgradeEvent } from './upgrade.ts';

/** The reader of a run's `events.jsonl`. */
export const eventLines = (dir: string): JsonLines<RunEvent> =>
  new JsonLines(
    path.join(dir, EVENTS_FILE),
    RunEvent.transform((event) => upgradeEvent(dir, event)),
  );

/** The writer of `events.jsonl`. */
export class EventLog {
  readonly #file: string;
  #sequence: number | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  append(event: NewEvent): RunEvent {
    const sequence = this.#sequence ?? this.#mend();
    const stamp = { formatVersion: FORMAT_VERSION, sequence, at: new Date().toISOString() };
    const stamped = RunEvent.parse({ ...stamp, ...event });
    // A write that fails may leave half a line, which the next one must mend.
    this.#sequence = undefined;
    fs.appendFileSync(this.#file, `${JSON.stringify(stamped)}\n`);
    this.#sequence = sequence + 1;
    return stamped;
  }

  /** Cuts off a line that a killed run left half written, and counts the whole ones. */
  #mend(): number {
    if (!fs.existsSync(this.#file)) return 0;
    const bytes = fs.readFileSync(this.#file);
    fs.truncateSync(this.#file, bytes.lastIndexOf('\n') + 1);
    return bytes.toString().split('\n').length - 1;
  }
}
