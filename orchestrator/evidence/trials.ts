import type { Edit } from '../contracts/theory.ts';
import type { Rewrites } from '../workspace/copies.ts';
import { withRoomFor } from '../workspace/edits.ts';
import { memoizeWeak } from '../workspace/memoize.ts';
import type { ProbeRecord } from '../workspace/records.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { isGreen } from './green.ts';
import { failureIn, rewritesFor, runRepro } from './subject.ts';
import type { Subject } from './subject.ts';
import { loopGuardsOf } from './syntax/instrument.ts';
import type { Source } from './syntax/source.ts';
import { traceRepro } from './trace.ts';
import { COLD_COST, warmTrials } from './warm-trials.ts';

export { COLD_COST };
/** A build, vitest and jest take about a second to start. */
const SLOW_COST = 2 * COLD_COST;

export interface Batch {
  label: string;
  tree: string;
  /** Written over the tree for every trial. The trials' edits apply to these texts. */
  rewrites?: Rewrites;
  trials: Edit[][];
  /** Files of `tree`, not rewritten, in which the edits may make a loop endless. */
  guarded?: Source[];
  /** Whether the edits may remove a guard. */
  experiment: boolean;
}

export interface TrialResult {
  status: 'pass' | 'fail' | 'hang' | 'untried';
  message: string;
  records: ProbeRecord[];
}

/** Runs the repro under many edits. */
export interface Trials {
  /** What one trial takes from a budget. */
  cost: number;
  /** What it takes from the search's budget, where that is more. The proof is not cut short to save time. */
  searchCost?: number;
  isWarm: boolean;
  /** Why each trial is the real command. */
  whyCold?: string;
  run: (batch: Batch) => Promise<TrialResult[]>;
}

/** Trials in a warm process when that gives the repro's own failure; otherwise by the real command. */
export const reproTrials = memoizeWeak(async (subject: Subject): Promise<Trials> => {
  const { workspace, failure, repro } = subject;
  const steady = (text: string) => text.replaceAll(/\S*[\d/]\S*/g, '').trim();
  const failsAlike = ({ status, message }: TrialResult) =>
    status === (failure.kind === 'timeout' ? 'hang' : 'fail') &&
    (failure.kind === 'exit' ||
      failure.kind === 'timeout' ||
      steady(failure.message).includes(steady(message.replace(/^\w+: /, '').split('\n')[0] ?? '').slice(0, 40)));
  const trace = await traceRepro(subject);
  const counts = (test: string) => repro.tests.length === 0 || repro.tests.includes(test);
  const warm = await warmTrials(subject, trace, { counts, isFaithful: failsAlike });
  if (typeof warm !== 'string') return warm;

  const runners = trace.execution.receipt.report?.runners ?? [];
  const isSlow = Boolean(workspace.settings.setup) || runners.some((name) => name === 'vitest' || name === 'jest');
  const cold = coldTrials(warm, async (batch, edits) => {
    const { label, tree, experiment } = batch;
    const rewrites = await rewritesOfTrial(workspace, batch, edits);
    const { receipt, records } = await runRepro(subject, { label, tree, rewrites, experiment, watch: {} });
    if (isGreen(receipt, repro)) return { status: 'pass', message: '', records: records.flat() };
    const { name, message } = await failureIn(workspace, receipt, repro);
    return { status: receipt.killed ? 'hang' : 'fail', message: `${name}: ${message}`, records: records.flat() };
  });
  return isSlow ? { ...cold, searchCost: SLOW_COST } : cold;
});

export const coldTrials = (whyCold: string, runOne: (batch: Batch, edits: Edit[]) => Promise<TrialResult>): Trials => ({
  cost: COLD_COST,
  isWarm: false,
  whyCold,
  run: (batch) => Promise.all(batch.trials.map((edits) => runOne(batch, edits))),
});

/** The files for one trial by the real command. */
export function rewritesOfTrial(workspace: Workspace, batch: Batch, edits: Edit[]): Promise<Rewrites> {
  const edited = batch.guarded?.filter(({ file }) => edits.some((edit) => edit.file === file)) ?? [];
  return rewritesFor(workspace, batch.tree, withRoomFor(edits, edited.flatMap(loopGuardsOf)), batch.rewrites);
}
