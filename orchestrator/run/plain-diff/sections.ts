import path from 'node:path';
import { parsePatch } from 'diff';
import type { StructuredPatch, StructuredPatchHunk } from 'diff';
import { messageOf, OperatorError } from '../../contracts/errors.ts';

/** What a diff does to one file. */
export interface Section {
  /** The paths that its header gives, the new one first. Either may be that of a copy. */
  names: string[];
  /** `fills` writes a file that was empty or absent: plain `diff` does not always say which. */
  action: 'changes' | 'fills' | 'deletes';
  hunks: StructuredPatchHunk[];
}

export const USE_GIT_DIFF = 'Make it with `git diff HEAD`, after `git add -N` for each new file.';
/** The ending of a copy that was kept, or edited, beside a file. */
export const COPY = /(?:\.(?:orig|original|bak|old|new|fixed|patched)|~)$/;

// `diff -N` dates a missing file at the epoch, in local time. Subversion says it in words.
const ABSENT = /^(?:1970-01-01|1969-12-31) |^(?:Thu Jan +0?1 .* 1970|Wed Dec 31 .* 1969)|\(nonexistent\)/;
// A tab that went through a terminal or a chat has become blanks.
const UNTABBED_DATE =
  / +(?=\d{4}-\d\d-\d\d \d\d:|\w{3} \w{3} +\d+ \d\d:|\((?:revision \d+|working copy|nonexistent)\))/;

export function sectionsOf(text: string): Section[] {
  // Blanks after the last line would count as one more line of context.
  const end = text.indexOf('\n', text.trimEnd().length);
  const files = parsed(end < 0 ? text : text.slice(0, end) + text.slice(end).replace(/[ \t]/g, ''));
  if (files.every(({ hunks }) => hunks.length === 0))
    throw new OperatorError('patch: it is not a unified diff.', 'Make it with `git diff HEAD` or `diff -u`.');
  return files.filter(({ hunks, index, newFileName }) => hunks.length > 0 || (index ?? newFileName)).map(sectionOf);
}

function parsed(text: string): StructuredPatch[] {
  try {
    return parsePatch(text);
  } catch (error) {
    throw new OperatorError(`patch: it is cut off or damaged (${messageOf(error)}).`, USE_GIT_DIFF, { cause: error });
  }
}

function sectionOf({ index, hunks, ...header }: StructuredPatch): Section {
  const [oldFileName, oldHeader = header.oldHeader ?? ''] = header.oldFileName?.split(UNTABBED_DATE) ?? [];
  const [newFileName, newHeader = header.newHeader ?? ''] = header.newFileName?.split(UNTABBED_DATE) ?? [];
  if (!oldFileName || !newFileName || hunks.length === 0) {
    const name = index ?? newFileName;
    throw new OperatorError(
      `patch: it ${name ? `names ${name} and holds no lines of it` : 'names no file'}.`,
      USE_GIT_DIFF,
    );
  }
  const given = [newFileName, oldFileName].filter((name) => !/^(?:\/dev\/null|nul)$/i.test(name));
  const hasPrefixes = /^a\/|^\/dev\/null$/.test(oldFileName) && /^b\/|^\/dev\/null$/.test(newFileName);
  const names = given.map((name) => path.posix.normalize(name.slice(hasPrefixes ? 2 : 0).replaceAll('\\', '/')));
  const isEmptied = hunks.every(({ newLines }) => newLines === 0);
  if (isEmptied && (!given.includes(newFileName) || ABSENT.test(newHeader))) return { names, action: 'deletes', hunks };
  const wasThere = COPY.test(oldFileName) && !ABSENT.test(oldHeader);
  const isFilled = !wasThere && hunks.every(({ oldStart, oldLines }) => oldStart === 1 && oldLines === 0);
  return { names, action: isFilled ? 'fills' : 'changes', hunks };
}

/** The files that differ, by the diff's own account, and whose lines it does not hold. */
export function leftOut(text: string): string[] {
  const notes = text.matchAll(/^(?:Only in (.+?): (.+)|Binary files? (?:.+ and )?(.+) (?:differ|has changed))$/gm);
  return Array.from(notes, ([, folder = '', name = '', binary]) => binary ?? path.posix.join(folder, name));
}
