// A patch's changes to what the code does, cut as small as they can be taken back one by one.
import { isAside, isManifest, isProgramText, isProse } from '../checks/files/names.ts';
import { Source } from '../languages/javascript/syntax/source.ts';
import type { CodeChange, Hunk } from '../text/hunks.ts';
import type { Text } from '../text/text.ts';
import { memoizeWeak } from '../util/memoize.ts';

const COMMENT = /^\s*(\/\/|\/\*|\*( |\/|$)|#(?![[\w]))/;
const IMPORT = /^\s*(import\b|from \S+ import\b|use [\w:]+|#include\b|(const|let|var) [^=]+= require\()/;
const DECLARES = /^\s*(?:export )?(?:async )?(?:const|let|var|function|class|def|func|fn) (\w+)|^\s*(\w+) :?= /;
const DOCUMENT = /\.(txt|d\.[cm]?ts|pyi)$|(^|\/)(change(log|s)|history|news|authors|licen[cs]e|readme)[^/]*$/i;
const MOST_PAIRED_LINES = 40;

export interface SmallEdit extends Hunk {
  change: CodeChange;
  removed: string;
  added: string;
}

export const isComment = (line: string): boolean => COMMENT.test(line);
export const isCodeLine = (line: string): boolean => /\w/.test(line) && !isComment(line);

/** Without comments, documents, types, imports, layout, and new names that the other edits use. `local` is a path from the project. */
export function editsIn(code: CodeChange[], local: (file: string) => string): SmallEdit[] {
  const edits = code
    .filter(({ file, before, after }) => before.text && after.text && !isBesideCode(local(file)))
    .flatMap((change) =>
      change.hunks
        .flatMap((hunk) => piecesOf(change, hunk))
        .map((hunk) => ({
          ...hunk,
          change,
          removed: linesOf(change.before, hunk.from, hunk.to).join('\n'),
          added: linesOf(change.after, hunk.newFrom, hunk.newTo).join('\n'),
        })),
    )
    .filter(
      ({ change: { before, after }, from, to, newFrom, newTo }) =>
        doneBy(before, from, to) !== doneBy(after, newFrom, newTo),
    );
  return edits.filter((edit) => !servesOthers(edit, edits));
}

const isBesideCode = (file: string): boolean =>
  isProse(file) ||
  isManifest(file) ||
  isAside(file) ||
  (DOCUMENT.test(file) && (!isProgramText(file) || /\.d\./.test(file)));

const linesOf = (text: Text, from: number, to: number): string[] =>
  Array.from({ length: to - from }, (_, index) => text.line(from + index));

/** What these lines do, in a form that layout does not change. Outside JavaScript, indentation may be more than layout. */
function doneBy(text: Text, from: number, to: number): string {
  const idle = idleLinesOf(text);
  return linesOf(text, from, to)
    .filter((line, index) => line.trim() && !COMMENT.test(line) && !IMPORT.test(line) && !idle.has(from + index))
    .map((line) => (text instanceof Source ? line.trim() : line.replace(/^\s+/, (indent) => '>'.repeat(indent.length))))
    .map((line) => line.replace(/\s(\/\/|#) [^'"`]*$/, ''))
    .join('')
    .replaceAll(/['`]/g, '"')
    .replaceAll(/[\s;]|,(?=\s*([)\]}]|$))/g, '');
}

/** The lines of types, of long imports and of long comments. */
const idleLinesOf = memoizeWeak((text: Text): Set<number> => {
  const comments = [...text.text.matchAll(/^[ \t]*(\/\*[^]*?\*\/|r?"""[^]*?"""|from \S+ import \([^)]*\))[ \t\r]*$/gm)];
  const spans = [
    ...comments.map(({ index, 0: { length } }) => ({ start: index, end: index + length })),
    ...(text instanceof Source
      ? text.all('ImportDeclaration', 'TSInterfaceDeclaration', 'TSTypeAliasDeclaration')
      : []),
  ];
  return new Set(
    spans.flatMap(({ start, end }) => {
      const first = text.lineOf(start);
      return Array.from({ length: text.lineOf(end) - first + 1 }, (_, index) => first + index);
    }),
  );
});

/** A line that became one like it is a piece, and so is each statement that is only added. */
function piecesOf({ before, after }: CodeChange, hunk: Hunk): Hunk[] {
  const { to, newTo } = hunk;
  if (to - hunk.from > MOST_PAIRED_LINES || newTo - hunk.newFrom > MOST_PAIRED_LINES) return [hunk];
  if (doneBy(before, hunk.from, to) === doneBy(after, hunk.newFrom, newTo)) return [];
  const pieces: Hunk[] = [];
  let { from, newFrom } = hunk;
  const gapUpTo = (old: number, now: number) =>
    old === from
      ? statementsIn(after, { from, to: old, newFrom, newTo: now })
      : [{ from, to: old, newFrom, newTo: now }];
  for (let now = newFrom; now < newTo; now++) {
    const old = from + linesOf(before, from, to).findIndex((line) => areAlike(line, after.line(now)));
    if (old < from) continue;
    pieces.push(...gapUpTo(old, now), { from: old, to: old + 1, newFrom: now, newTo: now + 1 });
    [from, newFrom] = [old + 1, now + 1];
  }
  return balanced(before, after, [...pieces, ...gapUpTo(to, newTo)]);
}

/** A piece that opens a bracket is one with those up to where that closes. */
function balanced(before: Text, after: Text, pieces: Hunk[]): Hunk[] {
  const joined: Hunk[] = [];
  const isOpen = ({ from, to, newFrom, newTo }: Hunk) =>
    depthOf(linesOf(before, from, to).join()) !== depthOf(linesOf(after, newFrom, newTo).join());
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last && isOpen(last)) Object.assign(last, { to: piece.to, newTo: piece.newTo });
    else joined.push({ ...piece });
  }
  return joined;
}

const depthOf = (line: string): number => line.split(/[([{]/).length - line.split(/[)\]}]/).length;

function areAlike(one: string, other: string): boolean {
  const [first = [], second = []] = [one, other].map((line) => line.match(/\w+/g) ?? ([] as string[]));
  const shared = first.filter((word) => second.includes(word)).length;
  return shared > 0 && first[0] === second[0] && 2 * shared >= first.length && depthOf(one) === depthOf(other);
}

function statementsIn(text: Text, { from, newFrom, newTo }: Hunk): Hunk[] {
  const pieces: Hunk[] = [];
  let [depth, indent, isDecorated] = [0, Infinity, false];
  for (let at = newFrom; at < newTo; at++) {
    const [line, last] = [text.line(at), pieces.at(-1)];
    const starts =
      depth === 0 &&
      !isDecorated &&
      /^\s*(?!(else|elif|except|catch|finally|end)\b)[\w@]/.test(line) &&
      line.search(/\S/) <= indent;
    if (starts || !last) pieces.push({ from, to: from, newFrom: at, newTo: at + 1 });
    else last.newTo = at + 1;
    if (starts) indent = line.search(/\S/);
    depth += depthOf(line);
    isDecorated = /^\s*@/.test(line);
  }
  return pieces;
}

function servesOthers(edit: SmallEdit, all: SmallEdit[]): boolean {
  const name = DECLARES.exec(edit.added)?.slice(1).find(Boolean);
  if (!name || edit.removed) return false;
  const word = new RegExp(`\\b${name}\\b`);
  return !word.test(edit.change.before.text) && all.some((other) => other !== edit && word.test(other.added));
}
