import path from 'node:path';
import { listed } from '../../text/display.ts';
import { addedText, removedText } from '../code-change.ts';
import { doubt, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview } from '../review.ts';

/** Shorter lines, such as `return result;`, stand everywhere. */
const LEAST_CHARACTERS = 30;
const MOST_LINES = 20;
const MOST_COPIES = 4;

/** A line that the patch replaces still stands, to the letter, somewhere else. */
export async function unpatchedCopies({
  subject,
  code,
  codeTree,
}: Pick<ReproReview, 'subject' | 'code' | 'codeTree'>): Promise<Finding> {
  const replaced = code.flatMap((change) => {
    const [{ file, after }, added] = [change, addedText(change)];
    const lines = removedText(change)
      .split('\n')
      .map((line) => line.trim());
    return lines
      .filter(
        (line) =>
          after.text &&
          line.length >= LEAST_CHARACTERS &&
          !added.includes(line) &&
          !/^(\/\/|\/?\*|#|import |from )|require\(/.test(line),
      )
      .map((line) => ({ file, line }));
  });
  if (replaced.length === 0) return NOTHING;

  const wanted = replaced.slice(0, MOST_LINES);
  const { stdout } = await subject.workspace.store.tryGit([
    'grep',
    '-nzIF',
    ...wanted.flatMap(({ line }) => ['-e', line]),
    codeTree,
  ]);
  const places = stdout
    .toString()
    .split('\n')
    .flatMap((row) => {
      const [file = '', number, text = ''] = row.slice(codeTree.length + 1).split('\0');
      const isCopy = wanted.some(
        (original) => original.line === text.trim() && path.extname(original.file) === path.extname(file),
      );
      return isCopy && !subject.checks.has(file) && !/(^|\/)(dist|build|vendor)\//.test(file)
        ? `${file}:${number}`
        : [];
    });
  return places.length > 0 && places.length <= MOST_COPIES
    ? doubt(`A line that the patch replaces also stands, unpatched, at ${listed(places, MOST_COPIES)}.`)
    : NOTHING;
}
