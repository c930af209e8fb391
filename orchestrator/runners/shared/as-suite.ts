import { quote } from 'shell-quote';

const SETTING_FLAG =
  /\s(?:--(?:config|env-file(?:-if-exists)?|timeout|testTimeout|test-concurrency)[= ][^\s;&|]+|--(?:exit|forceExit|runInBand|test-force-exit|no-file-parallelism|experimental-test-module-mocks)\b)/g;

const LAUNCHERS = [
  /\bnode(?: +(?:-r +\S+|--?[\w=./@-]+))* +(?:[\w./]*node_modules\/[\w./@-]+|\$\(yarn bin \w+\))/,
  /(?<=^|\s)[./]*node_modules\/\.bin\/[\w-]+/,
];

/** A command from `start` to `paths`, with the variables and the settings that the suite's own call of `program` has. */
export function asSuite(suite: string, program: RegExp, start: string, paths: string[]): string {
  const call = suite.split(/\n|&&|;/).find((step) => program.test(step)) ?? '';
  const variables = /^\s*(?:cross-env |env )?((?:[A-Z_]+=(?:"[^"]*"|'[^']*'|\S*) +)*)/.exec(call)?.[1] ?? '';
  // Node's own flags matter, as for Jest with ES modules, and a program that is named by its path needs no npx.
  const launcher = LAUNCHERS.map((pattern) => pattern.exec(call)?.[0]).find((found) => found && program.test(found));
  const begin = launcher ? start.replace(/^npx --no -- \S+/, () => launcher) : start;
  return variables + [begin, ...(call.match(SETTING_FLAG) ?? []).map((flag) => flag.trim()), ...paths].join(' ');
}

interface SuiteCall {
  /** Assignments, each with a space after it. */
  variables: string;
  /** As the suite writes it. */
  program: string | undefined;
  flags: string[];
}

/** How the first of `texts` that calls `program` does so. Only the flags that match `kept` come along. */
export function callIn(texts: string[], program: RegExp, kept: RegExp): SuiteCall {
  const steps = texts.map((text) => text.replaceAll('\\\n', ' ').split(/\n|&&|;|\|/));
  const calls = steps.map((some) => some.filter((step) => program.test(step) && !/^\s*#/.test(step)));
  const source = calls.findIndex((some) => some.length > 0);
  const call = calls[source]?.find((step) => /\b(test|check|verify)\b/.test(step)) ?? calls[source]?.[0] ?? '';
  // Only make knows what its variables stand for.
  const isUsable = (word: string) => source === 0 || !word.includes('$');
  const variables = /^[\s@]*(?:env )?((?:[A-Z_]+=(?:"[^"]*"|'[^']*'|\S*) +)*)/.exec(call)?.[1] ?? '';
  const flags = call.match(new RegExp(String.raw`(?<=\s)(?:${kept.source})(?=\s|$)`, 'g')) ?? [];
  const named = program.exec(call)?.[0];
  return {
    variables: isUsable(variables) ? variables : '',
    program: named && isUsable(named) ? named : undefined,
    flags: flags.filter(isUsable),
  };
}

/** The source of a pattern for a flag's value. */
export const VALUE = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'])+`;

export const inFolder = (folder: string, command: string): string =>
  folder === '.' ? command : `cd ${quote([folder.startsWith('-') ? `./${folder}` : folder])} && ${command}`;

/** Runs each command, even after one has failed. */
export const runAll = (commands: string[]): string =>
  commands.length < 2
    ? commands.join('')
    : ['failed=0', ...commands.map((command) => `(${command}) || failed=$?`), 'exit $failed'].join('; ');

/** Items by key, in the order that each key first came. */
export function groupBy<T>(items: T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}
