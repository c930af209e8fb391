// Mocha takes one reporter only, so this listens to its runner, whose events are the same in every version.
import type { EventEmitter } from 'node:events';
import { observeEvents } from '../reports/emitters.ts';
import { claimFolder, errorText, openLog } from '../reports/log.ts';
import type { Log } from '../reports/log.ts';

interface Runnable {
  title: string;
  type?: string;
  file?: string;
  parent?: Runnable;
  /** In parallel mode, a test has this in place of a chain of parents. */
  titlePath?: () => string[];
}

export function listen(program: string, entry: string): boolean {
  if (program !== 'mocha' && program !== '_mocha' && !entry.includes('/mocha/lib/cli/')) return false;
  let log: Log | undefined;
  // Claimed late, because the command may be only a wrapper that starts the real process.
  const begun = (): Log => {
    if (!log) (log = openLog(claimFolder()))({ type: 'begin', runner: 'mocha', file: null });
    return log;
  };
  observeEvents((emitter, [event, , file]) => {
    if (typeof file === 'string' && event === 'pre-require') begun()({ type: 'begin', runner: 'mocha', file });
    if (typeof file === 'string' && event === 'post-require') begun()({ type: 'end', file });
    if (event !== 'start' || !emitter.constructor.name.endsWith('Runner')) return false;
    record(emitter, begun());
    return true;
  });
  return true;
}

function record(runner: EventEmitter, log: Log): void {
  const finish = (test: Runnable, status: 'passed' | 'failed' | 'skipped', error: string | null) =>
    log({ type: 'test', file: test.file ?? test.parent?.file ?? null, titles: titlesOf(test), status, error });
  runner.on('pass', (test: Runnable) => finish(test, 'passed', null));
  runner.on('pending', (test: Runnable) => finish(test, 'skipped', null));
  runner.on('fail', (test: Runnable, error: unknown) => finish(test, 'failed', errorText(error)));
  // First in line, because old versions exit from their own listener.
  runner.prependOnceListener('end', () => log({ type: 'end', file: null }));
}

function titlesOf(test: Runnable | undefined): string[] {
  if (!test) return [];
  return test.titlePath?.() ?? [...titlesOf(test.parent), test.title].filter(Boolean);
}
