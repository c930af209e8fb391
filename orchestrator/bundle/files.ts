import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { FORMAT_VERSION } from '../contracts/common.ts';
import { messageOf, OperatorError } from '../contracts/errors.ts';

export const REQUEST_FILE = 'request.json';
export const EVENTS_FILE = 'events.jsonl';
export const receiptFile = (id: string): string => `receipts/${id}.json`;
export const witnessFile = (receipt: string): string => `witnesses/${receipt}.diff`;

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The absolute path of a bundle's file. Names come from stored data, so none may lead outside. */
export function inside(dir: string, relative: string): string {
  const file = path.resolve(dir, relative);
  if (!file.startsWith(dir + path.sep)) throw new Error(`${relative} is not a path inside the bundle ${dir}.`);
  return file;
}

/** Everything under a folder but the folders, by sorted relative path. Links are listed and never followed. */
export function listEntries(dir: string, prefix = ''): { name: string; regular: boolean }[] {
  return fs
    .readdirSync(path.join(dir, prefix), { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listEntries(dir, `${prefix}${entry.name}/`)
        : [{ name: prefix + entry.name, regular: entry.isFile() }],
    );
}

/** An entry beside a run, named `.RUN.KIND.NUMBER…`. */
export interface Mark {
  file: string;
  number: number;
}

export function marksOf(dir: string, kind: string): Mark[] {
  const [parent, prefix] = [path.dirname(dir), `.${path.basename(dir)}.${kind}.`];
  return fs
    .readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .map((name) => ({ file: path.join(parent, name), number: Number.parseInt(name.slice(prefix.length)) }));
}

export function readStored<T>(file: string, schema: z.ZodType<T>): T {
  try {
    const value: unknown = JSON.parse(fs.readFileSync(file, 'utf8'));
    refuseNewerFormat(file, value);
    return schema.parse(value);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new OperatorError(
      `${file} cannot be read (${detail.replace(/\s+/g, ' ')}).`,
      'Run `replayx verify` on its folder to see what is damaged.',
      { cause: error },
    );
  }
}

const NewerFormat = z.object({ formatVersion: z.int().gt(FORMAT_VERSION) });

export function refuseNewerFormat(file: string, value: unknown): void {
  const { data } = NewerFormat.safeParse(value);
  if (!data) return;
  throw new OperatorError(
    `${file} has formatVersion ${data.formatVersion}, and this ReplayX reads up to ${FORMAT_VERSION}.`,
    'Upgrade ReplayX to read it.',
  );
}
