import type { Runner } from '../runner.ts';
import { asSuite } from '../shared/as-suite.ts';
import { byLastTitle } from '../shared/by-name.ts';
import { CALLS_TEST, importing, SCRIPT_TESTS, TEST_START, writing } from '../shared/scripts.ts';
import { findLimit } from '../shared/process-limits.ts';

export const jest: Runner = {
  name: 'jest',
  programs: ['jest'],
  packages: ['@jest/globals'],
  caches: ['jest', 'jest_*'],
  tests: {
    ...SCRIPT_TESTS,
    imports: importing('@jest/globals'),
    declares: CALLS_TEST,
    byName: { start: TEST_START, flags: byLastTitle('--testNamePattern') },
    focus: (paths, suite) => asSuite(suite, /jest/, 'npx --no -- jest --runTestsByPath', paths),
    ...writing(
      (model, seconds) => ({
        imports: model.includes('@jest/globals') ? ['{ expect, test }', '@jest/globals'] : undefined,
        close: `}, ${seconds * 1000})`,
        ownNames: ['jest'],
        reset: "if (typeof jest === 'object') jest.restoreAllMocks().clearAllMocks().useRealTimers();",
        reload: "if (typeof jest === 'object') jest.resetModules();",
      }),
      ['expect({ status: run.status, output }).toEqual({ status: 0, output })'],
    ),
  },
  settings: { files: ['jest.{config,conf,setup,workspace}.*', 'setupTests.*', '__mocks__/**'], field: 'jest' },
  signs: {
    bail: /\bjest\b.* -b\b/,
    variables: /JEST_/,
    globals: /jest|__\w*jest\w*/,
    entry: /jest/,
    frame: /node_modules\/@?jest\b/,
    loadError: /Your test suite must contain|Jest (?:encountered an unexpected|failed to parse)/,
    failureHeading: /^ {2}● (?!Console$).*\n/gm,
  },
  sharedProcess: { files: 'apart', isSlowToStart: true, settings: /^jest\./, findLimit },
};
