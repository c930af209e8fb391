import { createRequire } from 'node:module';
import { ROOT } from '../../languages/javascript/runtime/recorder.ts';
import {
  after,
  before,
  callWithDone,
  common,
  describe,
  test,
} from '../../languages/javascript/runtime/trial-declare.ts';
import type { Job } from '../../languages/javascript/runtime/trial-job.ts';
import { unsupported } from '../../languages/javascript/runtime/trial-limits.ts';
import type { Dialect } from '../../languages/javascript/runtime/trial-tests.ts';
import { aroundTests, ignore, requireFromTests } from '../shared/dialects.ts';
import type { Expect, Tools } from '../shared/dialects.ts';

export function dialect(job: Job): Dialect {
  process.env.NODE_ENV ??= 'test';
  const require = requireFromTests(job);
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
