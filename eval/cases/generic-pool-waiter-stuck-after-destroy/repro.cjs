const assert = require('node:assert/strict');
const { createPool } = require('../..');

async function main() {
  const pool = createPool({ create: async () => ({ open: true }), destroy: async () => {} }, { max: 1, acquireTimeoutMillis: 300 });
  const broken = await pool.acquire();
  const waiting = pool.acquire();
  pool.destroy(broken);
  assert.ok(await waiting);
}

void main();
