import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { OperatorError } from '../../contracts/errors.ts';
import { listed } from '../../text/display.ts';
import { isIgnored } from '../../workspace/project.ts';
import type { Project } from '../../workspace/project.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { COPY, leftOut, sectionsOf } from './sections.ts';
import type { Section } from './sections.ts';
import { targetsOf } from './targets.ts';

const MOST_NAMED = 5;

/** Any unified diff as git would have written it, with paths from the root, and the flags that apply it. */
export async function asGitPatch(
  { store, project }: Pick<Workspace, 'store' | 'project'>,
  base: string,
  diff: Buffer,
): Promise<{ patch: Buffer; flags: string[] }> {
  const encoding = isUtf8(diff) ? 'utf8' : 'latin1';
  const text = diff.toString(encoding);
  await refuseIncomplete(project, text);
  const [sections, files] = [sectionsOf(text), await store.files(base)];
  const targets = await targetsOf(sections, { project, files, texts: (wanted) => store.texts(base, wanted) });
  const [entries, texts] = [await store.entries(base), await store.texts(base, targets)];
  const parts = sections.flatMap((section, at) => {
    const file = targets[at] ?? '';
    if (section.action === 'fills' && texts.get(file) && section.names.length === 1)
      throw new OperatorError(`patch: it adds ${file}, which HEAD already has.`, 'Make it against HEAD.');
    const old = section.action === 'fills' && !entries.has(file) ? '/dev/null' : quoted(`a/${file}`);
    const header = `--- ${old}\n+++ ${section.action === 'deletes' ? '/dev/null' : quoted(`b/${file}`)}\n`;
    return [Buffer.from(header), Buffer.from(hunksOf(section, texts.get(file) ?? ''), encoding)];
  });
  // Without this flag, git puts what `diff -U0` inserts at the end of the file.
  const hasContext = sections.some(({ hunks }) =>
    hunks.some(({ lines }) => lines.some((line) => /^(?: |$)/.test(line))),
  );
  const isWhole = sections.every(({ action }) => action !== 'changes');
  return { patch: Buffer.concat(parts), flags: hasContext || isWhole ? [] : ['--unidiff-zero'] };
}

/** The verdict would be about another change than its author made. */
async function refuseIncomplete(project: Project, text: string): Promise<void> {
  const missing: string[] = [];
  for (const file of leftOut(text)) {
    const name = path.posix.basename(file);
    const isLitter = name === '.git' || COPY.test(name);
    if (!isLitter && !(await isIgnored(project, name)) && !(await isIgnored(project, `${name}/`))) missing.push(file);
  }
  if (missing.length === 0) return;
  throw new OperatorError(
    `patch: it says that these differ, and does not hold them: ${listed(missing, MOST_NAMED)}.`,
    'Use `diff -ruN` for new and deleted files, or `git diff --binary HEAD` for binary ones.',
  );
}

const quoted = (name: string): string => (/["\\\t\n]/.test(name) ? JSON.stringify(name) : name);

function hunksOf({ hunks }: Section, target: string): string {
  // Saving a diff on Windows loses which of its lines ended so. The file still shows it.
  const end = target.includes('\r\n') && !/(?<!\r)\n/.test(target) ? '\r' : '';
  const hasEnds = hunks.some(({ lines }) => lines.some((line) => line.endsWith('\r')));
  const range = (start: number, count: number) => `${count === 0 ? start - 1 : start},${count}`;
  return hunks
    .flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n`,
      ...lines.map((line, at) => {
        const isUnended = line.startsWith('\\') || lines[at + 1]?.startsWith('\\');
        return `${line || ' '}${hasEnds || isUnended ? '' : end}\n`;
      }),
    ])
    .join('');
}
