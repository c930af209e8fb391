// A dialect gives tests their runner's functions in a shared process. Assertions, spies and fake timers are the project's own.
import { createRequire } from 'node:module';
import { ROOT } from '../../languages/javascript/runtime/recorder.ts';
import type { Job } from '../../languages/javascript/runtime/trial-job.ts';
import { SKIP } from '../../languages/javascript/runtime/trial-tests.ts';
import type { Dialect } from '../../languages/javascript/runtime/trial-tests.ts';

export type MakeDialect = (job: Job) => Dialect | Promise<Dialect>;
export type Tools = Record<string, (...values: unknown[]) => unknown>;
export interface Expect {
  getState: () => { assertionCalls: number; expectedAssertionsNumber: number | null; isExpectingAssertions: boolean };
  setState: (state: object) => void;
}

export const ignore = (): undefined => undefined;
export const skip = (): never => {
  throw SKIP;
};

export const requireFromTests = (job: Job): NodeJS.Require => createRequire(ROOT + job.entries[0]?.files[0]);

/** What jest and vitest both do: reset mocks, and hold a test to the number of assertions that it announced. */
export function aroundTests({ resets }: Job, expect: Expect, tools: Tools, undo: string[]): Partial<Dialect> {
  const callAll = (names: string[]) => names.forEach((name) => tools[name]?.());
  return {
    beforeTest() {
      callAll(resets);
      expect.setState({ assertionCalls: 0, expectedAssertionsNumber: null, isExpectingAssertions: false });
    },
    afterTest() {
      const { assertionCalls: made, expectedAssertionsNumber: announced, isExpectingAssertions } = expect.getState();
      if (made !== (announced ?? made) || (isExpectingAssertions && made === 0))
        throw new Error(`The test made ${made} assertions, which is not what it announced.`);
    },
    afterEntry: () => callAll(undo),
  };
}
