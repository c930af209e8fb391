import { openSync, writeSync } from 'node:fs';
import path from 'node:path';
import type { ReportRecord } from './records.ts';

/** Names the folder for reports. A runner removes it, so that runners which its tests start stay silent. */
export const FOLDER_VARIABLE = 'REPLAYX_REPORTS';
/** Holds the command's NODE_OPTIONS while a probe that starts a runner does without them. */
export const HELD_OPTIONS = 'REPLAYX_HELD_OPTIONS';
/** The name of an entry that stands for a whole file. */
export const WHOLE_FILE = '(file)';

export type Log = (record: ReportRecord) => void;

// Taken now, because tests replace these with fakes.
const [open, write, stringify, now] = [openSync, writeSync, JSON.stringify, Date.now];

/** Takes the report folder out of the environment. Undefined inside another runner. */
export function claimFolder(): string | undefined {
  const folder = process.env[FOLDER_VARIABLE];
  delete process.env[FOLDER_VARIABLE];
  return folder;
}

/** Writes each record at once, so that a process which dies leaves what it knew. */
export function openLog(folder: string | undefined): Log {
  if (folder === undefined) return () => {};
  const file = path.join(folder, `${now()}-${process.pid}.jsonl`);
  let descriptor: number | undefined;
  let broken = false;
  return (record) => {
    if (broken) return;
    try {
      descriptor ??= open(file, 'a');
      write(descriptor, `${stringify(record)}\n`);
    } catch {
      // The command must not fail for our sake. With no end record, the report reads as incomplete or absent.
      broken = true;
    }
  };
}

/** The message and stack of whatever a test threw. */
export function errorText(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const message = 'message' in error && typeof error.message === 'string' ? error.message : '';
  const stack = 'stack' in error && typeof error.stack === 'string' ? error.stack : '';
  return stack.includes(message) ? stack : `${message}\n${stack}`;
}

/** Node and pytest both split their variable at spaces, and both read this form. */
export const quoteOption = (file: string): string => `"${file.replaceAll(/["\\]/g, '\\$&')}"`;
