import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spellingsOf } from '../src/search/spelling.js';

await test('the spellings of a recent word are not worked out again', () => {
  const first = spellingsOf('mug');
  assert.ok(spellingsOf('kettle').has('ketle'));
  assert.equal(spellingsOf('mug'), first);
});
