import { expect, test } from 'vitest';
import { setTimeout } from 'node:timers/promises';
import pRetry from '../../index.js';

const fail = () => {
  throw new Error('busy');
};

test('retries until it works', () =>
  expect(pRetry((attempt) => (attempt < 3 ? fail() : attempt), { minTimeout: 1 })).resolves.toBe(3));
test('gives up after the retries', () => expect(pRetry(fail, { minTimeout: 1, retries: 2 })).rejects.toThrow('busy'));
test('does not start once aborted', () =>
  expect(pRetry(fail, { signal: AbortSignal.abort(new Error('stopped')) })).rejects.toThrow('stopped'));
test('an abort during the wait ends it', async () => {
  const stop = new AbortController();
  const job = pRetry(fail, { minTimeout: 30_000, signal: stop.signal }).catch((error) => error.message);
  await setTimeout(5);
  stop.abort(new Error('stopped'));
  expect(await job).toBe('stopped');
});
