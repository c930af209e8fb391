import type { Receipt } from '../../contracts/receipt.ts';
import type { Edit } from '../../contracts/theory.ts';
import type { Rewrites } from '../../workspace/copies.ts';
import { withRoomFor } from '../../text/edits.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { UNSUPPORTED } from '../../languages/javascript/runtime/trial-job.ts';
import type { ProbeRecord } from '../../workspace/records.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { isGreen, whyUnsettled } from '../../checks/outcome.ts';
import { failureIn, rewritesFor, runRepro } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { loopGuardsOf } from '../../languages/javascript/syntax/instrument.ts';
import type { Source } from '../../languages/javascript/syntax/source.ts';
import { traceRepro } from '../../checks/trace.ts';
import { COMMAND_COST, sharedTrials } from './shared-trials.ts';
import { runnersNamed } from '../../runners/index.ts';

export { COMMAND_COST };
/** A build, vitest and jest take about a second to start. */
const SLOW_COST = 2 * COMMAND_COST;
/** Of a batch's trials that are beyond the shared process, at least this many get the real command. */
const LEAST_REPEATED = 10;

/** A command hangs when it is stopped after this many times the time that it takes on the base. */
export const HANG_FACTOR = 3;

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
  /** Its command was killed or could not start, which leaves it `untried`. Completes "The command …". */
  unsettled?: string;
  records: ProbeRecord[];
}

/** Runs the repro under many edits. */
export interface Trials {
  /** What one trial takes from a budget. */
  cost: number;
  /** What it takes from the search's budget, where that is more. The proof is not cut short to save time. */
  searchCost?: number;
  isShared: boolean;
  /** Why each trial is the real command. */
  whyNotShared?: string;
  run: (batch: Batch) => Promise<TrialResult[]>;
}

/** Trials in a shared process when that gives the repro's own failure; otherwise by the real command. */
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
  const shared = await sharedTrials(subject, trace, { counts, isFaithful: failsAlike });
  const runners = trace.execution.receipt.report?.runners ?? [];
  const isSlow =
    Boolean(workspace.settings.setup) ||
    runnersNamed(runners).some(({ sharedProcess }) => sharedProcess?.isSlowToStart);
  const trials = withRealCommand(workspace, shared, async (batch, edits) => {
    const { label, tree, experiment } = batch;
    const rewrites = await rewritesOfTrial(workspace, batch, edits);
    const { receipt, records } = await runRepro(subject, { label, tree, rewrites, experiment, watch: {} });
    const usual = failure.kind === 'timeout' ? 0 : trace.execution.receipt.milliseconds / 1000;
    const cut = cutShort(receipt, usual);
    if (cut) return { ...cut, records: records.flat() };
    if (isGreen(receipt, repro)) return { status: 'pass', message: '', records: records.flat() };
    const { name, message } = await failureIn(workspace, receipt, repro);
    return { status: 'fail', message: `${name}: ${message}`, records: records.flat() };
  });
  return isSlow && !trials.isShared ? { ...trials, searchCost: SLOW_COST } : trials;
});

/** The result of a trial whose command did not run its course, or null. */
export function cutShort(receipt: Receipt, usualSeconds: number): Omit<TrialResult, 'records'> | null {
  const hangs = receipt.killed === 'deadline' && receipt.milliseconds / 1000 >= HANG_FACTOR * usualSeconds;
  if (hangs) return { status: 'hang', message: 'The command did not end.' };
  const unsettled = whyUnsettled(receipt);
  return unsettled ? { status: 'untried', message: `The command ${unsettled}.`, unsettled } : null;
}

/** `shared` trials, or the reason why there are none, with the real command for whatever they cannot try. */
export function withRealCommand(
  { sandbox }: Workspace,
  shared: Trials | string,
  runOne: (batch: Batch, edits: Edit[]) => Promise<TrialResult>,
): Trials {
  if (typeof shared === 'string') {
    const run = (batch: Batch) => Promise.all(batch.trials.map((edits) => runOne(batch, edits)));
    return { cost: COMMAND_COST, isShared: false, whyNotShared: shared, run };
  }
  // Only the shared process can be confined without a sandbox.
  if (!sandbox.confines) return shared;
  const run = async (batch: Batch) => {
    const results = await shared.run(batch);
    const most = Math.max(LEAST_REPEATED, Math.ceil((results.length * shared.cost) / COMMAND_COST));
    const repeated = new Set(results.filter(({ message }) => message.startsWith(UNSUPPORTED)).slice(0, most));
    return Promise.all(
      results.map(async (result, index) => (repeated.has(result) ? runOne(batch, batch.trials[index] ?? []) : result)),
    );
  };
  return { ...shared, run };
}

/** The files for one trial by the real command. */
export function rewritesOfTrial(workspace: Workspace, batch: Batch, edits: Edit[]): Promise<Rewrites> {
  const edited = batch.guarded?.filter(({ file }) => edits.some((edit) => edit.file === file)) ?? [];
  return rewritesFor(workspace, batch.tree, withRoomFor(edits, edited.flatMap(loopGuardsOf)), batch.rewrites);
}
