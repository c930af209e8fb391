// What a server and a worker share.
import * as z from 'zod';
import { OperatorError } from '../contracts/errors.ts';
import type { ProjectOptions } from '../service/projects.ts';

export const WORKER_COMMAND: [string, string] = [process.argv[1] ?? '', 'execute-queued'];

export function whole(least: number, most: number): z.ZodType<number, string> {
  const error = `give a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).pipe(z.coerce.number<string>().min(least, error).max(most, error));
}

export interface ProjectFlags {
  repo?: string;
  project?: string[];
  incidents?: string[];
}

export const projectsOf = ({ repo = '.', project, incidents }: ProjectFlags): ProjectOptions[] =>
  project?.map(namedProject) ?? [{ dir: repo, incidents }];

/** Aborts when the process is asked to stop. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  return stop.signal;
}

function namedProject(text: string): ProjectOptions {
  const [, name, dir] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name && dir) return { name, dir };
  throw new OperatorError(`--project: "${text}" is not NAME=DIR.`, 'Write it as in --project shop=../shop.');
}
