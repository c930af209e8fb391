import { Session } from 'node:inspector';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { watchBuiltins } from './builtins.ts';
import type { Builtins } from './builtins.ts';
import { isProjectFile, ROOT, write } from './recorder.ts';

/** Set by ReplayX, the shell or the test runner, and so not part of how the project starts a check. */
// oxlint-disable-next-line replayx/vendors -- ReplayX sets these itself, and a probe cannot afford to load the adapters.
const NOT_THE_PROJECTS = /^(REPLAYX_|PYTHON|PYTEST|NODE_OPTIONS$|NODE_TEST_|NODE_CHANNEL_|HOME$|TMPDIR$|PATH$|PWD$|_$)/;

/** Records how this process started, which project files it loads, and every way that a failure could be hidden. */
export function watchProcess(): Builtins {
  // The parent of `node --test` runs no project code, and has no inspector.
  if (!process.execArgv.includes('--test')) {
    if (isMainThread) recordLaunch();
    recordLoads();
    recordEndings();
  }
  const builtins = watchBuiltins((name) => write({ type: 'builtin', name }));
  process.on('exit', () => builtins.compare(true));
  return builtins;
}

function recordLaunch(): void {
  const [, main = '', ...args] = process.argv;
  const env = Object.entries(process.env).filter((pair): pair is [string, string] => !NOT_THE_PROJECTS.test(pair[0]));
  write({
    type: 'launch',
    entry: isProjectFile(main) ? path.relative(ROOT, main) : '',
    cwd: path.relative(ROOT, process.cwd()),
    execArgv: process.execArgv,
    args,
    env: Object.fromEntries(env),
  });
}

/** The inspector sees every script under any loader or runner, where a hook on `require` or `import` sees some. */
function recordLoads(): void {
  const session = new Session();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url } }) => {
    const file = url.startsWith('file:') ? fileURLToPath(url) : url.replace(/\?.*/, '');
    if (isProjectFile(file) || isProjectFile(file, `${process.env.REPLAYX_CHECKOUT}/`)) write({ type: 'loaded', file });
  });
  session.post('Debugger.enable');
  session.post('Debugger.setSkipAllPauses', { skip: true });
  // A session left open makes Node print that it waits for the debugger.
  process.on('exit', () => session.disconnect());
}

function recordEndings(): void {
  const exit = process.exit.bind(process);
  process.exit = (...code) => {
    const frames = (new Error().stack ?? '')
      .split('\n')
      .slice(2)
      .map((frame) => decodeURI(frame.replaceAll(/%(?![\da-f]{2})/gi, '%25')));
    const caller = frames
      .map((frame) => frame.slice(frame.indexOf(ROOT)).replace(/(\?.*)?:\d+:\d+\)?$/, ''))
      .find((file) => isProjectFile(file));
    if (caller) write({ type: 'exit', file: caller });
    return exit(...code);
  };

  // A listener of our own would change what Node does about these events.
  const emit = process.emit.bind(process) as (event: string, ...args: unknown[]) => boolean;
  Object.assign(process, {
    emit(event: string, ...args: unknown[]) {
      const [subject] = args;
      if (event === 'uncaughtExceptionMonitor' || event === 'unhandledRejection') {
        write({ type: 'uncaught', message: subject instanceof Error ? subject.message : 'a value was thrown' });
      }
      if (event === 'exit' && typeof subject === 'number' && subject !== 0)
        write({ type: 'uncaught', message: `exit code ${subject}` });
      return emit(event, ...args);
    },
  });
}
