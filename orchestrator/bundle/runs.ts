import fs from 'node:fs';
import path from 'node:path';
import type { Summary } from '../contracts/artifacts.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Request } from '../contracts/request.ts';
import { Bundle } from './bundle.ts';
import { artifactsFolder, runFolders } from './home.ts';
import { isLocked } from './lock.ts';
import { isWithWorkers } from './lease.ts';

export type RunState = { runId: string; dir: string } & (
  | { state: 'finished'; request: Request; summary: Summary }
  | { state: 'running' | 'interrupted'; request: Request }
  | { state: 'unreadable'; error: OperatorError }
);

/** Where a run stands. A damaged folder is a state too, so that it does not hide the others. */
export function runState(dir: string): RunState {
  const place = { runId: path.basename(dir), dir };
  try {
    const bundle = Bundle.open(dir);
    const { request } = bundle;
    if (!bundle.sealed)
      return { ...place, state: isLocked(dir) || isWithWorkers(dir) ? 'running' : 'interrupted', request };
    const summary = bundle.dataOf('postmortem')?.summary;
    if (summary) return { ...place, state: 'finished', request, summary };
    throw new OperatorError(`${dir} has no summary.`, 'Run `replayx verify` on it to see what is damaged.');
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    return { ...place, state: 'unreadable', error };
  }
}

/** The folder of the run that `name` means: a run id, "last", an incident's newest run, or a unique start of an id. */
export function findRun(home: string, name: string): string {
  const folders = runFolders(home);
  const named =
    (name === 'last' ? folders[0] : folders.find((dir) => path.basename(dir) === name)) ??
    folders.find((dir) => incidentIdOf(runState(dir)) === name);
  if (named) return named;
  const [match, ...others] = folders.filter((dir) => name !== '' && path.basename(dir).startsWith(name));
  if (!match) {
    throw new OperatorError(`run: nothing in ${artifactsFolder(home)} matches "${name}".`, 'See `replayx list`.');
  }
  if (others.length === 0) return match;
  throw new OperatorError(`run: ${others.length + 1} runs start with "${name}".`, 'Give more of the id.');
}

/** As `findRun`, and also takes a bundle's folder, wherever it is. */
export function findBundle(home: string, name: string): string {
  const isFolder = fs.statSync(name, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? path.resolve(name) : findRun(home, name);
}

const incidentIdOf = (run: RunState): string | null => (run.state === 'unreadable' ? null : run.request.incident.id);
