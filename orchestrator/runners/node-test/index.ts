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
    // A subtest runs only when the tests around it match too.
    byName: { start: TEST_START, flags: (names) => [`--test-name-pattern=${endingIn(names.flatMap(titlesOf))}`] },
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
