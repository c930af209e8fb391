import { Client, Connection, TerminatedFailure, WorkflowFailedError, WorkflowNotFoundError } from '@temporalio/client';
import { PHASES } from '../../contracts/common.ts';
import { messageOf } from '../../contracts/errors.ts';
import { MOST_CRASHES, PAUSE_MILLISECONDS } from '../queue/orders.ts';
import type { Attempt, Launch } from '../queue/orders.ts';
import { startProcess } from '../queue/run-process.ts';
import type { ProcessOptions } from '../queue/run-process.ts';
import { unreachable } from './settings.ts';
import type { TemporalSettings } from './settings.ts';
import type { replayxRun } from './workflow.ts';

const CALL_MILLISECONDS = 5000;
const ACTIVITY_QUEUE = 2;
/** An assignment also does the phases before its own. Review reuses the proofs that fix ran, so one process does both. */
const ASSIGNED_PHASES = PHASES.filter((phase) => phase !== 'fix');

export interface Temporal {
  launch: Launch;
  /** The workers that asked for work in the last few minutes. */
  countWorkers: () => Promise<number>;
}

/** Hands runs to workers, each as one workflow that is named after it. */
export async function connectTemporal(settings: TemporalSettings, local: ProcessOptions): Promise<Temporal> {
  const { namespace, taskQueue, silenceMilliseconds } = settings;
  const connection = Connection.lazy({ ...settings.connection, connectTimeout: CALL_MILLISECONDS });
  const { workflow } = new Client({ connection, namespace });
  const briefly = <T>(call: () => Promise<T>) => connection.withDeadline(Date.now() + CALL_MILLISECONDS, call);
  // The client tries a call again until its deadline, and then reports only that. This one tells why it failed.
  const checking = Connection.lazy({ ...settings.connection, interceptors: [] });
  const countWorkers = async (): Promise<number> => {
    const query = { namespace, taskQueue: { name: taskQueue }, taskQueueType: ACTIVITY_QUEUE };
    const { pollers } = await checking
      .withDeadline(Date.now() + CALL_MILLISECONDS, () => checking.workflowService.describeTaskQueue(query))
      .catch((error: unknown) => {
        throw unreachable(settings, error);
      });
    return pollers.length;
  };
  await countWorkers().catch(async (error: unknown) => {
    await Promise.all([connection.close(), checking.close()]);
    throw error;
  });

  /** A workflow goes on when its server stops, and the next server finds it again. */
  function submit(runId: string): Attempt {
    const leaving = new AbortController();
    const plan = { runId, phases: ASSIGNED_PHASES, silenceMilliseconds };
    const result = connection.withAbortSignal(leaving.signal, () =>
      workflow.execute<typeof replayxRun>('replayxRun', {
        workflowId: runId,
        workflowIdConflictPolicy: 'USE_EXISTING',
        taskQueue,
        args: [{ ...plan, pauseMilliseconds: PAUSE_MILLISECONDS }],
      }),
    );
    const left = new Promise<void>((resolve) => leaving.signal.addEventListener('abort', () => resolve()));
    const ended = Promise.race([result, left]).then(() => ({ text: 'its workflow ended', crashes: 0 }), endingOf);
    return { ended, cancel: () => leaving.abort(), halt: () => leaving.abort() };
  }

  // Ending a run needs no repository, so the server does it even when no worker is free, and shuts out the one at work.
  const launch: Launch = (runId, order) => {
    if (order === 'run') return submit(runId);
    briefly(() => workflow.getHandle(runId).terminate(order)).catch((error: unknown) => {
      if (error instanceof WorkflowNotFoundError) return;
      local.log(`The workflow of run ${runId} could not be ended (${messageOf(error)}).`, { runId });
    });
    return startProcess(local, runId, order);
  };
  return { launch, countWorkers };
}

function endingOf(error: unknown): Awaited<Attempt['ended']> {
  if (!(error instanceof WorkflowFailedError)) return { text: `Temporal: ${messageOf(error)}`, crashes: 0 };
  return { text: messageOf(error.cause), crashes: error.cause instanceof TerminatedFailure ? 1 : MOST_CRASHES };
}
