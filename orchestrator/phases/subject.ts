import type { Incident } from '../contracts/incident.ts';
import type { Brief, Measurements } from '../engines/engine.ts';
import type { Subject } from '../evidence/subject.ts';
import { memoizeWeak } from '../workspace/memoize.ts';
import { dataOf } from './run.ts';
import type { Run } from './run.ts';
import { checkFilesOf, reproTreeOf } from './trees.ts';

/** A changed tree gets this many times the base's time before the repro counts as hanging. */
const PATIENCE = 10;
const LEAST_SECONDS = 8;

export const reportText = ({ title, report, logs }: Incident): string =>
  report ? [title, report, logs].join('\n').trim() : '';

/** The reproduced bug, from the artifacts of the first three phases. */
export const subjectOf = memoizeWeak(async (run: Run): Promise<Subject> => {
  const { request } = run.bundle;
  const { repro, failure, runs, failures, receipts, baselines } = dataOf(run, 'repro');
  if (!repro || !failure) throw new Error('There is no failure to work on.');
  const tree = await reproTreeOf(run);
  const secondsOf = (ids: string[]) => Math.max(0, ...ids.map((id) => run.bundle.readReceipt(id).milliseconds / 1000));
  return {
    workspace: await run.workspace(),
    base: request.base,
    tree,
    report: reportText(request.incident),
    telemetry: request.incident.telemetry,
    repro,
    failure,
    failureRate: failures / runs,
    seconds: Math.min(reproSeconds(run, repro), LEAST_SECONDS + PATIENCE * secondsOf(receipts)),
    baselines,
    baselineSeconds: secondsOf(baselines.map(({ receipt }) => receipt)),
    checks: await checkFilesOf(run, tree, [repro.command, ...baselines.map(({ command }) => command)]),
  };
});

export const briefOf = async (run: Run, measured: Measurements): Promise<Brief> => ({
  subject: await subjectOf(run),
  measured,
  skill: run.bundle.dataOf('skill-match')?.match ?? null,
});

/** A repro that is the whole suite has the suite's deadline. */
export function reproSeconds({ bundle }: Run, { command }: { command: string }): number {
  const { commands, budgets } = bundle.request.settings;
  return command === commands.suite || command === commands.healthy ? budgets.commandSeconds : budgets.reproSeconds;
}
