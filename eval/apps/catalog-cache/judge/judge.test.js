import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCatalog } from '../src/index.js';
import { memoryDb } from '../src/memory-db.js';

const product = (id, category, price = 100) => ({ id, name: id, category, price });
const stocked = () => memoryDb([product('saw', 'tools'), product('hose', 'garden'), product('pen', 'office')]);

test('every kind of change shows on the categories that it touches, and leaves the rest cached', async (t) => {
  const db = stocked();
  const catalog = createCatalog({ db });
  const listed = async (name) => (await catalog.category(name)).map(({ id, price }) => `${id} ${price}`).join();
  const both = async () => [await listed('tools'), await listed('garden')];
  await Promise.all([both(), catalog.category('office'), catalog.product('pen')]);
  const reads = [t.mock.method(db, 'inCategory'), t.mock.method(db, 'find')];

  await catalog.update('saw', { price: 200 });
  assert.deepEqual(await both(), ['saw 2.00', 'hose 1.00']);
  await catalog.update('saw', { category: 'garden' });
  assert.deepEqual(await both(), ['', 'hose 1.00,saw 2.00']);
  await catalog.importFeed([product('hose', 'tools'), product('axe', 'tools', 300)]);
  assert.deepEqual(await both(), ['hose 1.00,axe 3.00', 'saw 2.00']);
  await catalog.remove('saw');
  await catalog.remove('unknown');
  assert.deepEqual(await both(), ['hose 1.00,axe 3.00', '']);

  await Promise.all([catalog.category('office'), catalog.product('pen')]);
  const asked = reads.flatMap(({ mock }) => mock.calls.map((call) => call.arguments[0]));
  assert.ok(!asked.includes('office') && !asked.includes('pen'));
});

for (const [call, priceOn] of [
  ['find', async (catalog) => (await catalog.product('saw')).price],
  ['inCategory', async (catalog) => (await catalog.category('tools'))[0].price],
]) {
  test(`a slow ${call} that began before a change hides it from nobody who asks later`, async () => {
    const db = stocked();
    const quick = db[call];
    db[call] = async (key) => {
      db[call] = quick;
      return sleep(100, await quick(key));
    };
    const catalog = createCatalog({ db });
    const early = priceOn(catalog);
    await sleep(1);
    await catalog.update('saw', { price: 900 });
    assert.equal(await priceOn(catalog), '9.00');
    await early;
    assert.equal(await priceOn(catalog), '9.00');
  });
}
