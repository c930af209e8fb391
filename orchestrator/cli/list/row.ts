import { Bundle } from '../../bundle/bundle.ts';
import { listEntries, REQUEST_FILE } from '../../bundle/files.ts';
import { kindOf, patchNameOf } from '../../bundle/listing.ts';
import { describeProblem } from '../../bundle/problem.ts';
import type { Problem } from '../../bundle/problem.ts';
import { runState } from '../../bundle/runs.ts';
import type { RunState } from '../../bundle/runs.ts';
import { unlessUnreadable } from '../../bundle/unreadable.ts';
import { checkDigests, openSeal } from '../../bundle/verify-seal.ts';
import { artifactFile } from '../../contracts/artifacts.ts';
import type { Request } from '../../contracts/request.ts';
import { visible } from '../../text/display.ts';
import { shortResult } from '../result.ts';
import { oneLine } from '../terminal.ts';

/** The files of a run that its row is read from. */
export const SOURCES = [REQUEST_FILE, artifactFile('postmortem')];

type Listed = RunState | { state: 'damaged'; runId: string; dir: string; request: Request; problem: Problem };

/** A row is one line, ready to print. In a table, tabs part the result, the kind and the title. */
const FORMATS = { table: tableRow, json: (run: Listed) => visible(JSON.stringify(jsonOf(run))) };
export type Format = keyof typeof FORMATS;

export function readRow(dir: string, format: Format): { state: Listed['state']; row: string } {
  const stored = runState(dir);
  const problem = stored.state === 'finished' && damageIn(dir);
  const run: Listed = problem ? { ...stored, state: 'damaged', problem } : stored;
  return { state: run.state, row: FORMATS[format](run) };
}

/** The first file that is not as it was sealed. */
function damageIn(dir: string): Problem | undefined {
  const problems = unlessUnreadable(() => {
    const [seal, entries] = [openSeal(dir), listEntries(dir)];
    if ('text' in seal) return [seal];
    const irregular = entries.find(({ regular }) => !regular);
    if (irregular) return [{ file: irregular.name, text: 'is not a regular file' }];
    return checkDigests(
      dir,
      entries.map(({ name }) => name),
      seal.statement,
    );
  });
  return problems ? problems[0] : { file: dir, text: 'cannot be read' };
}

const patchNameIn = (run: Listed): string | null =>
  run.state !== 'unreadable' && run.request.submission
    ? unlessUnreadable(() => patchNameOf(Bundle.open(run.dir)))
    : null;

function tableRow(run: Listed): string {
  if (run.state === 'unreadable') return `${run.state}\t\t${oneLine(run.error.stop.cause)}`;
  const title = [run.request.incident.title, patchNameIn(run)].filter(Boolean).join(': ');
  const [result, kind] =
    run.state === 'finished'
      ? [shortResult(run.summary, { withKind: false }), kindOf(run.summary)]
      : [run.state === 'damaged' ? `damaged (${describeProblem(run.problem)})` : run.state, run.request.kind];
  return [result, kind ?? '', title].map((cell) => oneLine(cell)).join('\t');
}

function jsonOf(run: Listed): object {
  const head = { runId: run.runId, state: run.state, bundle: run.dir, outcome: null };
  if (run.state === 'unreadable') return { ...head, error: run.error.stop };
  const { id, title } = run.request.incident;
  const known = { ...head, incidentId: id, title, patchName: patchNameIn(run), repo: run.request.repo };
  if (run.state === 'damaged') return { ...known, problem: run.problem };
  if (run.state !== 'finished') return known;
  const { outcome, verdict, reach, doubts, knownFailure } = run.summary;
  return { ...known, outcome, verdict, kind: kindOf(run.summary), reach, doubts, knownFailure };
}
