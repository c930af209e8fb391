import { parsePatch } from 'diff';
import type { StructuredPatch, StructuredPatchHunk } from 'diff';
import { messageOf } from '../../orchestrator/contracts/errors.ts';
import { piecesOf } from './format.ts';

interface CodeRow {
  kind: '+' | '-' | ' ';
  file: string;
  /** Null on the rest of a very long line. */
  line: number | null;
  text: string;
  /** The line on the other side that this one replaces, or is replaced by. */
  counterpart?: string;
}
export type DiffRow = CodeRow | { kind: 'file'; file: string; notes: string[] } | { kind: 'gap'; text: string };

/** A diff as the rows that show it. A removed line has its old number, and the others their new one. */
export function diffRows(diff: string): DiffRow[] {
  let patches: StructuredPatch[];
  try {
    // The parser knows a binary file only by the line that git prints when it leaves the content out.
    patches = parsePatch(diff.replaceAll('\nGIT binary patch\n', '\nBinary files differ\n'));
  } catch (error) {
    // The file of a damaged run may hold anything, and the rest of its page must still show.
    return [{ kind: 'gap', text: `This diff is damaged: ${messageOf(error)}.` }];
  }
  return patches.flatMap((patch): DiffRow[] => {
    const file = pathOf(patch.newFileName === '/dev/null' ? patch.oldFileName : patch.newFileName);
    const hunks = patch.hunks.flatMap((hunk): DiffRow[] => [{ kind: 'gap', text: '⋯' }, ...hunkRows(file, hunk)]);
    return [{ kind: 'file', file, notes: notesOf(patch) }, ...hunks.slice(1)];
  });
}

function hunkRows(file: string, { oldStart, newStart, lines }: StructuredPatchHunk): DiffRow[] {
  let [before, after] = [oldStart, newStart];
  const counterparts = counterpartsOf(lines);
  return lines.flatMap((whole, index): DiffRow[] => {
    const [kind = ' ', rest] = [whole[0], whole.slice(1)];
    if (kind !== '+' && kind !== '-' && kind !== ' ') return [{ kind: 'gap', text: rest }];
    const line = kind === '-' ? before++ : after++;
    if (kind === ' ') before++;
    const counterpart = counterparts.get(index)?.slice(1);
    return piecesOf(rest).map((text, piece) => ({ kind, file, line: piece === 0 ? line : null, text, counterpart }));
  });
}

/** Where some lines give way to as many others, each is paired with the one in its place. */
function counterpartsOf(lines: string[]): Map<number, string | undefined> {
  const counterparts = new Map<number, string | undefined>();
  const signs = lines.map((line) => line[0] ?? ' ').join('');
  for (const { 1: removed = '', 2: added = '', index } of signs.matchAll(/(-+)(\+*)/g)) {
    for (let at = index; removed.length === added.length && at < index + removed.length; at++) {
      counterparts.set(at, lines[at + added.length]).set(at + added.length, lines[at]);
    }
  }
  return counterparts;
}

const pathOf = (name = ''): string => name.replace(/^[ab]\//, '');

/** What a patch does to a file that no line shows. */
function notesOf({ isCreate, isDelete, isRename, isCopy, isBinary, oldFileName, newMode }: StructuredPatch): string[] {
  return [
    isCreate && 'new file',
    isDelete && 'deleted',
    isRename && `renamed from ${pathOf(oldFileName)}`,
    isCopy && `copied from ${pathOf(oldFileName)}`,
    isBinary && 'binary, not shown',
    newMode && !(isCreate && newMode === '100644') && `mode ${newMode}`,
  ].filter((note) => typeof note === 'string');
}
