import type { Bundle } from './bundle/bundle.ts';
import { sourceOf } from './candidates/index.ts';
import type { Summary } from './contracts/artifacts.ts';
import type { Assignment } from './contracts/assignment.ts';
import { PHASES } from './contracts/common.ts';
import type { Phase, Stop } from './contracts/common.ts';
import { challenger } from './phases/challenger.ts';
import { diagnosis } from './phases/diagnosis.ts';
import { fix } from './phases/fix.ts';
import { intake } from './phases/intake.ts';
import { postmortem } from './phases/postmortem.ts';
import { repro } from './phases/repro.ts';
import { review } from './phases/review.ts';
import { skillMatch } from './phases/skill-match.ts';
import { startHiddenTests } from './run/independent/hidden-tests.ts';
import { openRun } from './run/open-run.ts';
import type { RunOptions } from './run/open-run.ts';
import { PhaseExecutor } from './run/phase-executor.ts';
import { dataOf } from './run/run.ts';
import type { PhaseSteps } from './run/run.ts';

const STEPS: PhaseSteps = { intake, 'skill-match': skillMatch, repro, diagnosis, challenger, fix, review, postmortem };

interface PipelineOptions extends RunOptions {
  /** Ends the run: its next phase fails for this reason. */
  failure?: Stop;
}

/** Takes a run through the eight phases, or through those it has left, and seals it. */
export async function runPipeline(bundle: Bundle, options: PipelineOptions): Promise<Summary> {
  const unlock = bundle.lock();
  await advance(bundle, options).finally(unlock);
  return dataOf({ bundle }, 'postmortem').summary;
}

/** Does the phases up to the assigned one, but for those that are done. When no later one has work, it seals the run. */
export async function runAssignment(bundle: Bundle, options: PipelineOptions, assignment: Assignment): Promise<void> {
  const release = bundle.takeOver(assignment.turn);
  await advance(bundle, options, assignment).finally(() => bundle.sealed && release());
}

async function advance(bundle: Bundle, { failure, ...options }: PipelineOptions, assigned?: Assignment): Promise<void> {
  if (bundle.sealed) return;
  const { run, close } = openRun(bundle, options, assigned?.clone);
  const steps: PhaseSteps = { ...STEPS, ...sourceOf(run).skips };
  const executor = new PhaseExecutor(run, failure);
  const execute = <P extends Phase>(phase: P) => executor.execute(phase, steps[phase]);
  try {
    executor.begin(assigned !== undefined);
    for (const phase of PHASES) {
      if (phase === 'postmortem') await close();
      await execute(phase);
      if (phase === assigned?.phase && executor.hasWorkAfter(phase)) {
        // Tests that were begun on a guess live only in this process, until the kind of change bears them out.
        if (phase === 'repro') startHiddenTests(run);
        await Promise.all(run.beside);
        return;
      }
    }
    executor.finish();
  } finally {
    await close();
  }
}
