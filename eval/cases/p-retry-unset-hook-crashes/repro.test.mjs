import { expect, test } from 'vitest';
import pRetry from '../../index.js';

const failingTimes = (count) => (attempt) => {
  if (attempt <= count) throw new Error('busy');
  return attempt;
};

test('a setting that is undefined counts as not given', async () => {
  const settings = { minTimeout: 1, shouldRetry: undefined };
  await expect(pRetry(failingTimes(1), settings)).resolves.toBe(2);
});
