import { isProgramText } from '../checks/files/names.ts';
import type { Location } from '../contracts/common.ts';
import { isComment } from '../proof/edits.ts';
import { hunksBetween } from '../text/hunks.ts';
import type { Store } from '../workspace/store.ts';

/** The lines of `before` that a change replaces or deletes, and the nearest line of code on each side of what it only inserts. */
export function faultyLines(before: string, after: string): number[] {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const holdsCode = (line: string) => line.trim() !== '' && !isComment(line);
  const code = old.flatMap((line, index) => (holdsCode(line) ? index + 1 : []));
  return hunksBetween(before, after).flatMap(({ from, to, newFrom, newTo }) => {
    const replaced = code.filter((line) => from <= line && line < to);
    if (replaced.length > 0 || !now.slice(newFrom - 1, newTo - 1).some(holdsCode)) return replaced;
    return [code.findLast((line) => line < from) ?? [], code.find((line) => line >= to) ?? []].flat();
  });
}

/** The place, from 1, of the first suspect that the fix changed. */
export async function rankOfFix(
  store: Store,
  trees: { buggy: string; fixed: string },
  suspects: Location[],
): Promise<number | null> {
  const files = (await store.changedFiles(trees.buggy, trees.fixed)).filter(isProgramText);
  const [before, after] = await Promise.all([store.texts(trees.buggy, files), store.texts(trees.fixed, files)]);
  const faulty = new Map([...before].map(([file, text]) => [file, faultyLines(text, after.get(file) ?? '')]));
  return suspects.findIndex(({ file, line }) => faulty.get(file)?.includes(line)) + 1 || null;
}
