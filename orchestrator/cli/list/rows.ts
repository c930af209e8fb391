// Loading the schemas takes longer than Node's own start, so rows are kept, and only a run that changed is read.
import fs from 'node:fs';
import { artifactsFolder, cacheFile } from '../../bundle/home.ts';
import { RUN_ID } from '../../contracts/run-id.ts';
import { load, save } from './kept.ts';
import type { Rows } from './kept.ts';
import type { Format } from './row.ts';

// A second change within one tick of the file system's clock leaves a file's time as it was.
const CLOCK_TICK_MILLISECONDS = 50;
/** Every file of this many runs is looked at in each call. For ten thousand runs that would take seconds. */
const CLOSELY_WATCHED = 100;
const IF_THERE = { throwIfNoEntry: false };

type Listed = Pick<Rows, 'ids' | 'rows'> & { hasOlder: boolean };

/** The rows of the newest runs, and whether there are older ones. */
export async function listRows(home: string, format: Format, most: number): Promise<Listed> {
  const [folder, file] = [artifactsFolder(home), cacheFile(home, `list-${format}`)];
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).sort().reverse() : [];
  if (names.length === 0) return { ids: [], rows: [], hasOlder: false };
  // Whether a run with a lock or a lease beside it is still running depends on more than its files.
  const claimed = new Set(names.filter((name) => name.startsWith('.')).map((name) => name.split('.')[1]));
  const before = load(file, folder);
  const sources = before?.sources ?? (await import('./row.ts')).SOURCES;
  const after: Rows = { folder, sources, ids: [], stamps: [], rows: [] };
  const settled = Date.now() - CLOCK_TICK_MILLISECONDS;
  let [at, hasNew, hasOlder] = [0, false, false];
  for (const id of names) {
    const [dir, isWatched] = [`${folder}/${id}`, after.ids.length < CLOSELY_WATCHED];
    const changed = RUN_ID.test(id) ? changedAt(dir, isWatched ? null : sources) : null;
    if (changed === null) continue;
    while ((before?.ids[at] ?? '') > id) at++;
    hasOlder = after.ids.length === most;
    if (hasOlder) break;
    const known = (before?.ids[at] === id && !claimed.has(id) && before.stamps[at]) || 0;
    const kept = changed <= known ? before?.rows[at] : undefined;
    after.ids.push(id);
    if (kept === undefined) {
      const stamp = isWatched ? changed : (changedAt(dir, null) ?? Infinity);
      const { state, row } = (await import('./row.ts')).readRow(dir, format);
      const lasts = state !== 'running' && state !== 'unreadable' && stamp < settled && !claimed.has(id);
      after.stamps.push(lasts ? stamp : null);
      after.rows.push(row);
      hasNew ||= lasts;
    } else {
      after.stamps.push(known);
      after.rows.push(kept);
    }
  }
  if (hasNew) save(file, hasOlder && before ? withRest(after, before, at) : after);
  else if (!hasOlder && after.ids.length !== before?.ids.length) save(file, after);
  return { ids: after.ids, rows: after.rows, hasOlder };
}

/** The rows that were not looked at stay for a later call, which checks them. */
const withRest = (newest: Rows, { ids, stamps, rows }: Rows, from: number): Rows => ({
  ...newest,
  ids: newest.ids.concat(ids.slice(from)),
  stamps: newest.stamps.concat(stamps.slice(from)),
  rows: newest.rows.concat(rows.slice(from)),
});

/** When a run's folder, or one of these files in it, last changed. With null, any file counts. No program can set that time back. */
function changedAt(dir: string, sources: string[] | null): number | null {
  const stats = fs.lstatSync(dir, IF_THERE);
  if (!stats?.isDirectory()) return null;
  let latest = stats.ctimeMs;
  try {
    for (const name of sources ?? namesIn(dir))
      latest = Math.max(latest, fs.lstatSync(`${dir}/${name}`, IF_THERE)?.ctimeMs ?? 0);
    return latest;
  } catch {
    // The run is then read, and its row says what is wrong.
    return Infinity;
  }
}

const namesIn = (dir: string): string[] =>
  fs
    .readdirSync(dir, { withFileTypes: true })
    .flatMap((entry) => [
      entry.name,
      ...(entry.isDirectory() ? namesIn(`${dir}/${entry.name}`).map((name) => `${entry.name}/${name}`) : []),
    ]);
