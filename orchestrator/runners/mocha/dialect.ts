import {
  after,
  before,
  callWithDone,
  common,
  describe,
  test,
} from '../../languages/javascript/runtime/trial-declare.ts';
import type { Dialect } from '../../languages/javascript/runtime/trial-tests.ts';
import { skip } from '../shared/dialects.ts';

export function dialect(): Dialect {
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
