import type { Runner } from '../runner.ts';
import { asSuite } from '../shared/as-suite.ts';
import { endingIn, titlesOf } from '../shared/by-name.ts';
import { nodeOf, SCRIPT_TESTS, TEST_START, writing } from '../shared/scripts.ts';

export const nodeTest: Runner = {
  name: 'node:test',
  programs: ['--test'],
  packages: ['node:test'],
  tests: {
    ...SCRIPT_TESTS,
    imports: /['"]node:test['"]/,
    byName: { start: TEST_START, flags },
    focus: (paths, suite) => asSuite(suite, /--test\b/, `${nodeOf(suite)} --test`, paths),
    ...writing(() => ({
      imports: ['{ test }', 'node:test'],
      parameter: 't',
      tools: ['{ mock }', 'node:test'],
      reset: 'mock.reset(); t.mock.reset();',
    })),
  },
  signs: {
    variables: /NODE_TEST/,
    failureHeading: /^(?:test at .*\n)? *✖ .*ms\)\n(?= +\w)/gm,
    // It reads its variable with the first hook or test. Without it, a file no longer tells its parent the tests' names.
    beforeHiding({ checks }) {
      const files = checks.filter(({ text }) => text.includes('node:test')).map(({ file }) => `/${file}`);
      if (files.length === 0) return '';
      return `if (env.NODE_TEST_CONTEXT && ${JSON.stringify(files)}.some((file) => argv[1].endsWith(file))) globalThis.process.getBuiltinModule('node:test').after(() => {});`;
    },
  },
  sharedProcess: { files: 'programs' },
};

/** A subtest runs only when the tests around it match too. A suite that matched would run all of its tests. */
function flags(names: string[], text: string): string[] {
  const suites = new Set([...text.matchAll(/\b(?:describe|suite)\(\s*(['"`])(.*?)\1/g)].map((match) => match[2]));
  const titles = names.flatMap((name) =>
    titlesOf(name).filter((title, at, all) => at === all.length - 1 || !suites.has(title)),
  );
  return [`--test-name-pattern=${endingIn(titles)}`];
}
