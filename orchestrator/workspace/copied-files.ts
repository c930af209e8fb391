import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { isWithin } from '../util/paths.ts';
import type { Copy } from './copy.ts';
import type { Entries } from './entries.ts';
import type { Project } from './project.ts';

/** The files that `copy` names, by path from the root. What git tracks in a named folder comes from the tree. */
export function readCopiedFiles(project: Project, names: string[], tracked: Entries): Map<string, Buffer> {
  const filesIn = (folder: string): string[] =>
    fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.name === '.git' || tracked.has(path.relative(project.root, file))) return [];
      if (entry.isDirectory()) return filesIn(file);
      return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? [file] : [];
    });
  const files = names.flatMap((name) => {
    const file = path.resolve(project.dir, name);
    const stats = isWithin(project.root, file) ? fs.statSync(file, { throwIfNoEntry: false }) : undefined;
    if (stats?.isDirectory()) return filesIn(file);
    if (stats?.isFile()) return [file];
    throw new OperatorError(
      `replayx.yaml, copy: ${name} is not a file or a folder in the repository.`,
      'Create it or remove the entry.',
    );
  });
  return new Map(files.map((file) => [path.relative(project.root, file), fs.readFileSync(file)]));
}

/** A copied program must still start. */
export function keepExecutable({ root }: Project, files: ReadonlyMap<string, Buffer>, copy: Copy): void {
  for (const file of files.keys()) {
    const mode = fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.mode ?? 0;
    if (mode & 0o100) fs.chmodSync(copy.fileInside(file), 0o755);
  }
}
