import { cargo } from './cargo/index.ts';
import { goTest } from './go-test/index.ts';
import { gradle } from './gradle/index.ts';
import { jest } from './jest/index.ts';
import { junit } from './junit/index.ts';
import { maven } from './maven/index.ts';
import { mocha } from './mocha/index.ts';
import { nodeTest } from './node-test/index.ts';
import { pytest } from './pytest/index.ts';
import type { Runner, Signs, Tests } from './runner.ts';
import { tap } from './tap/index.ts';
import { unittest } from './unittest/index.ts';
import { vitest } from './vitest/index.ts';

/** Where two could answer, the earlier one does. */
export const RUNNERS: Runner[] = [
  goTest,
  cargo,
  maven,
  gradle,
  jest,
  vitest,
  mocha,
  pytest,
  unittest,
  nodeTest,
  tap,
  junit,
];

/** Those of the plugins of the project that this process works on. No process works on two at once. */
export let addedRunners: Runner[] = [];
/** A backtest holds them around each of its runs. */
let holders = 0;

export function addRunners(runners: Runner[], until: AbortSignal): void {
  until.throwIfAborted();
  if (holders > 0 && anyOf(runners) !== anyOf(addedRunners))
    throw new Error("Another project's plugins are still at work in this process.");
  if (holders++ === 0) addedRunners = runners;
  until.addEventListener('abort', () => {
    if (--holders === 0) addedRunners = [];
  });
}

const allRunners = (): Runner[] => [...RUNNERS, ...addedRunners];

export const runnersNamed = (names: string[]): Runner[] => allRunners().filter(({ name }) => names.includes(name));

/** Those that a command's text names. Only a run shows which it really starts. */
export const runnersCalledBy = (command: string): Runner[] =>
  allRunners().filter(({ name, programs = [name] }) => programs.some((program) => command.includes(program)));

/** Those that can run a file with this name or ending. */
export const runnersFor = (file: string): Runner[] => allRunners().filter(({ tests }) => tests?.files.test(file));

export const RUNNER_PROGRAMS = RUNNERS.flatMap(({ programs }) => programs ?? []);
export const RUNNER_PACKAGES = RUNNERS.flatMap(({ packages }) => packages ?? []);

export const signsOf = <Key extends keyof Signs>(key: Key): NonNullable<Signs[Key]>[] =>
  RUNNERS.map(({ signs }) => signs?.[key]).filter((sign) => sign !== undefined && sign !== null);

/** The source of a pattern that matches this sign of any runner. */
export const anySign = (
  key: 'bail' | 'steps' | 'variables' | 'globals' | 'entry' | 'frame' | 'inlineGuard' | 'loadError',
): string =>
  `(?:${signsOf(key)
    .map(({ source }) => source)
    .join('|')})`;

/** The runner that a text from these files is written for. `seen` are those that the project's commands ran. */
export function testsLike(files: string[], text: string, seen: string[]): Tests | undefined {
  const able = (runners: Runner[]) =>
    runners.flatMap(({ tests }) => (tests && files.some((file) => tests.files.test(file)) ? tests : []));
  return (
    able(RUNNERS).find(({ imports }) => imports?.test(text)) ??
    able(runnersNamed(seen)).find(({ declares }) => declares?.test(text)) ??
    able(RUNNERS).find(({ isDefault }) => isDefault)
  );
}

/** That of the runner which the project was seen to use, or else of one that needs no install. */
export const scenarioStyleFor = (file: string, seen: string[]): Tests['scenarios'] =>
  [...runnersNamed(seen), unittest].find(({ tests }) => tests?.scenarios && tests.files.test(file))?.tests?.scenarios;

/** Where a new file of tests goes and how it is named: a line for each runner that fits these files, and that the suite names if it names any. */
export function placesForTests(suite: string, files: string[]): string {
  const able = allRunners().filter(({ tests }) => files.some((file) => tests?.files.test(file)));
  const named = able.filter((runner) => runnersCalledBy(suite).includes(runner));
  return (named.length > 0 ? named : able).map(({ name, tests }) => `${name}: ${tests?.place}`).join('\n');
}

/** Their names, for a sentence. */
export const anyOf = (runners: Runner[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(runners.map(({ name }) => name));
