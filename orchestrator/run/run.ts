import type { LimitFunction } from 'p-limit';
import type { Bundle } from '../bundle/bundle.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Phase, Stop } from '../contracts/common.ts';
import { messageOf } from '../contracts/errors.ts';
import type { Kind } from '../contracts/kind.ts';
import type { LoadedPlugin } from '../contracts/plugins.ts';
import type { PluginRunners } from '../plugins/runners.ts';
import type { Gate } from '../proof/gate.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** What a phase works with. All that it knows of earlier phases it reads from the bundle, so a run can resume. */
export interface Run {
  bundle: Bundle;
  home: string;
  /** The request's project folder, or a worker's own clone of it. */
  repo: string;
  /** The agent's workers. After intake, take them from `workersOf`. */
  workers: WorkerPool;
  /** Opened on first use. */
  workspace: () => Promise<Workspace>;
  /** Loaded on first use. Null when the request names none. */
  plugins: () => Promise<RunPlugins | null>;
  /** Work that goes on beside the phases. */
  beside: Promise<unknown>[];
  /** Bounds the workers that run at once. */
  limit: LimitFunction;
  signal: AbortSignal;
}

export interface RunPlugins {
  records: LoadedPlugin[];
  runners: PluginRunners | undefined;
  gates: Gate[];
}

/** A phase ends with its data and a line about it, or says why it had nothing to do. */
export type PhaseStep<P extends Phase> = (
  run: Run,
) => Promise<{ data: PhaseData[P]; text: string } | { skipped: Stop }>;

export type PhaseSteps = { [P in Phase]: PhaseStep<P> };

export function dataOf<P extends Phase>({ bundle }: Pick<Run, 'bundle'>, phase: P): PhaseData[P] {
  const data = bundle.dataOf(phase);
  if (!data) throw new Error(`The ${phase} phase left no data in ${bundle.dir}.`);
  return data;
}

/** The kind of the run's patches. That of a submitted one may be known only after the repro phase. */
export const kindOf = ({ bundle }: Pick<Run, 'bundle'>): Kind =>
  bundle.dataOf('repro')?.kind ?? bundle.request.kind ?? 'fix';

/** Runs one worker. Its failure is its answer, and never ends the run. */
export function runWorker<T>(
  { bundle, limit, signal }: Run,
  worker: string,
  work: () => Promise<T>,
  answers: { onFailure: (reason: string) => T; text: (result: T) => string },
): Promise<T> {
  return limit(async () => {
    bundle.emit({ type: 'worker.started', worker });
    const result = await work().catch((error: unknown) => answers.onFailure(failureText(signal, error)));
    bundle.emit({ type: 'worker.finished', worker, text: answers.text(result) });
    return result;
  });
}

/** What a worker's error is recorded as. A cancelled run is no failure of the worker's. */
export function failureText(signal: AbortSignal, error: unknown): string {
  signal.throwIfAborted();
  return `The worker failed: ${messageOf(error)}`;
}
