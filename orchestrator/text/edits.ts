import type { Edit } from '../contracts/theory.ts';

export function editsByFile(edits: readonly Edit[]): Map<string, Edit[]> {
  const byFile = new Map<string, Edit[]>();
  for (const edit of edits) {
    if (!byFile.has(edit.file)) byFile.set(edit.file, []);
    byFile.get(edit.file)?.push(edit);
  }
  return byFile;
}

/** Applies one file's edits, which must not overlap. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, position] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < position) throw new Error(`Two edits of ${edit.file} overlap at character ${edit.start}.`);
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}

/** The new text of each file that `edits` touch. A file that `texts` lacks is created. */
export const editedTexts = (texts: ReadonlyMap<string, string>, edits: readonly Edit[]): Map<string, string> =>
  new Map([...editsByFile(edits)].map(([file, fileEdits]) => [file, applyEdits(texts.get(file) ?? '', fileEdits)]));

/** `edits`, and those of `others` that do not overlap them. */
export const withRoomFor = (edits: Edit[], others: Edit[]): Edit[] => [
  ...others.filter((other) => !edits.some((edit) => overlap(edit, other))),
  ...edits,
];

export const overlap = (a: Edit, b: Edit): boolean => a.file === b.file && a.start < b.end && b.start < a.end;
