import { expect, test } from 'vitest';
import { setTimeout } from 'node:timers/promises';
import pRetry from '../../index.js';

const fail = () => {
  throw new Error('busy');
};

test('an abort during the failure hook ends the job at once', async () => {
  const stop = new AbortController();
  const job = pRetry(fail, {
    minTimeout: 30_000,
    unref: true,
    signal: stop.signal,
    onFailedAttempt: () => stop.abort(new Error('stopped')),
  });
  const outcome = await Promise.race([job.catch((error) => error.message), setTimeout(50, 'still waiting')]);
  expect(outcome).toBe('stopped');
});
