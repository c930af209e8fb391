import { expect, test } from '@jest/globals';
import QuickLRU from '../../index.js';

test('the type of a cache can be asked whatever it holds', () => {
  const session = { user: 'u1' };
  session.self = session;
  const cache = new QuickLRU({ maxSize: 10 });
  cache.set('s1', session);
  expect(Object.prototype.toString.call(cache)).toMatch(/^\[object \w+\]$/);
});
