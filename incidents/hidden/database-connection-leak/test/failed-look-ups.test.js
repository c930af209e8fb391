import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPool } from '../src/database/pool.js';
import { findOrder } from '../src/orders/store.js';

const order = { id: 1001, customer: 'c-1' };

/** A pool whose connections fail every query. */
function failingPool(error) {
  const pool = createPool({ size: 2 });
  const acquire = async () => Object.assign(await pool.acquire(), { get: () => Promise.reject(error) });
  return { ...pool, acquire };
}

await test('look-ups of unknown numbers that arrive together leave every connection free', async () => {
  const pool = createPool({ size: 3, rows: [order] });
  await Promise.all([5, 6, 7].map((id) => assert.rejects(findOrder(pool, id), { name: 'NotFound' })));
  assert.equal(pool.inUse(), 0);
});

await test('a look-up that times out gives its connection back', async () => {
  const pool = failingPool(new Error('The query timed out'));
  await assert.rejects(findOrder(pool, 1001), /timed out/);
  assert.equal(pool.inUse(), 0, 'the connection is still in use');
});

await test('a look-up holds its connection until it has the answer', async () => {
  const pool = createPool({ size: 1, rows: [order] });
  const first = findOrder(pool, 1001);
  await assert.rejects(findOrder(pool, 1001), { name: 'PoolExhausted' });
  assert.deepEqual(await first, order);
});
