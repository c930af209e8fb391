import { Server, Socket } from 'node:net';
import { startClock } from './trial-clock.ts';

export interface Ending {
  status: 'pass' | 'fail' | 'hang';
  message: string;
  /** Nothing that the check started still runs. */
  clean: boolean;
  /** How many different delays it waited for. */
  waits: number;
}

interface Limits {
  seconds: number;
  /** A program ends when its event loop drains or it exits. A runner's check ends with its last test. */
  isProgram: boolean;
  onEnd: () => void;
  /** Ends the process, since nothing else can stop the check. */
  giveUp: () => void;
}

const CLEAN_UP_MILLISECONDS = 1500;
const EVENTS = ['exit', 'beforeExit', 'uncaughtException', 'unhandledRejection', 'warning', 'SIGINT', 'SIGTERM'];

const real = { setTimeout, setInterval, setImmediate, clearTimeout };
const events: NodeJS.EventEmitter = process;
const pending: (() => void)[] = [];
trackTimers();

/** Runs a check until it ends or throws, and then stops whatever it left running. */
export function runToEnd({ seconds, isProgram, onEnd, giveUp }: Limits, start: () => Promise<void>): Promise<Ending> {
  const restore = rememberProcess();
  return new Promise((resolve) => {
    let ending: Omit<Ending, 'clean'> | undefined;
    let [loaded, drained] = [false, false];
    let sweeper: NodeJS.Timeout | undefined;
    let deadline: NodeJS.Timeout | undefined;
    const clock = startClock(seconds * 1000, () => end('hang', 'The check did not end.'), giveUp);

    const finish = (clean: boolean) => {
      for (const timer of [deadline, sweeper]) real.clearTimeout(timer);
      restore();
      real.setImmediate(() => resolve({ status: 'fail', message: '', waits: 0, ...ending, clean }));
    };
    const end = (status: Ending['status'], message: string) => {
      if (ending) return;
      ending = { status, message, waits: clock.stop() };
      onEnd();
      deadline = real.setTimeout(finish, CLEAN_UP_MILLISECONDS, false).unref();
      sweeper = real.setInterval(stopEverything, 5).unref();
      real.setImmediate(stopEverything);
    };
    const fail = (error: unknown) =>
      end('fail', error instanceof Error ? `${error.name}: ${error.message}` : String(error));
    const exit = () => {
      try {
        if (!ending) events.emit('exit', process.exitCode ?? 0);
      } catch (error) {
        fail(error);
      }
      end(process.exitCode ? 'fail' : 'pass', process.exitCode ? `exit code ${process.exitCode}` : '');
    };

    const ownListeners = events.listenerCount('uncaughtException') + 1;
    events.on('uncaughtException', (error) => events.listenerCount('uncaughtException') > ownListeners || fail(error));
    events.on('beforeExit', () => {
      if (ending) return finish(true);
      // The check's own listeners run after this one, and get one more turn of the loop.
      if (drained) return loaded ? exit() : end(isProgram ? 'fail' : 'hang', 'The check never finished.');
      drained = true;
      real.setImmediate(() => undefined);
    });
    process.exit = (code) => {
      if (!isProgram) throw new Error(`process.exit was called with ${code}.`);
      if (code !== undefined && code !== null) process.exitCode = code;
      exit();
      throw new Error('The check exited.');
    };
    start().then(() => {
      loaded = true;
      // One more turn, in which a rejection that nobody handled is reported.
      return isProgram || real.setImmediate(end, 'pass', '');
    }, fail);
  });
}

function stopEverything(): void {
  for (const cancel of pending.splice(0)) cancel();
  for (const handle of (process as unknown as { _getActiveHandles: () => unknown[] })._getActiveHandles()) {
    if (handle instanceof Server) handle.close();
    else if (handle instanceof Socket) handle.destroy();
  }
}

function trackTimers(): void {
  const track = <F extends (...args: never[]) => unknown>(start: F, cancel: (timer: never) => void): F =>
    new Proxy(start, {
      apply(target, _self, args: never[]) {
        const timer = target(...args);
        pending.push(() => cancel(timer as never));
        return timer;
      },
    });
  Object.assign(globalThis, {
    setTimeout: track(setTimeout, clearTimeout),
    setInterval: track(setInterval, clearInterval),
    setImmediate: track(setImmediate, clearImmediate),
  });
}

function rememberProcess(): () => void {
  const listeners = EVENTS.map((event) => ({ event, known: events.listeners(event) }));
  const globals = new Set(Object.keys(globalThis));
  const env = { ...process.env };
  return () => {
    for (const { event, known } of listeners) {
      for (const listener of events.listeners(event))
        if (!known.includes(listener)) events.off(event, listener as () => void);
    }
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
    Object.assign(process.env, env);
    process.exitCode = undefined;
  };
}
