// The code that a worker would otherwise spend its first call reading.
import path from 'node:path';
import type { Location } from '../contracts/common.ts';
import { listed } from '../text/display.ts';
import type { Workspace } from '../workspace/workspace.ts';

const LINES_AROUND = 25;
const [MOST_FOLDERS, MOST_FILES_A_FOLDER] = [14, 12];

/** The code at `places`, best first, in about `most` characters. A small file is shown whole. */
export async function codeAt({ store }: Workspace, tree: string, places: Location[], most: number): Promise<string> {
  const texts = await store.texts(
    tree,
    places.map(({ file }) => file),
  );
  const shown = new Map<string, { rows: string[]; lines: Set<number> }>();
  let left = most;
  for (const { file, line } of places) {
    const text = texts.get(file)?.trimEnd();
    if (!text) continue;
    const part = shown.get(file) ?? { rows: text.split('\n'), lines: new Set<number>() };
    const isWhole = text.length <= most / 2;
    const wanted = [...part.rows.keys()].filter(
      (index) => !part.lines.has(index) && (isWhole || Math.abs(index + 1 - line) <= LINES_AROUND),
    );
    const size = wanted.reduce((sum, index) => sum + (part.rows[index]?.length ?? 0) + 1, 0);
    if (size > left) continue;
    left -= size;
    for (const index of wanted) part.lines.add(index);
    shown.set(file, part);
  }
  return [...shown].flatMap(([file, { rows, lines }]) => excerpts(file, rows, lines)).join('\n');
}

function excerpts(file: string, rows: string[], lines: Set<number>): string[] {
  const heading = (index: number) => `==> ${file}${lines.size < rows.length ? `, from line ${index + 1}` : ''} <==`;
  return rows.flatMap((row, index) => (lines.has(index) ? (lines.has(index - 1) ? row : [heading(index), row]) : []));
}

/** One line a folder: those in `near`, then the shallowest. */
export function fileListing(files: string[], near: string[]): string {
  const byFolder = new Map<string, string[]>();
  for (const { dir, base } of files.filter((file) => !file.startsWith('.')).map((file) => path.parse(file))) {
    const names = byFolder.get(dir || '.') ?? [];
    byFolder.set(dir || '.', names);
    names.push(base);
  }
  const rank = (folder: string) =>
    near.includes(folder) ? 0 : folder.split('/').length - Number(/\btest/.test(folder)) / 2;
  const lines = [...byFolder]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([folder, names]) => `${folder}/: ${listed(names, MOST_FILES_A_FOLDER)}`);
  const rest = lines.length - MOST_FOLDERS;
  return [...lines.slice(0, MOST_FOLDERS), ...(rest > 0 ? [`and ${rest} more folders`] : [])].join('\n');
}

export const topsOf = (files: string[]): Location[] => files.map((file) => ({ file, line: 1 }));
