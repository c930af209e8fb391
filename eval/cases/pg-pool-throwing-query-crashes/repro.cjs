const assert = require('node:assert/strict');
const { EventEmitter } = require('node:events');
const Pool = require('../..');

class FakeClient extends EventEmitter {
  _queryable = true;
  connect(done) {
    setImmediate(done);
  }
  query(text, values, done) {
    if (typeof text !== 'string') throw new TypeError('the query has no text');
    setImmediate(done, undefined, { rowCount: 1 });
  }
  end() {}
}

async function main() {
  const pool = new Pool({ Client: FakeClient, idleTimeoutMillis: 0 });
  await pool.query(undefined).catch(() => {});
  assert.deepEqual(await pool.query('select 1'), { rowCount: 1 });
}

void main();
