import { deadlineAfter, remedyFor, reproDeadline } from '../checks/deadlines.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { matchReport } from '../checks/failure/report-match.ts';
import { isGreen, outcomeOf, ranNoTest, wasKilled, whyUnsettled } from '../checks/outcome.ts';
import { runOnBase } from '../checks/repro-runs.ts';
import { ignoredFileMatters, neverReachesCode } from '../checks/set-up/experiments.ts';
import type { RedRun } from '../checks/set-up/experiments.ts';
import { lackIn, printedBy } from '../checks/set-up/signs.ts';
import { failureIn } from '../checks/subject.ts';
import type { Stop } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Failure, Repro } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { isTypeMismatch } from '../languages/javascript/errors.ts';
import { baselineReceiptsOf } from '../run/baselines.ts';
import { checkFilesOf } from '../run/check-files.ts';
import { LOAD_TIMED_OUT } from '../run/load.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { startsRunner } from '../runners/alone.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import { aloneCommand } from './alone.ts';

/** Two failures in a row are taken as steady. Once a run passes, enough follow to see a failure of one time in five. */
const [STEADY_RUNS, FLAKY_RUNS] = [2, 20];

const RAN_NO_TEST: Stop = { cause: 'it ran no test', next: 'Give a command that runs one.' };

export interface MeasuredRepro {
  repro: Repro;
  receipts: Receipt[];
  failures: number;
  failure: Failure | null;
  /** Why its runs show nothing about the code. The cause completes "The command shows no bug: …". */
  problem: Stop | null;
}

export interface ReproCandidate {
  repro: Repro;
  /** The tree that it should fail on. */
  tree: string;
}

export interface MeasureOptions {
  /** Whether a command that fails without reaching the project's code is ruled out at once. */
  mustReachCode: boolean;
  /** Whether one that passes at first is left at that, and not run on in case it is flaky. */
  isQuick?: boolean;
}

/** Runs a command that may show the bug often enough to say how often it does. */
export async function measureRepro(
  run: Run,
  candidate: ReproCandidate,
  options: MeasureOptions,
): Promise<MeasuredRepro> {
  const { repro, tree } = candidate;
  const [workspace, seconds] = await Promise.all([run.workspace(), firstDeadline(run, repro)]);
  const { settings, store, project } = workspace;
  const isSuite = [settings.commands.suite, settings.commands.healthy].includes(repro.command);
  if (!isSuite && !startsRunner(await withScripts(store, tree, project.folder, repro.command)))
    return measure(run, candidate, seconds, options);

  const known = isSuite ? await baselineReceiptsOf(run) : [];
  const baseline = known.find((receipt) => receipt.command === repro.command && receipt.tree === tree);
  const first = baseline ?? (await runOnBase(workspace, { command: repro.command, tree, seconds }));
  const isEmpty = ranNoTest(first);
  if (isEmpty || (options.isQuick && isSuite && isGreen(first, repro)))
    return { repro, receipts: [first], failures: 0, failure: null, problem: isEmpty ? RAN_NO_TEST : null };
  const alone = await aloneCommand(run, candidate, first, seconds);
  if (!alone) return measure(run, candidate, seconds, options, baseline?.reused ? undefined : baseline);
  const measured = await measure(run, { repro: { ...repro, command: alone }, tree }, seconds, options);
  return { ...measured, repro: { ...repro, alone } };
}

