// What the runners of JavaScript have in common.
import type { Form, Tests, WantedTest } from '../runner.ts';

const LOADER_FLAG =
  /(?:^|\s)(?:--(?:import|require|loader)[= ]|-r )[^\s;&|]+|--experimental-(?:strip|transform)-types/g;

/** Mocha takes such a name for a file of the project, and Node for a package. */
const BARE_PATH = /(?<=[= ])(?=(?:tests?|spec|src|lib|scripts)\/)/;

export const SCRIPT_TESTS = {
  files: /\.[cm]?[jt]sx?$/,
  place: 'Put a new file beside the existing tests, and name it as they are, such as `NAME.test.js`.',
  separator: '-',
  usualName: (stem, extension) => `${stem}.test${extension}`,
} satisfies Partial<Tests>;

export const CALLS_TEST = /\b(test|it)(\.\w+)?\(/;

export const TEST_START = /^\s*(?:await )?(?:test|it)(?:\((['"`])(?<title>(?:(?!\1|\$\{)[^\\])+)\1\s*,|(?:\.\w+)*\()/;

export const importing = (...names: string[]): RegExp =>
  new RegExp(String.raw`\b(?:from|import|require)\s*\(?\s*['"](?:${names.join('|')})['"]`);

/** `start`, with the flags by which the suite loads TypeScript and the like. */
export const withLoaders = (start: string, suite: string): string =>
  [start, ...[...new Set(suite.match(LOADER_FLAG))].map((flag) => flag.trim().replace(BARE_PATH, './'))].join(' ');

export const nodeOf = (suite: string): string =>
  withLoaders(/\btsx --test\b/.test(suite) ? 'npx --no -- tsx' : 'node', suite);

export const runEachScript = (paths: string[], suite: string): string =>
  paths.map((file) => `${nodeOf(suite)} ${file}`).join(' && ');

/** A runner's way to write tests. `checks` look at `run` and `output`, and are by default one of `node:assert`. */
export const writing = (form: NonNullable<Tests['form']>, checks?: string[]): Pick<Tests, 'form' | 'write'> => ({
  form,
  write: (wanted, model) => writeScript(wanted, model, form(model, wanted.seconds), checks),
});

/** A project's test script may run its linter, so quotes, semicolons and indentation are the model's. */
function writeScript({ title, command, seconds }: WantedTest, model: string, form: Form, checks?: string[]): string[] {
  const mark = /(?:from |require\()(['"])/.exec(model)?.[1] ?? "'";
  const end = /;\r?$/m.test(model) ? ';' : '';
  const indent = /^(\t| {2,4})[^\s*]/m.exec(model)?.[1] ?? '  ';
  const quoted = (value: string) =>
    mark === '"' || value.includes("'")
      ? JSON.stringify(value)
      : `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"')}'`;
  const load = (names: string, from: string) =>
    /^import\b/m.test(model)
      ? `import ${names} from ${quoted(from)}${end}`
      : `const ${names} = require(${quoted(from)})${end}`;
  const { imports, call = 'test', ending = [], close = '})' } = form;
  const parameter = ending.length > 0 ? form.parameter : '';
  const body = [
    `const command = ${quoted(command)}`,
    `const run = spawnSync(command, { shell: true, encoding: ${quoted('utf8')}, timeout: ${seconds * 1000} })`,
    'const output = run.stdout + run.stderr',
    ...(checks ?? ['assert.strictEqual(run.status, 0, output)']),
    ...ending,
  ];
  return [
    ...(checks ? [] : [load('assert', 'node:assert')]),
    load('{ spawnSync }', 'node:child_process'),
    ...(imports ? [load(...imports)] : []),
    '',
    `${call}(${quoted(title)}, (${parameter}) => {`,
    ...body.map((line) => indent + line + end),
    close + end,
  ];
}
