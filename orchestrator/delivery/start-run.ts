import fs from 'node:fs';
import type { Filing, Request } from '../contracts/request.ts';
import type { NewRun } from '../intake/request.ts';
import type { Context } from './context.ts';
import { threadOf } from './issue-link.ts';
import type { Ledger } from './ledger.ts';
import { runFolder } from './accepted.ts';

/** The run that `key` has started, if it is still there. */
export function startedBy({ ledger, home }: Context, key: string): string | null {
  const runId = ledger.lines('starting').findLast((line) => line.key === key)?.runId;
  return runId && fs.existsSync(runFolder(home, runId)) ? runId : null;
}

/** Whether `key` was dealt with for good, even if its run has been deleted since. */
export const isHandled = (context: Context, key: string): boolean =>
  context.ledger.lines('handled').some((line) => line.key === key) || startedBy(context, key) !== null;

/** Starts a run unless `key` has. The intent is recorded first, and counts only once the run is on disk. */
export function startRun(
  context: Context,
  key: string,
  run: NewRun,
  by: string,
  parent: Filing['parent'] = null,
): string {
  const earlier = startedBy(context, key);
  if (earlier) return earlier;
  const { runId } = run.request;
  context.ledger.append({ type: 'starting', key, runId });
  context.file(run, by, parent);
  context.ledger.append({ type: 'handled', key });
  return runId;
}

/** Makes a run the one that its issue's status comment is about. */
export function joinThread(ledger: Ledger, { runId, origin }: Request, by: string): void {
  if (origin?.issue) ledger.append({ type: 'joined', thread: threadOf(origin.issue), runId, by });
}
