import assert from 'node:assert';
import { createRequire } from 'node:module';
import type { mock as realMock } from 'node:test';
import {
  active,
  after,
  before,
  callWithDone,
  common,
  declaring,
  describe,
  test,
} from '../../languages/javascript/runtime/trial-declare.ts';
import type { Body, Dialect, Running } from '../../languages/javascript/runtime/trial-tests.ts';
import { ignore } from '../shared/dialects.ts';

export function dialect(): Dialect {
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
