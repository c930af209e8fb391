// A tree's files, as git prints them.
import { entriesOf } from './git.ts';

export interface Entry {
  mode: string;
  id: string;
}

export type Entries = ReadonlyMap<string, Entry>;

/** From the output of `git ls-tree -r -z`. */
export function parseTree(output: string): Entries {
  return new Map(
    entriesOf(output).map((row) => {
      const tab = row.indexOf('\t');
      return [row.slice(tab + 1), { mode: row.slice(0, 6), id: row.slice(row.lastIndexOf(' ', tab) + 1, tab) }];
    }),
  );
}

export const DELETED_MODE = '000000';

/** Each path in the output of `git diff-tree -z`, with what it has become. */
export function differences(output: string): [string, Entry][] {
  const rows = entriesOf(output);
  return Array.from({ length: rows.length / 2 }, (_, index) => {
    const [, mode = '', , id = ''] = rows[2 * index]?.split(' ') ?? [];
    return [rows[2 * index + 1] ?? '', { mode, id }];
  });
}

/** `before`, with the output of `git diff-tree -r -z` applied. */
export function changed(before: Entries, output: string): Entries {
  if (!output) return before;
  const after = new Map(before);
  let hasNew = false;
  for (const [file, entry] of differences(output)) {
    hasNew ||= !before.has(file);
    if (entry.mode === DELETED_MODE) after.delete(file);
    else after.set(file, entry);
  }
  return hasNew ? new Map([...after].sort(([a], [b]) => (a < b ? -1 : 1))) : after;
}
