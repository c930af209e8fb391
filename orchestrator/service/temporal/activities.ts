import fs from 'node:fs';
import path from 'node:path';
import { ApplicationFailure, Context } from '@temporalio/activity';
import { Bundle } from '../../bundle/bundle.ts';
import { artifactsFolder } from '../../bundle/home.ts';
import { Phase, RunId } from '../../contracts/common.ts';
import type { ServedProject } from '../projects.ts';
import { MOST_CRASHES } from '../queue/orders.ts';
import { startProcess } from '../queue/run-process.ts';
import type { ProcessOptions } from '../queue/run-process.ts';
import type { Activities } from './workflow.ts';

export const HEARTBEAT_MILLISECONDS = 500;

export interface ActivityOptions extends ProcessOptions {
  /** This worker's clones, by the names that the server gives its projects. */
  projects: ServedProject[];
  stopping: AbortSignal;
}

export const activitiesOf = (options: ActivityOptions): Activities => ({
  executePhase: (runId, phase) => executePhase(options, RunId.parse(runId), Phase.parse(phase)),
});

async function executePhase(
  options: ActivityOptions,
  runId: string,
  phase: Phase,
): ReturnType<Activities['executePhase']> {
  const { home, projects, stopping, log } = options;
  const { info, heartbeat, cancellationSignal } = Context.current();
  // Temporal's own count includes attempts that went to a frozen worker and never began. Heartbeats carry this one.
  const deaths = Number(info.heartbeatDetails ?? 0);
  if (deaths >= MOST_CRASHES) throw ApplicationFailure.nonRetryable(`the ${phase} phase died ${deaths} times`);
  const beat = (): void => heartbeat(deaths + 1);
  beat();

  const later = (problem: string) => (
    log(`Run ${runId} is left to another worker: ${problem}`, { runId }),
    'later' as const
  );
  const dir = path.join(artifactsFolder(home), runId);
  if (!fs.existsSync(dir)) return later(`it is not in ${home}. REPLAYX_HOME must be the volume that the server uses.`);
  const bundle = Bundle.open(dir);
  const name = bundle.request.filing?.project;
  const clone = projects.find((project) => project.name === name)?.dir;
  if (!clone) return later(`this one has no clone of ${name}. Start it with --project ${name}=DIR.`);

  log(`Run ${runId}: working up to ${phase}.`, { event: 'assignment.started', runId, phase, attempt: info.attempt });
  // The time is from Temporal's clock, so workers need not agree on theirs.
  const attempt = startProcess(options, runId, 'run', { phase, clone, turn: info.currentAttemptScheduledTimestampMs });
  // The phase has a process of its own, so nothing that it does can delay a heartbeat.
  const beating = setInterval(beat, HEARTBEAT_MILLISECONDS);
  const unwanted = AbortSignal.any([cancellationSignal, stopping]);
  if (unwanted.aborted) attempt.halt();
  unwanted.addEventListener('abort', attempt.halt);
  const { ok, text, crashes } = await attempt.ended;
  unwanted.removeEventListener('abort', attempt.halt);
  clearInterval(beating);
  log(`Run ${runId}: its process ended (${text}).`, { event: 'assignment.ended', runId, phase });

  if (bundle.sealed) return 'sealed';
  if (ok) return 'done';
  if (crashes === 0 || unwanted.aborted) return 'later';
  throw ApplicationFailure.retryable(`The process of the ${phase} phase ended early (${text}).`);
}
