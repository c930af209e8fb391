import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWiki } from '../src/index.js';

function sales() {
  const wiki = createWiki();
  wiki.syncTeam('sales', ['user:ann', 'user:bo']);
  wiki.addFolder('deals');
  wiki.addPage('prices', 'deals', 'Our prices');
  wiki.share('deals', 'team:sales', 'viewer');
  return wiki;
}

test("a team's share on a folder reaches its pages", () => {
  const wiki = sales();
  assert.equal(wiki.read('ann', 'prices'), 'Our prices');
  assert.throws(() => wiki.edit('ann', 'prices', ''), /Forbidden/);
  assert.deepEqual(wiki.search('bo', 'PRICES'), ['prices']);
  assert.deepEqual(wiki.search('cy', 'prices'), []);
});

test('a block beats a share', () => {
  const wiki = sales();
  wiki.block('prices', 'user:bo');
  assert.throws(() => wiki.read('bo', 'prices'), /Forbidden/);
  assert.deepEqual(wiki.audience('prices'), ['ann']);
});
