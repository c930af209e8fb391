import { Server } from 'node:net';
import { createContext, Script } from 'node:vm';
import type { Ask, Outcome } from '../../scenarios.ts';
import { observe, show } from './observe.js';
import type { Scenario } from './observe.js';
import type { Clock } from './scenario-clock.ts';
import { realNow, resetWork, settle, work } from './scenario-loop.ts';

/** How the engine and Node refuse a value. */
const REFUSAL =
  /is not (?:a function|a constructor|(?:async )?iterable|defined)|Cannot (?:read|set|convert|use|destructure|assign|create|access|mix|add|delete|redefine) |Maximum call stack|Invalid (?:array|typed array|string|count|time|code point|regular expression) ?(?:length|value|:|-?\d)|argument must be between|ERR_(?:INVALID_ARG|OUT_OF_RANGE|MISSING_ARGS|UNKNOWN_ENCODING|UNESCAPED_CHARACTERS|HTTP_HEADERS_SENT|STREAM_WRITE_AFTER_END)|called on (?:null|incompatible|non-object)|Reduce of empty|circular structure|Failed to parse URL from|Right-hand side of|cannot be invoked without|Assignment to constant/;
const [MOST_STEPS, MOST_VALUES, LONGEST_VALUE] = [3_000_000, 2500, 20_000];

let marks = new Map<number, number>();
let steps = 0;
let crash: string | undefined;

/** What marked code calls. */
export function mark(id: number): void {
  marks.set(id, (marks.get(id) ?? 0) + 1);
  if (++steps > MOST_STEPS && work.isWatched) throw new RangeError('The scenario took too many steps.');
}

export function onCrash(error: unknown): void {
  crash ??= `crashes with ${show(error)}`;
}

/** Only code that a script starts can be given a deadline. That starts a thread each time, which takes longer than most scenarios. */
const caller = { script: new Script('call()'), context: createContext({}) as { call?: () => void } };

/** Null when it had to be stopped. */
export async function runScenario(scenario: Scenario, clock: Clock, ask: Ask, size: number): Promise<Outcome | null> {
  const [started, computed] = [realNow(), process.cpuUsage()];
  const seen: Outcome['seen'] = {};
  let [isStopped, isOver, values, lastAt] = [false, false, 0, 0];
  [marks, steps, crash] = [new Map<number, number>(), 0, undefined];
  clock.reset(ask.now, ask.seed);
  resetWork();

  const guarded = (call: () => void) => {
    try {
      caller.context.call = call;
      if (ask.mayHang) caller.script.runInContext(caller.context, { timeout: ask.milliseconds });
      else call();
    } catch (error) {
      if ((error as { code?: string } | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') isStopped = true;
      else onCrash(error);
    }
  };
  let state: ReturnType<typeof observe> = { end: 'never ends', cleanUps: [] };
  guarded(() => {
    state = observe(scenario, (site, value) => {
      if (isOver) return;
      if (++values > MOST_VALUES || value.length > LONGEST_VALUE) isStopped = true;
      else (seen[String(site)] ??= []).push(value);
      lastAt = clock.elapsed;
    });
  });
  const deadline = started + 4 * ask.milliseconds;
  let endedAt: number | undefined;
  const hasEnded = () => {
    if (state.end !== 'never ends') endedAt ??= clock.elapsed;
    return endedAt !== undefined;
  };
  if (isStopped || !(await settle(clock, hasEnded, guarded, deadline))) isStopped = true;
  const { end } = state;
  for (const cleanUp of state.cleanUps) {
    let isDone = false;
    guarded(
      () =>
        void (async () => cleanUp())()
          .catch(onCrash)
          .finally(() => (isDone = true)),
    );
    await settle(clock, () => isDone, guarded, deadline);
  }
  [isOver, work.isWatched] = [true, false];
  if (isStopped || steps > MOST_STEPS) return null;

  const { user, system } = process.cpuUsage(computed);
  const isAsync = work.usesIo || clock.elapsed > 0 || clock.timers.size > 0;
  return {
    seen,
    end: crash ?? end,
    isMisuse: REFUSAL.test(`${Object.values(seen).join()} ${end} ${crash}`),
    path: [...marks].map(([id, count]) => id * 8 + Math.min(7, 31 - Math.clz32(count))),
    cost: 1 + size / 1000 + steps / 2000 + work.tasks / 60 + (work.usesIo ? 8 + work.callbacks / 2 : 0),
    milliseconds: Math.min(realNow() - started, (user + system) / 1000 + work.pauses),
    waited: isAsync ? Math.max(lastAt, endedAt ?? 0, crash ? clock.elapsed : 0) : null,
  };
}

type Handle = Partial<{ closeAllConnections: () => void }>;
export const listeningServers = (): (Server & Handle)[] =>
  (process as unknown as { _getActiveHandles: () => unknown[] })
    ._getActiveHandles()
    .filter((one) => one instanceof Server);
