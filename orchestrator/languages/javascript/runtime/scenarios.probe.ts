// Runs scenarios inside a test of the project's own runner, so that they load code just as its tests do.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Ask, Outcome, Scenario } from '../../scenarios.ts';
import { show } from './observe.js';
import type { Scenario as Runnable } from './observe.js';
import { ROOT } from './recorder.ts';
import { Clock } from './scenario-clock.ts';
import { pause, watchWork, work } from './scenario-loop.ts';
import { forgetModules } from './scenario-modules.ts';
import { listeningServers, mark, onCrash, runScenario } from './scenario-run.ts';

type Names = Record<string, unknown>;

/** What the driver, a test file beside the project's own, hands over. */
interface Driver {
  realm: typeof globalThis;
  /** For each test file, what it imports. */
  origins: Record<string, () => Promise<Names>>;
  /** The driver's own test context, if its runner has one. */
  context?: Names;
  isModule: boolean;
  /** Undoes the runner's spies. */
  reset: () => void;
  /** Of a runner that loads modules itself: forgets them. */
  reload?: () => void;
}

const { appendFileSync, fstatSync, openSync, readSync } = fs;
const { parse, stringify } = JSON;
const ignore = () => true;

// These live on `process`, which a runner hands on to its sandboxes.
Object.assign(process, { __rxMark: mark, __rxServe: serve });

async function serve(driver: Driver): Promise<never> {
  const folder = process.env.REPLAYX_TALK ?? '';
  const [asks, answers] = [openSync(path.join(folder, 'asks'), 'r'), openSync(path.join(folder, 'answers'), 'a')];
  const clock = new Clock();
  clock.install(driver.realm);
  isolate(driver.realm);
  watchWork(driver.realm);
  const loaded = new Map<string, Names | string>();

  const answer = async ({ origin, text }: Scenario, ask: Ask): Promise<Outcome | null> => {
    if (ask.isFresh) {
      (driver.reload ?? forgetModules)(driver.isModule);
      loaded.clear();
    }
    if (!loaded.has(origin)) loaded.set(origin, await load(driver, origin, clock, ask));
    const names = loaded.get(origin) ?? {};
    const scenario = typeof names === 'string' ? names : compile(driver, names, text);
    if (typeof scenario === 'string')
      return { seen: {}, end: `throws ${scenario}`, isMisuse: true, path: [], cost: 1, milliseconds: 0, waited: null };
    const restore = remember(driver);
    const outcome = await runScenario(scenario, clock, ask, text.length);
    restore();
    return outcome;
  };

  appendFileSync(answers, 'ready\n');
  for (let taken = 0; ;) {
    const bytes = Buffer.allocUnsafe(fstatSync(asks).size - taken);
    const line = bytes.subarray(0, bytes.subarray(0, readSync(asks, bytes, 0, bytes.length, taken)).indexOf('\n') + 1);
    taken += line.length;
    if (line.length === 0) await pause();
    else {
      const ask = parse(line.toString()) as Ask;
      for (const scenario of ask.scenarios) appendFileSync(answers, `${stringify(await answer(scenario, ask))}\n`);
    }
  }
}

/** The error, when the file's imports fail on this side. */
async function load({ origins }: Driver, origin: string, clock: Clock, ask: Ask): Promise<Names | string> {
  const file = ROOT + origin;
  const place = { __filename: file, __dirname: path.dirname(file) };
  const __meta = { url: pathToFileURL(file).href, filename: file, dirname: place.__dirname, env: process.env };
  clock.reset(ask.now, ask.seed);
  Error.stackTraceLimit = 10;
  const loading = origins[origin]?.() ?? Promise.resolve({});
  return loading.then(
    (names) => ({ ...place, __meta, ...names }),
    (error) => show(error),
  );
}

/** The error, when the text does not parse. */
function compile({ realm, context }: Driver, names: Names, text: string): Runnable | string {
  const body = text.replaceAll('import.meta', '__meta').replaceAll(/(?<![\w$.])import\(/g, '__import(');
  const used = Object.keys(names).filter((name) => body.includes(name));
  try {
    const make = new realm.Function(...used, `return async (see, after, stopClock, t) => {${body}\n}`) as (
      ...values: unknown[]
    ) => (...tools: unknown[]) => Promise<unknown>;
    const scenario = make(...used.map((name) => names[name]));
    return (see, after, stopClock) =>
      scenario(see, after, stopClock, 't' in names ? names.t : { mock: context?.mock, after, teardown: after });
  } catch (error) {
    return show(error);
  }
}

/** No scenario may end the process, flood its output, or be reported as the driver's failure. */
function isolate(realm: typeof globalThis): void {
  for (const event of ['uncaughtException', 'unhandledRejection']) process.removeAllListeners(event).on(event, onCrash);
  for (const stream of [process.stdout, process.stderr]) stream.write = ignore;
  Object.assign(realm.console, { log: ignore, info: ignore, warn: ignore, error: ignore, debug: ignore });
  realm.process.exit = (code) => {
    throw new Error(`process.exit(${code})`);
  };
}

/** Answers the function that undoes what a test would undo itself, if it ran to its end. */
function remember({ realm, reset }: Driver): () => void {
  const holders = [
    [realm, 'Date', 'setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'setImmediate', 'fetch'],
    [realm.Date, 'now'],
    [realm.Math, 'random'],
  ] as unknown as [Names, ...string[]][];
  const kept = holders.map(
    ([holder, ...keys]) => [holder, Object.fromEntries(keys.map((key) => [key, holder[key]]))] as const,
  );
  const servers = listeningServers();
  // A stack trace names functions and lines, and its length shows in the size of an error page.
  Error.stackTraceLimit = realm.Error.stackTraceLimit = 0;
  return () => {
    reset();
    for (const [holder, fields] of kept) Object.assign(holder, fields);
    for (const key of Object.keys(realm.Object.prototype)) Reflect.deleteProperty(realm.Object.prototype, key);
    (realm as { document?: { body?: { replaceChildren?: () => void } } }).document?.body?.replaceChildren?.();
    for (const server of work.usesIo ? listeningServers() : [])
      if (!servers.includes(server)) server.close().closeAllConnections?.();
  };
}
