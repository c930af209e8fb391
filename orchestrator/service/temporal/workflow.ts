// Temporal replays this file from a run's history, so a change to its steps must wait until no run is open.
import { proxyActivities, sleep } from '@temporalio/workflow';
import type { Phase } from '../../contracts/common.ts';

/** All that Temporal learns of a run. */
interface Plan {
  runId: string;
  phases: readonly Phase[];
  silenceMilliseconds: number;
  pauseMilliseconds: number;
}

export interface Activities {
  /** `later` means that the worker could not do it, through no fault of the run's. */
  executePhase: (runId: string, phase: Phase) => Promise<'done' | 'sealed' | 'later'>;
}

export async function replayxRun(plan: Plan): Promise<void> {
  const { executePhase } = proxyActivities<Activities>({
    // The run's own budgets bound a phase.
    startToCloseTimeout: '30 days',
    heartbeatTimeout: plan.silenceMilliseconds,
    // The activity counts its own attempts, and fails for good.
    retry: { backoffCoefficient: 1 },
  });
  for (const phase of plan.phases) {
    let result = await executePhase(plan.runId, phase);
    // The pauses grow, so that days of waiting fit in a workflow's history.
    for (let pauses = 1; result === 'later'; pauses += 1) {
      await sleep(pauses * plan.pauseMilliseconds);
      result = await executePhase(plan.runId, phase);
    }
    if (result === 'sealed') return;
  }
}
