// The file that keeps rows between calls: a line of JSON, and then the rows as they are printed.
import fs from 'node:fs';
import path from 'node:path';
import { makePrivateFolder } from '../../bundle/home.ts';
import { hasCode, messageOf } from '../../contracts/errors.ts';
import { note } from '../terminal.ts';

/** A list for each column, newest run first, since ten thousand objects take longer to read. */
export interface Rows {
  /** The folder of the runs, and the files in each that a row depends on. */
  folder: string;
  sources: string[];
  ids: string[];
  /** Null for a row that may change at any time. */
  stamps: (number | null)[];
  rows: string[];
}

/** Null when there are none for `folder`. A file that is half written is made again, like one that is missing. */
export function load(file: string, folder: string): Rows | null {
  try {
    const [head = '', ...rows] = fs.readFileSync(file, 'utf8').split('\n');
    const kept = JSON.parse(head) as Omit<Rows, 'rows'>;
    return rows.pop() === '' && kept.folder === folder && kept.ids.length === rows.length ? { ...kept, rows } : null;
  } catch (error) {
    if (error instanceof SyntaxError || hasCode(error, 'ENOENT')) return null;
    throw error;
  }
}

export function save(file: string, { rows, ...head }: Rows): void {
  // Two calls at once must not mix their lines.
  const draft = `${file}.${process.pid}`;
  try {
    makePrivateFolder(path.dirname(file));
    fs.writeFileSync(draft, `${[JSON.stringify(head), ...rows].join('\n')}\n`);
    fs.renameSync(draft, file);
  } catch (error) {
    note(`The list could not be kept for next time: ${messageOf(error)}`);
  }
}
