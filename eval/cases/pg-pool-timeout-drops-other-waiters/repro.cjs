const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { EventEmitter } = require('node:events');
const Pool = require('../..');

class FakeClient extends EventEmitter {
  connect(done) {
    setImmediate(done);
  }
  end() {}
}

async function main() {
  const pool = new Pool({ Client: FakeClient, max: 1, connectionTimeoutMillis: 400, idleTimeoutMillis: 0 });
  const held = await pool.connect();
  const early = pool.connect().then((client) => client.release(), () => {});
  await sleep(250);
  const late = pool.connect();
  await Promise.race([early, sleep(220)]);
  held.release();
  assert.equal(await late, held);
}

void main();
