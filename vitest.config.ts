import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import type { TestSpecification } from 'vitest/node';

/** Vitest starts the largest files first. These are small, and would keep one core busy long after the other is done. */
const SMALL_AND_SLOW = /\/(ordinary-fixes|side-effects|runner-variables|compiled|incidents)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SMALL_AND_SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/fixtures/**'],
    setupFiles: ['tests/support/offline-codex.ts'],
    // The search for differences would double the time of each proof, so the tests that need it ask for it.
    env: { REPLAYX_SCENARIOS: '0' },
    // One more than the cores, since many tests wait for a server or a timer.
    maxWorkers: 3,
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
