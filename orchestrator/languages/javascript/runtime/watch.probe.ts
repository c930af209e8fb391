// Preloaded into a project's Node processes: records what instrumented files report.
import { inspect, types } from 'node:util';
import { ROOT, write } from './recorder.ts';
import type { Hooks, Trial } from './recorder.ts';
import { coverageHooks } from './watch-coverage.ts';
import { watchProcess } from './watch-process.ts';

const VALUE_CHARACTERS = 4000;
/** Of one site, in one process. */
const MOST_ACTS = 5000;
const ARGUMENT_CHARACTERS = 200;

const trial: Trial = { write, seen: new Set(), loops: 0, mostLoops: Infinity, muted: false };
const record: typeof write = (entry) => (trial.muted ? undefined : write(entry));
const builtins = process.env.REPLAYX_CHECKS ? watchProcess() : null;
const acts: number[] = [];

const hooks: Hooks = {
  __rxTrial: trial,
  ...coverageHooks(trial.seen, record, Boolean(process.env.REPLAYX_SEGMENTS)),
  __rxReached(site) {
    record({ type: 'reached', site });
    return site;
  },
  __rxSaw(site, value) {
    record({ type: 'saw', site, value: describe(value) });
    return value;
  },
  __rxHeld(site, result) {
    const held = <T>(value: T): T => {
      builtins?.compare();
      record({ type: 'held', site });
      return value;
    };
    return types.isPromise(result) ? result.then(held) : held(result);
  },
  __rxAct(site, values) {
    const count = (acts[site] = (acts[site] ?? 0) + 1);
    if (count <= MOST_ACTS) record({ type: 'act', site, values: describeArguments(values) });
    return values;
  },
  __rxRealm: (realm) => builtins?.remember(realm),
  __rxLoop() {
    if (++trial.loops > trial.mostLoops) throw new Error('This loop does not end.');
  },
};
for (const [name, value] of Object.entries<unknown>({ ...hooks }))
  Object.defineProperty(process, name, { value, configurable: true });

/** The same text for the same value in any copy and on any tree, so no stack frames and no paths. */
function describe(value: unknown): string {
  if (typeof value === 'function') return '[function]';
  if (types.isPromise(value)) return '[promise]';
  const limits = { depth: 6, maxArrayLength: 300, maxStringLength: VALUE_CHARACTERS, breakLength: Infinity };
  return inspect(value, { ...limits, customInspect: false, sorted: true })
    .replaceAll(/\n\s+(at |\.\.\. \d+ lines matching).*/g, '')
    .replaceAll(ROOT, '')
    .slice(0, VALUE_CHARACTERS);
}

/** An object is shown one level deep, which runs none of the project's code. */
function describeArguments(values: unknown[]): string {
  const limits = { depth: 0, maxArrayLength: 20, breakLength: Infinity, customInspect: false, sorted: true };
  return values
    .slice(0, values.findLastIndex((value) => value !== undefined) + 1)
    .map((value) => (isData(value) ? inspect(value, limits) : '…'))
    .join(', ')
    .replaceAll(ROOT, '')
    .slice(0, ARGUMENT_CHARACTERS);
}

const isData = (value: unknown): boolean =>
  Object(value) !== value ||
  (!types.isProxy(value) &&
    (Array.isArray(value) || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null));
