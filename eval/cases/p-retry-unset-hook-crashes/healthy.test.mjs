import { expect, test } from 'vitest';
import pRetry from '../../index.js';

const failingTimes = (count) => (attempt) => {
  if (attempt <= count) throw new Error('busy');
  return attempt;
};

test('returns a first success', () => expect(pRetry(failingTimes(0))).resolves.toBe(1));
test('retries until it works', () => expect(pRetry(failingTimes(2), { minTimeout: 1 })).resolves.toBe(3));
test('gives up after the retries', () =>
  expect(pRetry(failingTimes(9), { minTimeout: 1, retries: 1 })).rejects.toThrow('busy'));
test('reports each failure', async () => {
  const left = [];
  await pRetry(failingTimes(2), {
    minTimeout: 1,
    retries: 3,
    onFailedAttempt: (error) => left.push(error.retriesLeft),
  });
  expect(left).toEqual([3, 2]);
});
