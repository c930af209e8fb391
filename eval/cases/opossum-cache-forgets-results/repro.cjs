const assert = require('node:assert/strict');
const CircuitBreaker = require('../..');

async function main() {
  let lookups = 0;
  const breaker = new CircuitBreaker(async (id) => ({ id, lookup: ++lookups }), { cache: true });
  for (let pass = 0; pass < 2; pass++) {
    for (let id = 0; id < 30; id++) await breaker.fire(id);
  }
  breaker.shutdown();
  assert.equal(lookups, 30);
}

void main();
