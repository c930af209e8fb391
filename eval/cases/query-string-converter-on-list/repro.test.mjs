import { expect, test } from '@jest/globals';
import queryString from '../../index.js';

test('a converter applies to each of several values', () => {
  const query = queryString.parse('size=38&size=40', { types: { size: Number } });
  expect(query.size).toEqual([38, 40]);
});
