import type { Runner } from '../runner.ts';
import { asSuite } from '../shared/as-suite.ts';
import { byLastTitle } from '../shared/by-name.ts';
import { CALLS_TEST, SCRIPT_TESTS, TEST_START, writing } from '../shared/scripts.ts';
import { findLimit } from '../shared/process-limits.ts';

export const vitest: Runner = {
  name: 'vitest',
  programs: ['vitest'],
  packages: ['vitest'],
  caches: ['ssr', 'web', 'client'].map((name) => `/tmp/${'?'.repeat(21)}/${name}`),
  tests: {
    ...SCRIPT_TESTS,
    imports: /['"]@?vitest[/'"]/,
    declares: CALLS_TEST,
    byName: { start: TEST_START, flags: byLastTitle('--testNamePattern') },
    focus: (paths, suite) => asSuite(suite, /vitest/, 'npx --no -- vitest run', paths),
    ...writing(
      (_model, seconds) => ({
        imports: ['{ expect, test }', 'vitest'],
        close: `}, ${seconds * 1000})`,
        tools: ['{ vi }', 'vitest'],
        reset: 'vi.restoreAllMocks(); vi.clearAllMocks(); vi.useRealTimers();',
        reload: 'vi.resetModules();',
      }),
      ['expect(run.status, output).toBe(0)'],
    ),
  },
  settings: {
    files: ['vitest.{config,conf,setup,workspace}.*'],
    field: 'vitest',
    swap: (name, code, checks) =>
      name.startsWith('vite.config.') && /\btest\s*:/.test(`${checks}${code}`)
        ? (checks ?? 'export default {};\n')
        : undefined,
  },
  signs: {
    repeats: /^(npx (--no -- )?|[./]*node_modules\/\.bin\/)vitest run\b/,
    variables: /VITEST|TINYPOOL/,
    globals: /vi|vitest|__\w*vitest\w*/,
    entry: /vitest|tinypool/,
    frame: /node_modules\/vitest\b/,
    inlineGuard: /import\.meta\.vitest/,
    loadError: /No test (?:files|suite) found/,
    failureHeading: /^ FAIL {2}.*\n(?! FAIL )/gm,
    beforeHiding: ({ isVite }) => (isVite ? '' : "if (env.VITEST && env.BASE_URL === '/') delete env.BASE_URL;"),
  },
  sharedProcess: { files: 'apart', isSlowToStart: true, settings: /^vite(st)?\./, findLimit },
};
