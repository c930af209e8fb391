// A `--reporter` flag would displace the configured reporters, so this listens on the method that calls them.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { claimFolder, errorText, openLog, WHOLE_FILE } from '../reports/log.ts';
import type { Log } from '../reports/log.ts';
import { repeatRuns } from './rounds.ts';
import type { Repeatable } from './rounds.ts';

interface Task {
  name: string;
  mode: string;
  tasks?: Task[];
  result?: { state: string; errors?: unknown[] };
}
interface Vitest extends Repeatable {
  state: { getFiles(): (Task & { filepath: string; projectName?: string })[]; getUnhandledErrors(): unknown[] };
  report: (this: Vitest, event: string, ...values: unknown[]) => unknown;
}
interface Reporter {
  onInit?: (this: Reporter, vitest: Vitest) => unknown;
}
interface Class<T> {
  prototype: T;
}

/** Commands of `vitest` that run no tests. */
const OTHER_COMMANDS = new Set(['bench', 'list', 'init', 'complete']);

export function listen(program: string, entry: string): boolean {
  if (program !== 'vitest') return false;
  if (OTHER_COMMANDS.has(process.argv[2] ?? '')) return true;
  // Not at once: Node sets up its module loader after the preloads.
  setImmediate(() => {
    // Vitest meets the same error when it imports these files itself, and reports it.
    listenInPackage(entry).catch(() => {});
  });
  return true;
}

/** The main class is not public. Where it is not found, no runner is seen. */
async function listenInPackage(entry: string): Promise<void> {
  const dist = path.join(path.dirname(realpathSync(entry)), 'dist');
  const load = (file: string) => import(pathToFileURL(path.join(dist, file)).href) as Promise<Record<string, unknown>>;
  const chunks = path.join(dist, 'chunks');
  const names = existsSync(chunks) ? readdirSync(chunks).filter((name) => /^cli-api\..*\.js$/.test(name)) : [];
  const exported = await Promise.all(names.map((name) => load(`chunks/${name}`)));
  const main = exported
    .flatMap((chunk) => Object.values(chunk))
    .find((value) => typeof value === 'function' && value.name === 'Vitest') as Class<Vitest> | undefined;
  if (main) return listenToClass(main);
  // Vitest 2 and earlier keep the class to themselves, but hand its instance to each reporter.
  const { ReportersMap } = await load('reporters.js');
  Object.values(ReportersMap as Record<string, Class<Reporter>>).forEach(listenToReporter);
}

function listenToClass({ prototype }: Class<Vitest>): void {
  const { report } = prototype;
  prototype.report = function (event, ...values) {
    if (event === 'onInit') listenToRun(this);
    return report.call(this, event, ...values);
  };
}

function listenToReporter({ prototype }: Class<Reporter>): void {
  const { onInit } = prototype;
  prototype.onInit = function (vitest) {
    listenToRun(vitest);
    return onInit?.call(this, vitest);
  };
}

function listenToRun(vitest: Vitest): void {
  const folder = claimFolder();
  if (folder === undefined) return;
  listenToRound(vitest, folder);
  repeatRuns(vitest, () => listenToRound(vitest, folder));
}

function listenToRound(vitest: Vitest, folder: string): void {
  const log = openLog(folder);
  const { report } = vitest;
  log({ type: 'begin', runner: 'vitest', file: null });
  vitest.report = (event, ...values) => {
    // Vitest 3 renamed this event, and sends both.
    if (event === 'onFinished' || event === 'onTestRunEnd') {
      vitest.report = report;
      recordRun(vitest, log);
    }
    return report.call(vitest, event, ...values);
  };
}

function recordRun({ state }: Vitest, log: Log): void {
  let complete = true;
  const record = (task: Task, file: string, titles: string[]): void => {
    const error = task.result?.errors?.map(errorText).join('\n') ?? '';
    const outcome = task.result?.state ?? task.mode;
    // Still waiting or running at the end: its worker died, or the run was cut short.
    if (outcome === 'run' || outcome === 'queued') complete = false;
    if (task.tasks) {
      for (const child of task.tasks) record(child, file, [...titles, child.name]);
      const own = 'filepath' in task ? [...titles, WHOLE_FILE] : titles;
      if (error) log({ type: 'test', file, titles: own, status: 'failed', error });
    } else if (outcome === 'fail') log({ type: 'test', file, titles, status: 'failed', error });
    else log({ type: 'test', file, titles, status: outcome === 'pass' ? 'passed' : 'skipped', error: null });
  };

  for (const file of state.getFiles()) record(file, file.filepath, file.projectName ? [file.projectName] : []);
  const error = state.getUnhandledErrors().map(errorText).join('\n');
  if (error) log({ type: 'test', file: null, titles: ['(unhandled error)'], status: 'failed', error });
  if (complete) log({ type: 'end', file: null });
}
