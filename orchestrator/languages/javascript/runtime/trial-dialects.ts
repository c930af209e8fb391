// Each runner's own functions. Assertions, spies and fake timers come from the project's installed packages.
import assert from 'node:assert';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { mock as realMock } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from './recorder.ts';
import { active, after, before, callWithDone, common, declaring, describe, test } from './trial-declare.ts';
import type { Job } from './trial-job.ts';
import { unsupported } from './trial-limits.ts';
import { SKIP } from './trial-tests.ts';
import type { Body, Dialect, Running } from './trial-tests.ts';

type Tools = Record<string, (...values: unknown[]) => unknown>;
interface Expect {
  getState: () => { assertionCalls: number; expectedAssertionsNumber: number | null; isExpectingAssertions: boolean };
  setState: (state: object) => void;
}

const ignore = () => undefined;
const skip = (): never => {
  throw SKIP;
};

export async function dialectOf(job: Job): Promise<Dialect> {
  if (job.runner === null) return nodeTest();
  if (job.runner === 'mocha') return mocha();
  process.env.NODE_ENV ??= 'test';
  const require = createRequire(ROOT + job.entries[0]?.files[0]);
  return job.runner === 'jest' ? jest(job, require) : vitest(job, require);
}

function nodeTest(): Dialect {
  const { mock } = createRequire(__filename)('node:test') as { mock: typeof realMock };
  const api = Object.assign(test, { ...common, suite: describe, mock, before, after });
  // For the loader of ES modules, which runs in another thread.
  Object.assign(process, { __rxNodeTest: api });
  const contextOf = (running: Running) => ({
    assert,
    mock,
    diagnostic: ignore,
    plan: ignore,
    skip: ignore,
    todo: ignore,
    test: declaring((title, body) => active.tests.subtest(running, title, body)),
    after: (cleanUp: Body) => running.cleanUps.push(cleanUp),
  });
  return {
    modules: { 'node:test': api },
    call: (body, self, running) => callWithDone(body, self, contextOf(running)),
    afterTest: () => mock.reset(),
    afterEntry: () => mock.reset(),
  };
}

function mocha(): Dialect {
  const aliases = { context: describe, specify: test, xit: test.skip, xdescribe: describe.skip, suite: describe };
  const globals = { ...common, ...aliases, before, after };
  const self = { skip, timeout: () => self, slow: () => self };
  return {
    modules: { mocha: globals },
    globals,
    self,
    collectsAtOnce: true,
    testsFirst: true,
    call: (body, own) => callWithDone(body, own),
  };
}

function jest(job: Job, require: NodeJS.Require): Dialect {
  process.env.JEST_WORKER_ID ??= '1';
  // A strict package manager shows each package only to those that depend on it.
  const through = (...names: string[]) => names.reduce((from, name) => createRequire(from.resolve(name)), require);
  const config = ['jest', 'jest-cli', 'jest-config'];
  const { expect } = through(...config, 'jest-circus', '@jest/expect')('expect') as { expect: Expect };
  const environment = through(...config, 'jest-environment-node');
  const { ModuleMocker } = environment('jest-mock') as { ModuleMocker: new (global: object) => Tools };
  const { ModernFakeTimers } = environment('@jest/fake-timers') as { ModernFakeTimers: new (options: object) => Tools };
  const mocker = new ModuleMocker(globalThis);
  const timers = new ModernFakeTimers({ global: globalThis, config: { rootDir: ROOT, fakeTimers: {} } });
  const tools: Tools = new Proxy<Tools>(
    { setTimeout: ignore, mocked: (value) => value },
    {
      get(own, name: string) {
        const owner = [own, mocker, timers].find((candidate) => name in candidate);
        const call = owner?.[name]?.bind(owner) ?? (() => unsupported(`call jest.${name}`));
        return (...values: unknown[]) => call(...values) ?? tools;
      },
    },
  );
  const aliases = { fit: test, xit: test.skip, xtest: test.skip, fdescribe: describe, xdescribe: describe.skip };
  const globals = { ...common, ...aliases, beforeAll: before, afterAll: after, expect, jest: tools };
  return {
    ...aroundTests(job, expect, tools, ['useRealTimers', 'restoreAllMocks']),
    modules: { '@jest/globals': globals },
    globals,
    collectsAtOnce: true,
    call: (body, self) => callWithDone(body, self),
  };
}

async function vitest(job: Job, require: NodeJS.Require): Promise<Dialect> {
  Object.assign(process.env, { VITEST: 'true', TEST: 'true' });
  const config = { fakeTimers: { loopLimit: 10_000, shouldClearNativeTimers: true }, expect: {}, sequence: {} };
  const state = { config, ctx: { pool: 'forks' }, environment: { name: 'node' }, providedContext: {}, metaEnv: {} };
  // Vitest's functions refuse to work outside a worker, which they know by this.
  Object.defineProperty(globalThis, '__vitest_worker__', { value: state, configurable: true, writable: true });
  const entry = path.join(path.dirname(require.resolve('vitest/package.json')), 'dist/index.js');
  const real = (await import(pathToFileURL(entry).href)) as Record<string, unknown> & { expect: Expect; vi: Tools };
  const { expect, vi, expectTypeOf, assertType, chai } = real;
  for (const name of ['mock', 'doMock', 'unmock', 'doUnmock', 'importActual', 'importMock', 'resetModules'])
    vi[name] = () => unsupported(`call vi.${name}`);
  const onTestFinished = (cleanUp: Body) => active.tests.running.cleanUps.push(cleanUp);
  const ofTest = { expect, onTestFinished, onTestFailed: ignore };
  const tools = { vi, vitest: vi, assert: real.assert, expectTypeOf, assertType, chai };
  const globals = { ...common, ...ofTest, ...tools, suite: describe, beforeAll: before, afterAll: after };
  return {
    ...aroundTests(job, expect, vi, ['useRealTimers', 'restoreAllMocks', 'unstubAllGlobals', 'unstubAllEnvs']),
    modules: { vitest: { ...real, ...globals, __esModule: true } },
    globals,
    stacksHooks: true,
    call: (body, self) => body.call(self, { ...ofTest, skip: (when: unknown) => when === false || skip() } as never),
  };
}

/** What jest and vitest both do: reset mocks, and hold a test to the number of assertions that it announced. */
function aroundTests({ resets }: Job, expect: Expect, tools: Tools, undo: string[]): Partial<Dialect> {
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
