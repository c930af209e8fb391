import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { parsePatch } from 'diff';
import type { Case, Edit } from './cases.ts';
import { writeFile } from './shell.ts';

/** An edit of a case, or a hunk of a release: `added` takes the place of `removed` lines from the 0-based `start`. */
type Change = Edit | Splice;
type Splice = { file: string; start: number; removed: number; added: string[] };

export function applyEdits(repo: string, changes: Change[]): void {
  const splices: Splice[] = [];
  for (const change of changes) {
    if ('remove' in change) fs.rmSync(path.join(repo, change.file));
    else if ('write' in change) writeFile(path.join(repo, change.file), change.write);
    else splices.push('start' in change ? change : toSplice(change));
  }
  // From the end, so that no edit moves the lines of the next.
  for (const { file, start, removed, added } of splices.sort((a, b) => b.start - a.start || b.removed - a.removed)) {
    const lines = readLines(repo, file);
    writeFile(path.join(repo, file), lines.toSpliced(start, removed, ...added).join('\n'));
  }
}

/** The fixed release's hunks that touch the named parts. A release holds other changes too, and they stay out. */
export async function upstreamEdits(parts: Case['fix'], repo: string, fixed: string): Promise<Change[]> {
  const changes: Change[] = [];
  for (const file of new Set(parts.map((part) => part.file))) {
    const ranges = parts.filter((part) => part.file === file).map((part) => part.lines);
    const fixedLines = readLines(fixed, file);
    if (!ranges.every((range) => range !== undefined)) {
      changes.push({ file, write: fixedLines.join('\n') });
      continue;
    }
    const sides = [repo, fixed].map((folder) => path.join(folder, file));
    const { stdout } = await execa('git', ['diff', '--no-index', '-U0', ...sides], {
      env: { GIT_CONFIG_GLOBAL: '/dev/null' },
      stripFinalNewline: false,
      reject: false,
    });
    for (const { oldStart, oldLines, newStart, newLines } of parsePatch(stdout).flatMap((patch) => patch.hunks)) {
      // An insertion touches the line before it.
      const [from, to] = oldLines > 0 ? [oldStart, oldStart + oldLines - 1] : [oldStart - 1, oldStart - 1];
      if (!ranges.some(([first, last]) => from <= last && to >= first)) continue;
      const added = fixedLines.slice(newStart - 1, newStart - 1 + newLines);
      changes.push({ file, start: oldStart - 1, removed: oldLines, added });
    }
  }
  return changes;
}

function toSplice(edit: Extract<Edit, { text: string }>): Splice {
  const added = edit.text === '' ? [] : [edit.text];
  if ('after' in edit) return { file: edit.file, start: edit.after, removed: 0, added };
  const [first, last] = edit.lines;
  return { file: edit.file, start: first - 1, removed: last - first + 1, added };
}

const readLines = (folder: string, file: string) => fs.readFileSync(path.join(folder, file), 'utf8').split('\n');
