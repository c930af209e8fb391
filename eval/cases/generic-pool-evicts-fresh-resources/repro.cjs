const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { createPool } = require('../..');

async function main() {
  let closed = 0;
  const factory = { create: async () => ({}), destroy: async () => { closed++; } };
  const pool = createPool(factory, { max: 2, evictionRunIntervalMillis: 10, idleTimeoutMillis: 60000 });
  await pool.release(await pool.acquire());
  await sleep(100);
  await pool.drain();
  assert.equal(closed, 0);
}

void main();
