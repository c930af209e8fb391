// Runs a project's checks again and again in one process, each time under other edits.
// Dependencies stay loaded, so a trial costs milliseconds. Whatever is found this way is confirmed by the real command.
import fs from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { applyEdits, editsByFile, withRoomFor } from '../../../text/edits.ts';
import { memoize } from '../../../util/memoize.ts';
import { keepCompiledModules } from './compile-cache.ts';
import { isProjectFile, ROOT } from './recorder.ts';
import type { Hooks } from './recorder.ts';
import { shiftClocks } from './trial-clock.ts';
import { active } from './trial-declare.ts';
import { dialectOf } from '../../../runners/dialect-of.ts';
import type { Job } from './trial-job.ts';
import { takeLimit } from './trial-limits.ts';
import { runToEnd } from './trial-loop.ts';
import type { Ending } from './trial-loop.ts';
import { compileProjectFiles } from './trial-modules.ts';
import { Tests } from './trial-tests.ts';
import type { Dialect } from './trial-tests.ts';
import type { Edit } from '../../../contracts/theory.ts';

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
const load = loader._load.bind(Module);
const skipped = new Set(job.skipped);
const audit: typeof trial.write = (record) => (job.audit && !trial.muted ? trial.write(record) : undefined);

shiftClocks();
Object.assign(process.env, job.env);
if (job.loader === 'compile') compileProjectFiles(job, (file) => audit({ type: 'loaded', file }));
else keepCompiledModules();
if (job.loader === 'import') Module.register(pathToFileURL(path.join(__dirname, 'trial-imports.cjs')));

void runTrials();

async function runTrials(): Promise<void> {
  const dialect = await dialectOf(job);
  const modules = new Map(Object.entries(dialect.modules));
  loader._load = (request, ...rest) => modules.get(request) ?? load(request, ...rest);
  const guards = editsByFile(job.guards);
  const original = memoize((name: string) => readFileSync(ROOT + name, 'utf8'));
  const write = (name: string, edits: Edit[]) =>
    writeFileSync(ROOT + name, applyEdits(original(name), withRoomFor(edits, guards.get(name) ?? [])));
  for (const name of guards.keys()) write(name, []);
  const passesUnedited = async () => {
    trial.loops = 0;
    const { status, clean } = await runEntries(dialect, -1);
    return status === 'pass' && clean;
  };
  const passed = (job.guards.length > 0 || job.runner !== null) && (await passesUnedited());
  // An edit under which loops turn many times as often as without it has made one endless.
  const mostLoops = job.guards.length > 0 ? 100_000 + 20 * trial.loops : MOST_LOOPS;

  let hangs = 0;
  for (const [index, edits] of job.trials.entries()) {
    const byFile = editsByFile(edits);
    for (const [name, own] of byFile) write(name, own);
    appendFileSync(path.join(out, 'progress'), '.');
    trial.seen.clear();
    Object.assign(trial, { loops: 0, mostLoops });
    trial.write({ type: 'trial', index });

    const began = process.uptime();
    const { status, message, clean, waits } = await runEntries(dialect, index);
    const isSlow = process.uptime() - began > job.seconds / 2;
    trial.write({ type: 'result', status, message, waits, loops: trial.loops, isSlow });
    // What is still running would leak into the next trial, so a new process takes over.
    if (!clean || (status === 'hang' && isSlow && ++hangs >= job.mostHangs)) break;
    for (const name of byFile.keys()) write(name, []);
    // A test that fails may leave its stubs in place, and then every later edit would seem to be ruled out.
    if (job.runner && passed && status !== 'pass' && !(await passesUnedited())) break;
  }
  exit(0);
}

function giveUp(): void {
  trial.write({ type: 'result', status: 'hang', message: 'The check did not end.', waits: 0, loops: 0, isSlow: false });
  exit(0);
}

async function runEntries(dialect: Dialect, index: number): Promise<Ending> {
  let ending: Ending = { status: 'pass', message: '', clean: true, waits: 0 };
  for (const [position, { files, args, isModule }] of job.entries.entries()) {
    for (const cached of Object.keys(loader._cache)) if (isProjectFile(cached)) delete loader._cache[cached];
    process.argv = [process.execPath, ROOT + files[0], ...args];
    process.chdir(ROOT + job.cwd);
    trial.muted = index < 0;
    Object.assign(globalThis, dialect.globals);
    const tests = new Tests(dialect, skipped, (test) => audit({ type: 'ended', test, status: 'passed' }));
    active.tests = tests;
    const onEnd = () => {
      trial.muted = true;
      dialect.afterEntry?.();
    };
    ending = await runToEnd({ seconds: job.seconds, isProgram: job.runner === null, onEnd, giveUp }, async () => {
      for (const file of [...job.setUp, ...files]) {
        tests.file = file;
        if (isModule && job.loader === 'import')
          await import(`${pathToFileURL(ROOT + file).href}?trial=${index + 1}.${position}`);
        else load(ROOT + file, null, job.runner === null);
      }
      await tests.run();
    });
    if (ending.status !== 'pass' || !ending.clean) break;
  }
  const limit = takeLimit(job.loader === 'compile' ? ending.message : '');
  return limit ? { ...ending, status: 'fail', message: limit } : ending;
}
