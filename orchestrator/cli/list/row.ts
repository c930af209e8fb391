import { REQUEST_FILE } from '../../bundle/files.ts';
import { runState } from '../../bundle/runs.ts';
import type { RunState } from '../../bundle/runs.ts';
import { artifactFile } from '../../contracts/artifacts.ts';
import { visible } from '../../text/display.ts';
import { shortResult } from '../result.ts';
import { oneLine } from '../terminal.ts';

/** The files of a run that its row is read from. */
export const SOURCES = [REQUEST_FILE, artifactFile('postmortem')];

/** A row is one line, ready to print. In a table, a tab parts the result from the title. */
const FORMATS = { table: tableRow, json: (run: RunState) => visible(JSON.stringify(jsonOf(run))) };
export type Format = keyof typeof FORMATS;

export function readRow(dir: string, format: Format): { state: RunState['state']; row: string } {
  const run = runState(dir);
  return { state: run.state, row: FORMATS[format](run) };
}

function tableRow(run: RunState): string {
  const result = run.state === 'finished' ? shortResult(run.summary) : run.state;
  const title = run.state === 'unreadable' ? run.error.stop.cause : run.request.incident.title;
  return `${oneLine(result)}\t${oneLine(title)}`;
}

function jsonOf(run: RunState): object {
  const head = { runId: run.runId, state: run.state, bundle: run.dir, outcome: null };
  if (run.state === 'unreadable') return { ...head, error: run.error.stop };
  const { id, title } = run.request.incident;
  const known = { ...head, incidentId: id, title, repo: run.request.repo };
  if (run.state !== 'finished') return known;
  const { outcome, verdict, kind, reach, doubts, knownFailure } = run.summary;
  return { ...known, outcome, verdict, kind, reach, doubts, knownFailure };
}
