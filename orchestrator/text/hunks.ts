import { createTwoFilesPatch, diffArrays, FILE_HEADERS_ONLY } from 'diff';
import type { Edit } from '../contracts/theory.ts';
import type { Text } from './text.ts';

/** Lines `from` up to `to` of the first text (counted from 1) became lines `newFrom` up to `newTo` of the second. */
export interface Hunk {
  from: number;
  to: number;
  newFrom: number;
  newTo: number;
}

/** A changed file that is not a check. A file that is absent or binary has an empty text. */
export interface CodeChange {
  file: string;
  before: Text;
  after: Text;
  hunks: Hunk[];
}

/** A rewrite of a whole file is one hunk: telling its parts apart takes quadratic time and says nothing. */
const MOST_CHANGED_LINES = 3000;

export function hunksBetween(before: string, after: string): Hunk[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, now, { maxEditLength: MOST_CHANGED_LINES });
  if (!parts) return [{ from: 1, to: old.length + 1, newFrom: 1, newTo: now.length + 1 }];
  const hunks: Hunk[] = [];
  let [line, newLine] = [1, 1];
  for (const { added, removed, count } of parts) {
    const last = hunks.at(-1);
    const hunk =
      last?.to === line && last.newTo === newLine ? last : { from: line, to: line, newFrom: newLine, newTo: newLine };
    if (!added) line += count;
    if (!removed) newLine += count;
    if (!added && !removed) continue;
    Object.assign(hunk, { to: line, newTo: newLine });
    if (hunk !== last) hunks.push(hunk);
  }
  return hunks;
}

/** The edit of `before` that makes this hunk's change. */
export const editOf = (hunk: Hunk, before: Text, after: Text): Edit =>
  before.replace(
    { start: before.startOf(hunk.from), end: before.startOf(hunk.to) },
    after.text.slice(after.startOf(hunk.newFrom), after.startOf(hunk.newTo)),
  );

/** The edit of `after` that takes this hunk back. */
export const undoOf = ({ from, to, newFrom, newTo }: Hunk, before: Text, after: Text): Edit =>
  editOf({ from: newFrom, to: newTo, newFrom: from, newTo: to }, after, before);

export const unifiedDiff = (file: string, before: string | undefined, after: string): string =>
  createTwoFilesPatch(
    before === undefined ? '/dev/null' : `a/${file}`,
    `b/${file}`,
    before ?? '',
    after,
    undefined,
    undefined,
    { context: 2, headerOptions: FILE_HEADERS_ONLY },
  );

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
