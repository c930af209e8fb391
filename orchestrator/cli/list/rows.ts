// Loading the schemas takes longer than Node's own start, so the rows of sealed runs are kept and only new runs are read.
import fs from 'node:fs';
import path from 'node:path';
import { cacheFile, makePrivateFolder, runFolders } from '../../bundle/home.ts';
import { hasCode, messageOf } from '../../contracts/errors.ts';
import { note } from '../terminal.ts';
import type { Row } from './row.ts';

type Kept = Map<string, Row & { stamp: string }>;

/** Each run's row by its folder, newest first. */
export async function listRows(home: string): Promise<Map<string, Row>> {
  const file = cacheFile(home, 'list.json');
  const [before, rows] = [load(file), new Map<string, Row>()];
  const after: Kept = new Map();
  let hasNew = false;
  for (const dir of runFolders(home)) {
    const kept = before.get(dir);
    const isCurrent = kept !== undefined && kept.stamp === stampOf(kept);
    const row = isCurrent ? kept : (await import('./row.ts')).readRow(dir);
    rows.set(dir, row);
    if (row.sources) after.set(dir, isCurrent ? kept : { ...row, stamp: stampOf(row) });
    hasNew ||= !isCurrent && after.has(dir);
  }
  if (hasNew || after.size !== before.size) save(file, after);
  return rows;
}

const stampOf = ({ sources = [] }: Row): string =>
  sources.map((file) => fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs).join();

function load(file: string): Kept {
  try {
    return new Map(JSON.parse(fs.readFileSync(file, 'utf8')) as Kept);
  } catch (error) {
    // Half written, it is made again like one that is missing.
    if (error instanceof SyntaxError || hasCode(error, 'ENOENT')) return new Map();
    throw error;
  }
}

function save(file: string, rows: Kept): void {
  try {
    makePrivateFolder(path.dirname(file));
    fs.writeFileSync(file, JSON.stringify([...rows]));
  } catch (error) {
    note(`The list could not be kept for next time: ${messageOf(error)}`);
  }
}
