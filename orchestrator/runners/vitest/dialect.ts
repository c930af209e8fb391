import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { active, after, before, common, describe } from '../../languages/javascript/runtime/trial-declare.ts';
import type { Job } from '../../languages/javascript/runtime/trial-job.ts';
import { unsupported } from '../../languages/javascript/runtime/trial-limits.ts';
import type { Body, Dialect } from '../../languages/javascript/runtime/trial-tests.ts';
import { aroundTests, ignore, requireFromTests, skip } from '../shared/dialects.ts';
import type { Expect, Tools } from '../shared/dialects.ts';

export async function dialect(job: Job): Promise<Dialect> {
  process.env.NODE_ENV ??= 'test';
  const require = requireFromTests(job);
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
