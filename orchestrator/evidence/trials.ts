import { quote } from 'shell-quote';
import type { Edit } from '../contracts/theory.ts';
import type { Rewrites } from '../workspace/copies.ts';
import { withRoomFor } from '../workspace/edits.ts';
import { memoizeWeak } from '../workspace/memoize.ts';
import type { Job } from '../workspace/probe/trials.probe.ts';
import { recordsOf } from '../workspace/records.ts';
import type { ProbeRecord } from '../workspace/records.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { isGreen } from './green.ts';
import { failureIn, rewritesFor, runRepro, sourcesOf } from './subject.ts';
import type { Subject } from './subject.ts';
import { loopGuardsOf } from './syntax/instrument.ts';
import type { Source } from './syntax/source.ts';
import { traceRepro } from './trace.ts';
import type { Trace } from './trace.ts';

/** A trial by the real command costs about this many in a warm process, and budgets are divided by it. */
export const COLD_COST = 16;
const TRIALS_A_PROCESS = 100;
/** So many turns of a loop, or files to load, cost as much again as a plain trial. Counts, unlike times, are the same on a busy machine. */
const LOOPS_A_TRIAL = 2000;
const FILES_A_TRIAL = 60;
const MOST_PROCESSES = 2;
/** A process gives up after this many hanging trials, each of which costs a whole deadline. */
const MOST_HANGS = 10;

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
  isWarm: boolean;
  run: (batch: Batch) => Promise<TrialResult[]>;
}

/** Trials in a warm process when that gives the repro's own failure; otherwise by the real command. */
export const reproTrials = memoizeWeak(async (subject: Subject): Promise<Trials> => {
  const { failure, repro } = subject;
  const steady = (text: string) => text.replaceAll(/\S*[\d/]\S*/g, '').trim();
  const failsAlike = ({ status, message }: TrialResult) =>
    status === (failure.kind === 'timeout' ? 'hang' : 'fail') &&
    (failure.kind === 'exit' ||
      failure.kind === 'timeout' ||
      steady(failure.message).includes(steady(message.replace(/^\w+: /, '').split('\n')[0] ?? '').slice(0, 40)));
  return (
    (repro.tests.length === 0 && (await warmTrials(subject, await traceRepro(subject), failsAlike))) ||
    coldTrials(subject)
  );
});

/** Null unless the checks are Node programs of their own, and two trials with no edit end as the real command does. */
export async function warmTrials(
  subject: Subject,
  trace: Trace,
  isFaithful: (result: TrialResult) => boolean,
): Promise<Trials | null> {
  const { workspace, tree } = subject;
  const [launch] = trace.launches;
  if (!launch || workspace.settings.setup) return null;
  const sources = await sourcesOf(workspace, tree, [...trace.code, ...trace.checks]);
  const modules = sources.filter((source) => source.isModule);
  const entries = trace.launches.map(({ entry, args }) => ({
    file: entry,
    args,
    isModule: modules.some(({ file }) => file === entry),
  }));
  const command = `exec node ${quote(launch.execArgv.filter((flag) => !flag.startsWith('--test')))} "$REPLAYX_PROBES/trials.cjs"`;
  const seconds = 1 + (3 * Math.ceil(trace.execution.receipt.milliseconds / 500)) / 2;
  const settings = {
    entries,
    usesModules: modules.length > 0,
    cwd: launch.cwd,
    env: launch.env,
    seconds,
  };

  /** A trial that stops its process is a hang, and a new process takes the rest. */
  const runLane = async (batch: Batch, mostHangs: number): Promise<TrialResult[]> => {
    const { label, tree: on, rewrites, trials, experiment } = batch;
    const job: Job = { ...settings, trials, mostHangs, guards: batch.guarded?.flatMap(loopGuardsOf) ?? [] };
    const execution =
      trials.length > 0 &&
      mostHangs > 0 &&
      (await workspace.run({
        label,
        tree: on,
        rewrites,
        experiment,
        command,
        seconds: seconds + 3,
        watch: { job: JSON.stringify(job) },
      }));
    const results = splitTrials(
      (execution && execution.records.find((list) => list.some(({ type }) => type === 'trial'))) || [],
    );
    if (results.length === 0) return trials.map(() => ({ status: 'untried', message: '', records: [] }));
    const hangs = results.filter(({ records }) => recordsOf('result', records)[0]?.isSlow ?? true).length;
    return [...results, ...(await runLane({ ...batch, trials: trials.slice(results.length) }, mostHangs - hangs))];
  };

  const guarded = sources.filter(({ file }) => trace.code.includes(file));
  const warmUp = await runLane({ label: 'warm-up', tree, trials: [[], []], guarded, experiment: true }, 2);
  if (!warmUp.every(isFaithful)) return null;
  const work = warmUp
    .flatMap(({ records }) => recordsOf('result', records))
    .map(({ waits, loops }) => waits + loops / LOOPS_A_TRIAL + guarded.length / FILES_A_TRIAL);
  const cost = Math.min(COLD_COST, 1 + Math.floor(Math.min(...work)));

  const run = async (batch: Batch) => {
    const count = Math.min(MOST_PROCESSES, Math.ceil((cost * batch.trials.length) / TRIALS_A_PROCESS));
    const shares = Array.from({ length: count }, (_, lane) =>
      batch.trials.filter((_edits, index) => index % count === lane),
    );
    const lanes = await Promise.all(shares.map((trials) => runLane({ ...batch, trials }, MOST_HANGS)));
    return batch.trials.flatMap((_, index) => lanes[index % count]?.[Math.floor(index / count)] ?? []);
  };
  return { cost, isWarm: true, run };
}

function splitTrials(records: ProbeRecord[]): TrialResult[] {
  const trials: ProbeRecord[][] = [];
  for (const record of records) {
    if (record.type === 'trial') trials.push([]);
    else trials.at(-1)?.push(record);
  }
  return trials.map((own) => {
    const { status = 'hang', message = 'The trial stopped its process.' } = recordsOf('result', own)[0] ?? {};
    return { status, message, records: own };
  });
}

/** The files for one trial by the real command. */
export function rewritesOfTrial(workspace: Workspace, batch: Batch, edits: Edit[]): Promise<Rewrites> {
  const edited = batch.guarded?.filter(({ file }) => edits.some((edit) => edit.file === file)) ?? [];
  return rewritesFor(workspace, batch.tree, withRoomFor(edits, edited.flatMap(loopGuardsOf)), batch.rewrites);
}

function coldTrials(subject: Subject): Trials {
  const { workspace, repro } = subject;
  const runOne = async (batch: Batch, edits: Edit[]): Promise<TrialResult> => {
    const { label, tree, experiment } = batch;
    const edited = await rewritesOfTrial(workspace, batch, edits);
    const { receipt, records } = await runRepro(subject, { label, tree, rewrites: edited, experiment, watch: {} });
    if (isGreen(receipt, repro)) return { status: 'pass', message: '', records: records.flat() };
    const { name, message } = await failureIn(workspace, receipt, repro);
    return { status: receipt.killed ? 'hang' : 'fail', message: `${name}: ${message}`, records: records.flat() };
  };
  return {
    cost: COLD_COST,
    isWarm: false,
    run: (batch) => Promise.all(batch.trials.map((edits) => runOne(batch, edits))),
  };
}
