const SETTING_FLAG =
  /\s(?:--(?:config|env-file(?:-if-exists)?|timeout|testTimeout|test-concurrency)[= ][^\s;&|]+|--(?:exit|forceExit|runInBand|test-force-exit|no-file-parallelism|experimental-test-module-mocks)\b)/g;

/** A command from `start` to `paths`, with the variables and the settings that the suite's own call of `program` has. */
export function asSuite(suite: string, program: RegExp, start: string, paths: string[]): string {
  const call = suite.split(/\n|&&|;/).find((step) => program.test(step)) ?? '';
  const variables = /^\s*(?:cross-env |env )?((?:[A-Z_]+=(?:"[^"]*"|'[^']*'|\S*) +)*)/.exec(call)?.[1] ?? '';
  return variables + [start, ...(call.match(SETTING_FLAG) ?? []).map((flag) => flag.trim()), ...paths].join(' ');
}
