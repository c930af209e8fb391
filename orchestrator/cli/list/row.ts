import path from 'node:path';
import { REQUEST_FILE } from '../../bundle/files.ts';
import { runState } from '../../bundle/runs.ts';
import { artifactFile } from '../../contracts/artifacts.ts';
import { shortResult } from '../result.ts';

/** A run as `list` prints it. */
export interface Row {
  result: string;
  title: string;
  json: object;
  /** What a finished run's row was read from. Any other row may change at any time. */
  sources?: string[];
}

export function readRow(dir: string): Row {
  const run = runState(dir);
  const head = { runId: run.runId, state: run.state, bundle: dir, outcome: null };
  if (run.state === 'unreadable')
    return { result: run.state, title: run.error.stop.cause, json: { ...head, error: run.error.stop } };
  const { id, title } = run.request.incident;
  const known = { ...head, incidentId: id, title, repo: run.request.repo };
  if (run.state !== 'finished') return { result: run.state, title, json: known };
  const { outcome, verdict, reach, doubts, knownFailure } = run.summary;
  return {
    result: shortResult(run.summary),
    title,
    json: { ...known, outcome, verdict, reach, doubts, knownFailure },
    sources: ['', REQUEST_FILE, artifactFile('postmortem')].map((name) => path.join(dir, name)),
  };
}
