import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue } from '../src/index.js';

function setUp() {
  let time = 0;
  const queue = createQueue({ now: () => time });
  /** Asks for work for three minutes, while the workers in `alive` beat. */
  function poll(worker, alive = []) {
    for (let round = 0; round < 36; round++) {
      time += 5000;
      for (const name of alive) queue.heartbeat(name);
      const job = queue.take(worker);
      if (job) return job.id;
    }
    return null;
  }
  return { queue, poll };
}

test("a gone worker's job goes to another, and its late reports are refused", () => {
  const { queue, poll } = setUp();
  const [first, second] = [queue.add('x', 1, { key: 'k' }), queue.add('x', 2, { key: 'k' })];
  queue.take('a');
  assert.equal(poll('b'), first);
  assert.equal(queue.fail('a', first, 'late'), false);
  assert.equal(queue.complete('a', first, 'old'), false);
  assert.equal(queue.get(first).state, 'running');
  assert.equal(queue.complete('b', first, 'new'), true);
  assert.equal(queue.complete('a', first, 'old'), false);
  assert.equal(queue.get(first).result, 'new');
  assert.equal(poll('b'), second);
});

test('a long job stays with a worker that beats', () => {
  const { queue, poll } = setUp();
  const id = queue.add('x');
  queue.take('a');
  for (let round = 0; round < 60; round++) assert.equal(poll('b', ['a']), null);
  assert.equal(queue.complete('a', id, 'ok'), true);
});

test('a job that kills every worker ends dead, and frees its key', () => {
  const { queue, poll } = setUp();
  const [poison, next] = [queue.add('x', 1, { key: 'k', maxAttempts: 2 }), queue.add('x', 2, { key: 'k' })];
  assert.deepEqual([poll('a'), poll('b'), poll('c')], [poison, poison, next]);
  assert.equal(queue.get(poison).state, 'dead');
});
