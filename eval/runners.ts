import type { Case } from './cases.ts';

/** Where a built repository keeps a case's checks. */
export const CHECKS = 'test/incident';

export type Commands = { failing: string; healthy: string; suite?: string };

interface Runner {
  failing: string;
  healthy: string;
  dependencies: Record<string, string>;
  /** Flags that write `coverage-final.json` to a folder. V8's raw offsets are of no use once a runner rewrites files. */
  coverageFlags?: (folder: string) => string;
}

const VITEST = 'node_modules/.bin/vitest run';
const JEST = 'node --experimental-vm-modules node_modules/jest/bin/jest.js';

export const RUNNERS: Record<Case['runner'], Runner> = {
  node: { failing: `node ${CHECKS}/repro.cjs`, healthy: `node --test ${CHECKS}/healthy.test.cjs`, dependencies: {} },
  vitest: {
    failing: `${VITEST} ${CHECKS}/repro`,
    healthy: `${VITEST} ${CHECKS}/healthy`,
    dependencies: { vitest: '3.2.4', '@vitest/coverage-v8': '3.2.4', vite: '6.3.5' },
    coverageFlags: (folder) =>
      `--coverage --coverage.reporter=json --coverage.reportOnFailure --coverage.all=false --coverage.exclude='**/node_modules/**' --coverage.reportsDirectory='${folder}'`,
  },
  jest: {
    failing: `${JEST} ${CHECKS}/repro`,
    healthy: `${JEST} ${CHECKS}/healthy`,
    dependencies: { jest: '30.2.0' },
    coverageFlags: (folder) =>
      `--coverage --coverageProvider=v8 --coverageReporters=json --coverageDirectory='${folder}'`,
  },
};

export function commandsOf({ runner, build, suite }: Case): Commands {
  const { failing, healthy } = RUNNERS[runner];
  const prefix = build ? `${build} && ` : '';
  return { failing: prefix + failing, healthy: prefix + healthy, ...(suite && { suite }) };
}
