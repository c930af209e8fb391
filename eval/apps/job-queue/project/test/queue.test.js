import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue } from '../src/index.js';
import { runOne } from '../src/runner.js';

test('a job is done once', async () => {
  const queue = createQueue();
  const id = queue.add('double', 4);
  assert.equal(await runOne(queue, 'a', { double: (n) => 2 * n }), true);
  assert.equal(queue.get(id).result, 8);
  assert.equal(queue.take('a'), null);
});

test('jobs of one key wait for each other', () => {
  const queue = createQueue();
  const [first, second] = [queue.add('export', 1, { key: 'k' }), queue.add('export', 2, { key: 'k' })];
  assert.equal(queue.take('a').id, first);
  assert.equal(queue.take('b'), null);
  queue.complete('a', first);
  assert.equal(queue.take('b').id, second);
});

test('a failing job is tried again, and then dead', () => {
  let time = 0;
  const queue = createQueue({ now: () => time });
  const id = queue.add('mail', null, { maxAttempts: 2 });
  queue.fail('a', queue.take('a').id, 'refused');
  assert.equal(queue.take('a'), null);
  time += 60_000;
  queue.fail('a', queue.take('a').id, 'refused');
  assert.equal(queue.get(id).state, 'dead');
});
