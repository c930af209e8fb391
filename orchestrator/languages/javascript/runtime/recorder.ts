import { openSync, writeSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
import type { ProbeRecord } from '../../../workspace/records.ts';

/** Those in the product's code have no underscore, by which a minifier picks the properties to rename. */
export interface CoverageHooks {
  rxHit: (id: number, isInFormatter?: 1) => void;
  /** A module begins or ceases to load. */
  rxLoad: (step: 1 | -1) => void;
  __rxTest: (failed: boolean, title?: number, context?: unknown) => void;
  /** An assertion has returned this. */
  __rxPassed: <T>(result: T) => T;
}

/** What instrumented files and the trial runner call. They live on `process`, which jest hands on to its sandboxes. */
export interface Hooks extends CoverageHooks {
  __rxReached: (site: number) => number;
  __rxSaw: <T>(site: number, value: T) => T;
  __rxHeld: (site: number, result: unknown) => unknown;
  __rxAct: (site: number, values: unknown[]) => unknown[];
  __rxRealm: (realm: object) => void;
  __rxLoop: () => void;
  __rxTrial: Trial;
}

export interface Trial {
  write: (record: ProbeRecord) => void;
  /** Ids already recorded for the current test or trial. */
  readonly seen: Set<number>;
  loops: number;
  mostLoops: number;
  /** Set between a trial's end and the next one's start, while its leftovers run. */
  muted: boolean;
}

export const ROOT = `${process.env.REPLAYX_ROOT}/`;

export const isProjectFile = (file: string, root = ROOT): boolean =>
  file.startsWith(root) && !file.includes('/node_modules/', root.length - 1);

const { stringify } = JSON;
const name = `${process.env.REPLAYX_RECORDS ?? process.env.REPLAYX_READS}/${String(process.pid).padStart(8, '0')}-${threadId}.jsonl`;
let file: number | undefined;

/** Each record is written at once, so a crash or a kill loses none. */
export function write(record: ProbeRecord): void {
  file ??= openSync(name, 'a');
  writeSync(file, `${record.type === 'hit' ? record.id : stringify(record)}\n`);
}