/** `known` is a first run that was made for another purpose. */
async function measure(
  run: Run,
  { repro, tree }: ReproCandidate,
  firstSeconds: number,
  options: MeasureOptions,
  known?: Receipt,
): Promise<MeasuredRepro> {
  const workspace = await run.workspace();
  const { settings } = workspace;
  let [label, seconds] = ['repro', firstSeconds];
  const runUpTo = async (count: number) => {
    const numbers = Array.from({ length: Math.min(count, settings.budgets.runs) }, (_, index) => index + 1);
    const executions = await Promise.all(
      numbers.map(async (number) =>
        number === 1 && known
          ? { receipt: known, setupFailed: false }
          : workspace.run({ label: `${label}.${number}`, command: repro.command, tree, recordsReads: true, seconds }),
      ),
    );
    const broken = executions.find(({ setupFailed }) => setupFailed)?.receipt;
    if (broken)
      throw new OperatorError(
        `replayx.yaml, setup: \`${broken.command}\` fails on the base: ${broken.output.tail.trim().slice(-300)}`,
        'Fix it. It runs with no network.',
      );
    return executions.map(({ receipt }) => receipt);
  };

  let first = await runUpTo(STEADY_RUNS);
  if (first.every(({ killed }) => killed === 'deadline') && repro.source !== 'telemetry') {
    // In a project whose tests are slow, a repro that seems to hang may only be one of them.
    const longer = reproDeadline(settings, repro.command, await baselineReceiptsOf(run));
    if (longer > seconds) [label, seconds] = ['repro-longer', longer];
    first = await runUpTo(STEADY_RUNS);
  }
  const passes = first.filter((receipt) => outcomeOf(receipt, repro) === 'green').length;
  const receipts = passes === 0 || (options.isQuick && passes === first.length) ? first : await runUpTo(FLAKY_RUNS);
  const notGreen = receipts.filter((receipt) => !isGreen(receipt, repro));
  const failed = notGreen.every(wasKilled) ? notGreen : notGreen.filter((receipt) => !wasKilled(receipt));
  const [receipt] = failed;
  if (!receipt) {
    const problem = receipts.every(ranNoTest) ? RAN_NO_TEST : null;
    return { repro, receipts, failures: 0, failure: null, problem };
  }

  const found = await failureIn(workspace, receipt, repro);
  const failure = repro.source === 'telemetry' && found.kind === 'timeout' ? LOAD_TIMED_OUT : found;
  const isSteady = failed.length === receipts.length;
  const problem = await problemOf(run, { repro, receipt, failure, seconds }, isSteady, options);
  return { repro, receipts, failures: failed.length, failure, problem };
}

/** A patch's own test is run once the suite's time on the base is known. */
async function firstDeadline(run: Run, { command, source }: Repro): Promise<number> {
  const { settings } = await run.workspace();
  const suite = source === 'patch' && (await baselineReceiptsOf(run)).find((receipt) => receipt.command === command);
  return suite ? deadlineAfter(settings, suite) : reproDeadline(settings, command);
}

/** A broken set-up is the bug itself only when the report quotes its error. */
async function problemOf(run: Run, red: RedRun, isSteady: boolean, options: MeasureOptions): Promise<Stop | null> {
  const { repro, receipt, failure } = red;
  if (wasKilled(receipt) && receipt.killed !== 'deadline')
    return { cause: `it ${whyUnsettled(receipt)}`, next: remedyFor(receipt, 'reproSeconds') };
  if (matchReport(reportText(run.bundle.request.incident), failure) === 'matches') return null;
  if (repro.source === 'patch' && isTypeMismatch(failure)) return null;
  const cannotRun = failure.kind === 'cannot-run' && { cause: describeFailure(failure), next: CANNOT_RUN };
  if (repro.source === 'telemetry' || !isSteady || wasKilled(receipt)) return cannotRun || null;

  const workspace = await run.workspace();
  const lack = await lackIn(workspace, { tree: receipt.tree, failure, output: printedBy(receipt) });
  if (lack) return lack;
  const ignored = await ignoredFileMatters(workspace, red);
  if (ignored && (ignored.passes || failure.kind !== 'assertion')) return ignored;
  if (cannotRun || !options.mustReachCode) return cannotRun || null;
  return neverReachesCode(workspace, red, await checkFilesOf(run, receipt.tree, [receipt]));
}

export const CANNOT_RUN =
  'Check the command and install the dependencies. A build needs `setup` in replayx.yaml, and an ignored file `copy`.';
