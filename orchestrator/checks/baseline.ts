import { isDeepStrictEqual } from 'node:util';
import type { Baseline } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { testId } from '../runners/reports/index.ts';
import type { Command, Execution } from '../workspace/command.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { failedTests } from './outcome.ts';

/** A suite that takes longer is worth doing other work beside, even work that may be thrown away. */
export const LONG_SUITE_MILLISECONDS = 5000;

type BaselineOptions = Pick<Command, 'command' | 'tree' | 'sooner' | 'onStart' | 'mayBeReused'> & {
  role: Baseline['role'] | 'independent' | 'nearest' | 'alone';
  /** Tells repeats apart. */
  number: number;
  seconds?: number;
};

/** Runs a command that should pass. */
export const runBaseline = (workspace: Workspace, options: BaselineOptions): Promise<Execution> =>
  workspace.run(baselineCommand(workspace, options));

export function baselineCommand({ settings }: Workspace, options: BaselineOptions): Command {
  const {
    role,
    command,
    tree,
    number,
    seconds = settings.budgets.commandSeconds,
    sooner,
    onStart,
    mayBeReused,
  } = options;
  const label = `${role}.${number}`;
  return { label, command, tree, seconds, sooner, onStart, mayBeReused, keepsWrites: true, recordsReads: true };
}

/** Runs a reused baseline after all. If that goes otherwise, no later run reuses it. */
export async function runBaselineAfresh(
  workspace: Workspace,
  role: Baseline['role'],
  reused: Receipt,
): Promise<Receipt> {
  const { receipt } = await runBaseline(workspace, { role, command: reused.command, tree: reused.tree, number: 0 });
  if (!isDeepStrictEqual(resultsOf(receipt), resultsOf(reused))) workspace.known?.forget();
  return receipt;
}

const resultsOf = ({ exitCode, report }: Receipt) => ({
  exitCode,
  tests: new Map(report?.tests.map((test) => [testId(test), test.status])),
});

/** Such a command, whose runner may be missing, tells no tree from another. */
export const passesNothing = ({ exitCode, tests }: Baseline): boolean => exitCode !== 0 && !tests?.passed;

/** One that was cut short on the base would be cut short under every edit. */
export const isUsable = (baseline: Baseline): boolean => baseline.exitCode !== null && !passesNothing(baseline);

export function baselineOf(role: Baseline['role'], receipt: Receipt): Baseline {
  const { id, command, exitCode, report } = receipt;
  const count = (wanted: string) => report?.tests.filter(({ status }) => status === wanted).length ?? 0;
  const tests = report && {
    runners: report.runners,
    passed: count('passed'),
    failed: failedTests(receipt),
    skipped: count('skipped'),
  };
  return { role, command, exitCode, tests, receipt: id };
}

/** The runners that the project's commands ran. */
export const runnersIn = (baselines: Baseline[]): string[] => baselines.flatMap(({ tests }) => tests?.runners ?? []);
