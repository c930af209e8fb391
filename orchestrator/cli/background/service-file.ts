// The service's file, and how ReplayX tells its own from someone else's.
import fs from 'node:fs';
import { sha256 } from '../../contracts/digest.ts';
import { OperatorError } from '../../contracts/errors.ts';
import type { Job, Manager } from './managers/manager.ts';

const markOf = (manager: Manager, body: string): string =>
  `${manager.comment(`Written by \`replayx service install\`, which leaves an edited file alone. ${sha256(body).slice(0, 16)}`)}\n`;

export function textOf(manager: Manager, job: Job): string {
  const body = manager.write(job);
  return body + markOf(manager, body);
}

/** Null when there is no file. Throws for one that is not exactly as ReplayX wrote it. */
export function readOwn(manager: Manager): { text: string; job: Job } | null {
  const file = manager.file();
  const found = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!found) return null;
  const text = found.isFile() ? fs.readFileSync(file, 'utf8') : '';
  const body = text.slice(0, -markOf(manager, '').length);
  if (text !== body + markOf(manager, body)) throw notOurs(manager, file);
  return { text, job: manager.read(body) };
}

export const notOurs = ({ name }: Manager, file: string): OperatorError =>
  new OperatorError(
    `${file} was not written by \`replayx service install\`, or was edited since, so ReplayX leaves it alone.`,
    `Manage that service with ${name} itself. To let ReplayX write its own, stop it and move the file away.`,
  );
