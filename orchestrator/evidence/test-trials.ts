import type { Baseline } from '../contracts/evidence.ts';
import type { Edit } from '../contracts/theory.ts';
import { failedTests } from './green.ts';
import type { Subject } from './subject.ts';
import { traceCommand } from './trace.ts';
import { COLD_COST, rewritesOfTrial, warmTrials } from './trials.ts';
import type { Batch, TrialResult, Trials } from './trials.ts';

/** Runs a baseline's tests under many edits. A trial passes when no test fails that passed on the base. */
export async function testTrials(subject: Subject, baseline: Baseline): Promise<Trials> {
  const { workspace } = subject;
  const { command } = baseline;
  const seconds = Math.min(workspace.settings.budgets.commandSeconds, 10 * subject.baselineSeconds + 10);
  if (baseline.exitCode === 0 && baseline.tests?.runners.join() === 'node:test') {
    const warm = await warmTrials(
      subject,
      await traceCommand(subject, command, seconds),
      ({ status }) => status === 'pass',
    );
    if (warm) return warm;
  }

  const runOne = async (batch: Batch, edits: Edit[]): Promise<TrialResult> => {
    const rewrites = await rewritesOfTrial(workspace, batch, edits);
    const { receipt, records } = await workspace.run({
      label: batch.label,
      command,
      tree: batch.tree,
      rewrites,
      seconds,
      experiment: batch.experiment,
      watch: {},
    });
    const failed = failedTests(receipt);
    const failsAsBefore = failed.length > 0 && failed.every((test) => baseline.tests?.failed.includes(test));
    const status = receipt.killed ? 'hang' : receipt.exitCode === 0 || failsAsBefore ? 'pass' : 'fail';
    return { status, message: failed[0] ?? '', records: records.flat() };
  };
  return {
    cost: COLD_COST,
    isWarm: false,
    run: (batch) => Promise.all(batch.trials.map((edits) => runOne(batch, edits))),
  };
}
