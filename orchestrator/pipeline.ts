import pLimit from 'p-limit';
import type { Bundle } from './bundle/bundle.ts';
import type { Summary } from './contracts/artifacts.ts';
import { PHASES } from './contracts/common.ts';
import type { Phase, Stop } from './contracts/common.ts';
import { challenger } from './phases/challenger.ts';
import { diagnosis } from './phases/diagnosis.ts';
import { createWorkers } from './run/engines.ts';
import { fix } from './phases/fix.ts';
import { intake } from './phases/intake.ts';
import { LazyWorkspace } from './run/lazy-workspace.ts';
import { postmortem } from './phases/postmortem.ts';
import { repro } from './phases/repro.ts';
import { review } from './phases/review.ts';
import { dataOf } from './run/run.ts';
import type { PhaseStep, Run } from './run/run.ts';
import { skillMatch } from './phases/skill-match.ts';
import { Stepper } from './run/stepper.ts';

const STEPS: { [P in Phase]: PhaseStep<P> } = {
  intake,
  'skill-match': skillMatch,
  repro,
  diagnosis,
  challenger,
  fix,
  review,
  postmortem,
};

export interface PipelineOptions {
  home: string;
  concurrency: number;
  signal: AbortSignal;
  /** Ends the run: its next phase fails for this reason. */
  failure?: Stop;
}

/** One worker's part of a run that several share. */
export interface Shift {
  phase: Phase;
  /** Grows with each hand-over. A worker whose turn came earlier can write nothing. */
  turn: number;
  /** The worker's own clone, in place of the run's repository. */
  clone: string;
}

/** Takes a run through the eight phases, or through those it has left, and seals it. */
export async function runPipeline(bundle: Bundle, options: PipelineOptions): Promise<Summary> {
  const unlock = bundle.lock();
  try {
    await advance(bundle, options);
    return dataOf({ bundle }, 'postmortem').summary;
  } finally {
    unlock();
  }
}

/** Does the phases up to the shift's, but for those that are done. When no later one has work, it seals the run. */
export async function runShift(bundle: Bundle, options: PipelineOptions, shift: Shift): Promise<void> {
  const release = bundle.takeOver(shift.turn);
  try {
    await advance(bundle, options, shift);
  } finally {
    if (bundle.sealed) release();
  }
}

async function advance(bundle: Bundle, { failure, ...given }: PipelineOptions, shift?: Shift): Promise<void> {
  if (bundle.sealed) return;
  const options = { ...given, signal: AbortSignal.any([given.signal, bundle.halted]) };
  const workspace = new LazyWorkspace(bundle, options, shift?.clone);
  const workers = createWorkers(bundle, options.signal);
  const close = () => workers.close().finally(() => workspace.close());
  const run: Run = { ...options, bundle, workers, workspace: workspace.open, limit: pLimit(options.concurrency) };
  const stepper = new Stepper(run, workspace.repo, failure);
  const step = <P extends Phase>(phase: P) => stepper.step(phase, STEPS[phase]);
  try {
    stepper.begin(shift !== undefined);
    for (const phase of PHASES) {
      if (phase === 'postmortem') await close();
      await step(phase);
      if (phase === shift?.phase && stepper.hasWorkAfter(phase)) return;
    }
    stepper.finish();
    bundle.seal(options.home, { base: bundle.request.base, tree: bundle.dataOf('review')?.winner ?? null });
    if (stepper.operatorError) throw stepper.operatorError;
  } finally {
    await close();
  }
}
