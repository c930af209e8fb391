// Lets a scenario's asynchronous work run to its end.
import { createHook } from 'node:async_hooks';
import { IN_PROCESS } from './async-resources.ts';
import type { Clock } from './scenario-clock.ts';

/** A saved test waits in real time, so no scenario waits longer. */
const LONGEST_WAIT = 5000;
const [MOST_TIMERS, MOST_TASKS, MOST_TURNS] = [300, 50_000, 3000];
/** For how many real milliseconds nothing must happen, once a socket or the thread pool was used. */
const QUIET = { beforeGoingOn: 8, neverEnds: 100 };
const AT_WORK = /^(FSReq|CloseReq|GetAddrInfo|Connect|\w*Write|Shutdown|Process)/;

const { setImmediate, setTimeout } = globalThis;
export const realNow = performance.now.bind(performance);
let mend: (() => void) | undefined;
export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(() => resolve(mend?.()), 1));
const turn = (): Promise<void> => new Promise((resolve) => setImmediate(() => resolve(mend?.())));

/** What the running scenario has done. */
export const work = { tasks: 0, callbacks: 0, pauses: 0, usesIo: false, isWatched: false };
const outside = new Set<number>();

export function watchWork(realm: typeof globalThis): void {
  createHook({
    init(id, type) {
      if (!work.isWatched) return;
      if (++work.tasks % MOST_TASKS === 0 && !mend) cutChains(realm);
      if (IN_PROCESS.test(type)) return;
      work.usesIo = true;
      outside.add(id);
    },
    before(id) {
      if (outside.has(id)) work.callbacks++;
    },
  }).enable();
}

/** A chain of promises that never ends lets no timer fire, so until the next turn no new link is ever called. */
function cutChains(realm: typeof globalThis): void {
  const never = () => new Promise(() => undefined);
  const kept = [Promise, realm.Promise].map(({ prototype }) => ({
    prototype,
    fields: Object.getOwnPropertyDescriptors(prototype),
  }));
  const nextTick = process.nextTick.bind(process);
  // `await` calls `then` only for a promise of another constructor.
  // oxlint-disable-next-line unicorn/no-thenable -- It replaces the `then` of real promises.
  for (const { prototype } of kept) void Object.assign(prototype, { then: never, constructor: Object });
  process.nextTick = () => undefined;
  mend = () => {
    for (const { prototype, fields } of kept) void Object.defineProperties(prototype, fields);
    process.nextTick = nextTick;
    mend = undefined;
  };
}

/** Answers false when the work did not come to rest. `guarded` runs a timer's callback. */
export async function settle(
  clock: Clock,
  hasEnded: () => boolean,
  guarded: (fire: () => void) => void,
  deadline: number,
): Promise<boolean> {
  let [fired, quietSince, callbacks] = [0, realNow(), work.callbacks];
  let endsAtOnce: boolean | undefined;
  for (let turns = 0; turns < MOST_TURNS && realNow() < deadline; turns++) {
    await turn();
    if (work.tasks >= MOST_TASKS) break;
    // A scenario that ends at once has left its work to callbacks.
    endsAtOnce ??= hasEnded();
    const active = process.getActiveResourcesInfo();
    // The one that woke this loop is still listed.
    const isBusy = active.filter((type) => type === 'Immediate').length > 1 || callbacks !== work.callbacks;
    const isAtWork = work.usesIo && active.some((type) => AT_WORK.test(type));
    if (isBusy || isAtWork) [quietSince, callbacks] = [realNow(), work.callbacks];
    if (isBusy) continue;

    const waits = !hasEnded() || [...clock.timers.values()].some((timer) => timer.hasRef() && !timer.repeats);
    const timer = waits && fired < MOST_TIMERS ? clock.next(LONGEST_WAIT) : undefined;
    const quiet =
      !hasEnded() && !timer ? QUIET.neverEnds : timer || endsAtOnce ? QUIET.beforeGoingOn : isAtWork ? 1 : 0;
    if (work.usesIo && realNow() - quietSince < quiet) {
      if (isAtWork && turns < 100) continue;
      work.pauses++;
      await pause();
    } else if (!timer) return true;
    else {
      fired++;
      guarded(() => clock.jumpTo(timer));
    }
  }
  return false;
}

export function resetWork(): void {
  outside.clear();
  Object.assign(work, { tasks: 0, callbacks: 0, pauses: 0, usesIo: false, isWatched: true });
}
