import assert from 'node:assert/strict';
import { test } from 'node:test';
import { search } from '../src/search/search.js';
import { PRODUCTS } from '../src/seed.js';

const found = (query) => search(PRODUCTS, query).map(({ sku }) => sku);

await test('a product is found by the words of its name', () => {
  assert.deepEqual(found('Hand Grinder'), ['grinder']);
  assert.deepEqual(found('hand kettle'), []);
});

await test('one typing mistake is forgiven, and two are not', () => {
  for (const slip of ['ketle', 'kettlle', 'kettla']) assert.deepEqual(found(slip), ['kettle']);
  assert.deepEqual(found('ketla'), []);
});
