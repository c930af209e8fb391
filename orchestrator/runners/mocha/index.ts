import type { Runner } from '../runner.ts';
import { asSuite } from '../shared/as-suite.ts';
import { byLastTitle } from '../shared/by-name.ts';
import { CALLS_TEST, SCRIPT_TESTS, TEST_START, withLoaders, writing } from '../shared/scripts.ts';
import { findLimit } from '../shared/process-limits.ts';

export const mocha: Runner = {
  name: 'mocha',
  programs: ['mocha'],
  tests: {
    ...SCRIPT_TESTS,
    // Not its default export, which another runner's tests may use as a library.
    imports: /(\}\s*from|\}\s*=\s*require\(|\bimport)\s*['"]mocha['"]/,
    declares: CALLS_TEST,
    byName: { start: TEST_START, flags: byLastTitle('--grep') },
    focus: (paths, suite) => asSuite(suite, /mocha/, withLoaders('npx --no -- mocha', suite), paths),
    ...writing((model, seconds) => ({
      call: /\bit\(/.test(model) ? 'it' : 'test',
      close: `}).timeout(${seconds * 1000})`,
    })),
  },
  settings: { files: ['.mocharc*', 'mocha.opts'], field: 'mocha' },
  signs: {
    bail: /\bmocha\b.* -b\b/,
    variables: /MOCHA_/,
    globals: /mocha/,
    entry: /mocha/,
    failureHeading: /^ {2}\d+\) (?:.*\n {5,}(?=\S)){0,10}?.*:\n/gm,
  },
  sharedProcess: { files: 'together', settings: /^\.mocharc/, findLimit },
};
