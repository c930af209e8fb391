import fs from 'node:fs';
import path from 'node:path';
import { listEntries } from '../../orchestrator/bundle/files.ts';

/** The files under a folder whose name or content matches. */
export const filesWith = (dir: string, pattern: RegExp): string[] =>
  listEntries(dir)
    .filter(({ name, regular }) => regular && pattern.test(name + fs.readFileSync(path.join(dir, name), 'utf8')))
    .map(({ name }) => name);
