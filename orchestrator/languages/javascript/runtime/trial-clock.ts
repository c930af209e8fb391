// A check that only waits for a timer need not wait: when nothing else happens, the clock jumps to the next one.
import { createHook } from 'node:async_hooks';
import { IN_PROCESS } from './async-resources.ts';

/** The fields by which Node schedules a timer. */
interface Timer extends NodeJS.Timeout {
  _idleTimeout: number;
  _repeat: number | null;
}

/** For how many turns of the event loop, a millisecond each, nothing must happen before a jump. Sockets and the thread pool can answer at any moment. */
const QUIET_TURNS = { alone: 2, withOthers: 10, last: 100 };
const MOST_TASKS = 300_000;
/** Open, but doing nothing until something arrives. A file request, a child or a thread is at work. */
const AT_REST = /^(Timeout|TCP(Server|Socket)Wrap|PipeWrap|TTYWrap|UDPWrap)$/;

const { setInterval, clearInterval } = globalThis;
const realNow = performance.now.bind(performance);
let skipped = 0;

interface Clock {
  /** Answers how many delays the timers that fired had, which unlike the time taken is the same on a busy machine. */
  stop: () => number;
}

/**
 * Calls `onOverdue` when the check has taken `milliseconds` by its own clock, or waits for what will not come.
 * Calls `onEndless` in the middle of a chain of promises that would never let a timer fire.
 */
export function startClock(milliseconds: number, onOverdue: () => void, onEndless: () => void): Clock {
  const now = () => realNow() + skipped;
  const deadline = now() + milliseconds;
  const timers = new Map<number, { timer: Timer; due: number; delay: number }>();
  const fired = new Set<number>();
  let [quiet, quietTurns, tasks] = [QUIET_TURNS.alone, 0, 0];
  let own = -1;

  const hook = createHook({
    init(id, type, _trigger, resource) {
      if (++tasks === MOST_TASKS) onEndless();
      if (own < 0) own = id;
      else if (type === 'Timeout') {
        const timer = resource as Timer;
        timers.set(id, { timer, due: now() + timer._idleTimeout, delay: timer._idleTimeout });
      } else if (!IN_PROCESS.test(type)) quiet = QUIET_TURNS.withOthers;
    },
    after(id) {
      if (id !== own) quietTurns = 0;
      const entry = timers.get(id);
      if (!entry) return;
      fired.add(entry.delay);
      entry.timer._idleTimeout = entry.timer._idleTimeout < 0 ? -1 : entry.delay;
      if (entry.timer._repeat) entry.due = now() + entry.timer._repeat;
      else timers.delete(id);
    },
  }).enable();

  const ticker = setInterval(() => {
    if (now() > deadline) return onOverdue();
    if (!process.getActiveResourcesInfo().every((type) => AT_REST.test(type))) quietTurns = 0;
    if (++quietTurns <= quiet) return;
    for (const [id, { timer }] of timers) if (timer._idleTimeout < 0) timers.delete(id);
    const next = Math.min(...[...timers.values()].map(({ due }) => due));
    if (next > deadline) return quietTurns > QUIET_TURNS.last ? onOverdue() : undefined;
    skipped += Math.max(0, next - now());
    for (const { timer, due } of timers.values()) {
      timer._idleTimeout = Math.max(1, Math.ceil(due - now()));
      timer.refresh();
    }
    quietTurns = 0;
  }, 1).unref();

  return {
    stop() {
      hook.disable();
      clearInterval(ticker);
      return fired.size;
    },
  };
}

/** Makes every way of asking the time agree with the jumps. */
export function shiftClocks(): void {
  const { now } = Date;
  const { hrtime } = process;
  Date.now = () => now() + Math.round(skipped);
  globalThis.Date = new Proxy(Date, {
    construct: (target, args: unknown[], child) =>
      Reflect.construct(target, args.length > 0 ? args : [target.now()], child) as object,
  });
  performance.now = () => realNow() + skipped;
  const bigint = () => hrtime.bigint() + BigInt(Math.round(skipped * 1e6));
  process.hrtime = Object.assign(
    ([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] => {
      const since = bigint() - BigInt(seconds) * 1_000_000_000n - BigInt(nanoseconds);
      return [Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)];
    },
    { bigint },
  );
}
