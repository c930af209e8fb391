import { quote } from 'shell-quote';
import { UNSUPPORTED } from '../../languages/javascript/runtime/trial-job.ts';
import type { Job } from '../../languages/javascript/runtime/trial-job.ts';
import { recordsOf } from '../../workspace/records.ts';
import type { ProbeRecord } from '../../workspace/records.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { whyUnsettled } from '../../checks/outcome.ts';
import { sourcesOf } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { loopGuardsOf } from '../../languages/javascript/syntax/instrument.ts';
import type { Trace } from '../../checks/trace.ts';
import type { Batch, TrialResult, Trials } from './trials.ts';
import { sharedPlan } from './shared-plan.ts';
import type { Plan } from './shared-plan.ts';

/** A trial by the real command costs about this many in a shared process, and budgets are divided by it. */
export const COMMAND_COST = 16;
const TRIALS_A_PROCESS = 100;
/** So many turns of a loop, files to load or tests cost as much again as a plain trial. Counts, unlike times, are the same on a busy machine. */
const LOOPS_A_TRIAL = 2000;
const FILES_A_TRIAL = 60;
const TESTS_A_TRIAL = 100;
const MOST_PROCESSES = 2;
/** A process gives up after this many hanging trials, each of which costs a whole deadline. */
const MOST_HANGS = 10;
/** What vitest and jest allow a test. */
const TEST_SECONDS = 5;

interface Expected {
  /** Whether a test, by its id, has a say in a trial's result. */
  counts: (test: string) => boolean;
  /** Whether a trial with no edit ended as the real command does. */
  isFaithful: (result: TrialResult) => boolean;
}

type Lane = (batch: Batch, mostHangs: number, audit?: boolean) => Promise<TrialResult[]>;

/** Trials in a shared process, if two with no edit end as the real command does. Otherwise, why not. */
export async function sharedTrials(
  subject: Pick<Subject, 'workspace' | 'tree'>,
  trace: Trace,
  expected: Expected,
): Promise<Trials | string> {
  const { workspace, tree } = subject;
  const plan = await sharedPlan(subject, trace, expected.counts);
  if (typeof plan === 'string') return plan;
  const [guarded, inTree] = await Promise.all([sourcesOf(workspace, tree, trace.code), workspace.store.entries(tree)]);

  const doubtOf = (result: TrialResult): string | undefined => {
    const { status, message, records } = result;
    if (status === 'untried') return message ? message.replace(/^A/, 'a') : 'a shared process did not start';
    if (!expected.isFaithful(result))
      return `in a shared process the checks end otherwise (${message.split('\n')[0] || status})`;
    const stranger = recordsOf('loaded', records).find(({ file }) =>
      plan.job.isBuilt ? !inTree.has(file) : !plan.job.loaded.includes(file),
    );
    if (stranger)
      return plan.job.isBuilt
        ? `${stranger.file} has no source map that names one source`
        : `the real command does not load ${stranger.file}`;
    const passed = recordsOf('ended', records).length;
    const isShort = status === 'pass' && passed !== (plan.tests ?? passed);
    return isShort ? `a shared process runs ${passed} tests, and the real command ${plan.tests}` : undefined;
  };

  let doubt: string | undefined;
  for (const loader of plan.loaders) {
    const runLane = laneOf(workspace, trace, plan, loader);
    const unedited = await runLane({ label: 'warm-up', tree, trials: [[], []], guarded, experiment: true }, 2, true);
    doubt = unedited.map(doubtOf).find(Boolean);
    if (doubt) continue;
    const work = unedited.map(({ records }) => workOf(records, guarded.length));
    const cost = Math.min(COMMAND_COST, 1 + Math.floor(Math.min(...work)));
    return { cost, isShared: true, run: (batch) => runInLanes(runLane, batch, cost) };
  }
  return String(doubt);
}

function workOf(records: ProbeRecord[], codeFiles: number): number {
  const { waits = 0, loops = 0 } = recordsOf('result', records)[0] ?? {};
  const files = Math.max(codeFiles, recordsOf('loaded', records).length);
  return waits + loops / LOOPS_A_TRIAL + files / FILES_A_TRIAL + recordsOf('ended', records).length / TESTS_A_TRIAL;
}

async function runInLanes(runLane: Lane, batch: Batch, cost: number): Promise<TrialResult[]> {
  const count = Math.min(MOST_PROCESSES, Math.ceil((cost * batch.trials.length) / TRIALS_A_PROCESS));
  const shares = Array.from({ length: count }, (_, lane) =>
    batch.trials.filter((_edits, index) => index % count === lane),
  );
  const lanes = await Promise.all(shares.map((trials) => runLane({ ...batch, trials }, MOST_HANGS)));
  return batch.trials.flatMap((_, index) => lanes[index % count]?.[Math.floor(index / count)] ?? []);
}

/** Runs trials in one process. A trial that stops its process is a hang, and a new process takes the rest. */
function laneOf(workspace: Workspace, trace: Trace, plan: Plan, loader: Job['loader']): Lane {
  const command = `exec node ${quote(plan.nodeFlags)} "$REPLAYX_PROBES/trials.cjs"`;
  const seconds =
    (plan.job.runner ? TEST_SECONDS : 1) + (3 * Math.ceil(trace.execution.receipt.milliseconds / 500)) / 2;

  return async function runLane(batch, mostHangs, audit = false): Promise<TrialResult[]> {
    const { label, tree, rewrites, trials, experiment } = batch;
    const untried = trials.map((): TrialResult => ({ status: 'untried', message: '', records: [] }));
    if (trials.length === 0 || mostHangs <= 0) return untried;
    const guards = batch.guarded?.flatMap(loopGuardsOf) ?? [];
    const job: Job = { ...plan.job, loader, seconds, audit, trials, mostHangs, guards };
    const watch = { job: JSON.stringify(job) };
    const execution = await workspace.run({ label, tree, rewrites, experiment, command, seconds: seconds + 3, watch });
    const results = splitTrials(
      execution.records.find((list) => list.some(({ type }) => type === 'trial')) ?? [],
      execution.receipt.killed === 'deadline' ? null : whyUnsettled(execution.receipt),
    );
    if (results.length === 0) return untried;
    const hangs = results.filter(({ records }) => recordsOf('result', records)[0]?.isSlow ?? true).length;
    return [
      ...results,
      ...(await runLane({ ...batch, trials: trials.slice(results.length) }, mostHangs - hangs, audit)),
    ];
  };
}

/** `unsettled` says why the process ended, where that was no doing of the trial that was under way. */
function splitTrials(records: ProbeRecord[], unsettled: string | null): TrialResult[] {
  const trials: ProbeRecord[][] = [];
  for (const record of records) {
    if (record.type === 'trial') trials.push([]);
    else trials.at(-1)?.push(record);
  }
  return trials.map((own) => {
    if (unsettled && recordsOf('result', own).length === 0)
      return { status: 'untried', message: `A shared process ${unsettled}`, unsettled, records: own };
    const { status = 'hang', message = 'The trial stopped its process.' } = recordsOf('result', own)[0] ?? {};
    return { status: message.startsWith(UNSUPPORTED) ? 'untried' : status, message, records: own };
  });
}
