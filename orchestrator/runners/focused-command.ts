import path from 'node:path';
import { quote } from 'shell-quote';
import type { TestReport } from '../contracts/receipt.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';

type Runner = TestReport['runners'][number];

const HOLDS_TESTS = /\b(test|it|describe)(\.\w+)?\(|\bassert\b|\bdef test/;
const LOADER_FLAG =
  /(?:^|\s)(?:--(?:import|require|loader)[= ]|-r )[^\s;&|]+|--experimental-(?:strip|transform)-types/g;
const SETTING_FLAG =
  /\s(?:--(?:config|env-file(?:-if-exists)?|timeout|testTimeout|test-concurrency)[= ][^\s;&|]+|--(?:exit|forceExit|runInBand|test-force-exit|no-file-parallelism|experimental-test-module-mocks)\b)/g;

/** A command that runs just these test files with the project's own runner. The files' names are only ever arguments. */
export async function focusedCommand(
  workspace: Workspace,
  tree: string,
  files: string[],
  runners: Runner[],
): Promise<string | null> {
  const { store, project, settings } = workspace;
  const tests = [...(await store.texts(tree, files))].filter(
    ([file, text]) => /\.([cm]?[jt]sx?|py)$/.test(file) && HOLDS_TESTS.test(text),
  );
  const text = tests.map(([, content]) => content).join('\n');
  const paths = tests.map(([file]) => quote([`./${path.relative(project.folder, file)}`]));
  if (paths.length === 0) return null;

  // Flags from these scripts go into the command, so they are the operator's and never a patch's.
  const suite = await withScripts(
    store,
    project.head,
    project.folder,
    settings.commands.suite ?? settings.commands.healthy ?? '',
  );
  const loaders = [...new Set(suite.match(LOADER_FLAG))].map((flag) => flag.trim());
  const node = [/\btsx --test\b/.test(suite) ? 'npx --no -- tsx' : 'node', ...loaders].join(' ');
  const uses = (runner: Runner) =>
    new RegExp(`['"]@?${runner}[/'"]`).test(text) || (runners.includes(runner) && /\b(test|it)(\.\w+)?\(/.test(text));
  /** With the variables and the settings that the suite's own call of `program` has. */
  const asSuite = (program: RegExp, start: string) => {
    const call = suite.split(/\n|&&|;/).find((step) => program.test(step)) ?? '';
    const variables = /^\s*(?:cross-env |env )?((?:[A-Z_]+=(?:"[^"]*"|'[^']*'|\S*) +)*)/.exec(call)?.[1] ?? '';
    return variables + [start, ...(call.match(SETTING_FLAG) ?? []).map((flag) => flag.trim()), ...paths].join(' ');
  };
  if (tests.some(([file]) => file.endsWith('.py'))) {
    const python = /\S*python[\d.]*(?= )/.exec(suite)?.[0] ?? 'python3';
    return runners.includes('unittest')
      ? asSuite(/unittest/, `${python} -m unittest`)
      : asSuite(/pytest/, /\S*python\S* -m pytest|\S*pytest/.exec(suite)?.[0] ?? 'pytest');
  }
  if (/['"]node:test['"]/.test(text)) return asSuite(/--test\b/, `${node} --test`);
  if (uses('vitest')) return asSuite(/vitest/, 'npx --no -- vitest run');
  if (uses('jest')) return asSuite(/jest/, 'npx --no -- jest --runTestsByPath');
  if (uses('mocha')) return asSuite(/mocha/, ['npx --no -- mocha', ...loaders].join(' '));
  return paths.map((file) => `${node} ${file}`).join(' && ');
}
