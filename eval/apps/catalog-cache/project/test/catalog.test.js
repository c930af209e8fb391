import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog } from '../src/index.js';
import { memoryDb } from '../src/memory-db.js';

const MUG = { id: 'mug', name: 'Mug', category: 'kitchen', price: 600 };

test('a page is read once in ten minutes', async (t) => {
  let time = 0;
  const db = memoryDb([MUG]);
  const reads = t.mock.method(db, 'inCategory').mock;
  const catalog = createCatalog({ db, now: () => time });
  await Promise.all([catalog.category('kitchen'), catalog.category('kitchen')]);
  assert.deepEqual(await catalog.category('kitchen'), [{ id: 'mug', name: 'Mug', price: '6.00' }]);
  assert.equal(reads.callCount(), 1);
  time += 600_000;
  await catalog.category('kitchen');
  assert.equal(reads.callCount(), 2);
});

test("a product's page shows a change", async () => {
  const catalog = createCatalog({ db: memoryDb([MUG]) });
  await catalog.product('mug');
  await catalog.update('mug', { price: 650 });
  assert.equal((await catalog.product('mug')).price, '6.50');
  await catalog.remove('mug');
  assert.equal(await catalog.product('mug'), null);
});
