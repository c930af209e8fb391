// Runs a project's checks again and again in one process, each time under other edits.
// Dependencies stay loaded, so a trial costs milliseconds. Whatever is found this way is confirmed by the real command.
import fs from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { applyEdits, editsByFile, withRoomFor } from '../edits.ts';
import { memoize } from '../memoize.ts';
import { keepCompiledModules } from './compile-cache.ts';
import { isProjectFile, ROOT } from './recorder.ts';
import type { Hooks } from './recorder.ts';
import { shiftClocks } from './trial-clock.ts';
import { runToEnd } from './trial-loop.ts';
import type { Ending } from './trial-loop.ts';
import { forgetTests, nodeTest, runRegisteredTests } from './trial-tests.ts';
import type { Edit } from '../../contracts/theory.ts';

export interface Job {
  /** A trial's deadline, by its own clock. */
  seconds: number;
  /** Run in order in each trial, until one fails. */
  entries: { file: string; args: string[]; isModule: boolean }[];
  usesModules: boolean;
  cwd: string;
  env: Record<string, string>;
  trials: Edit[][];
  /** Edits that count the turns of loops. Each trial gets those that its own edits leave room for. */
  guards: Edit[];
  /** The process gives up after this many trials that used up their deadline in real time. */
  mostHangs: number;
}

const MOST_LOOPS = 2_000_000;

const out = path.dirname(process.env.REPLAYX_RECORDS ?? '');
const job = JSON.parse(fs.readFileSync(path.join(out, 'job.json'), 'utf8')) as Job;
const trial = (process as unknown as Hooks).__rxTrial;
const loader = Module as unknown as {
  _cache: Record<string, unknown>;
  _load: (request: string, ...rest: unknown[]) => unknown;
};
const { appendFileSync, readFileSync, writeFileSync } = fs;
const exit = process.exit.bind(process);

keepCompiledModules();
shiftClocks();
Object.assign(process.env, job.env);
Object.assign(process, { __rxNodeTest: nodeTest });
const load = loader._load.bind(Module);
loader._load = (request, ...rest) => (request === 'node:test' ? nodeTest : load(request, ...rest));
if (job.usesModules) Module.register(pathToFileURL(path.join(__dirname, 'trial-imports.cjs')));

void runTrials();

async function runTrials(): Promise<void> {
  const guards = editsByFile(job.guards);
  const original = memoize((name: string) => readFileSync(ROOT + name, 'utf8'));
  const write = (name: string, edits: Edit[]) =>
    writeFileSync(ROOT + name, applyEdits(original(name), withRoomFor(edits, guards.get(name) ?? [])));
  for (const name of guards.keys()) write(name, []);
  const mostLoops = job.guards.length > 0 ? await loopsAllowed() : MOST_LOOPS;

  let hangs = 0;
  for (const [index, edits] of job.trials.entries()) {
    const byFile = editsByFile(edits);
    for (const [name, own] of byFile) write(name, own);
    appendFileSync(path.join(out, 'progress'), '.');
    Object.assign(trial, { seen: new Set(), loops: 0, mostLoops });
    trial.write({ type: 'trial', index });

    const began = process.uptime();
    const { status, message, clean, waits } = await runEntries(index);
    const isSlow = process.uptime() - began > job.seconds / 2;
    trial.write({ type: 'result', status, message, waits, loops: trial.loops, isSlow });
    // What is still running would leak into the next trial, so a new process takes over.
    if (!clean || (status === 'hang' && isSlow && ++hangs >= job.mostHangs)) break;
    for (const name of byFile.keys()) write(name, []);
  }
  exit(0);
}

/** An edit under which loops turn many times as often as without it has made one endless. */
async function loopsAllowed(): Promise<number> {
  await runEntries(-1);
  return 100_000 + 20 * trial.loops;
}

function giveUp(): void {
  trial.write({ type: 'result', status: 'hang', message: 'The check did not end.', waits: 0, loops: 0, isSlow: false });
  exit(0);
}

async function runEntries(index: number): Promise<Ending> {
  let ending: Ending = { status: 'pass', message: '', clean: true, waits: 0 };
  for (const [position, { file, args, isModule }] of job.entries.entries()) {
    const entry = ROOT + file;
    for (const cached of Object.keys(loader._cache)) if (isProjectFile(cached)) delete loader._cache[cached];
    process.argv = [process.execPath, entry, ...args];
    process.chdir(ROOT + job.cwd);
    const query = `?trial=${index + 1}.${position}`;
    trial.muted = index < 0;
    forgetTests();
    ending = await runToEnd({ seconds: job.seconds, onEnd: () => (trial.muted = true), giveUp }, async () => {
      if (isModule) await import(pathToFileURL(entry).href + query);
      else load(entry, null, true);
      await runRegisteredTests();
    });
    if (ending.status !== 'pass' || !ending.clean) break;
  }
  return ending;
}
