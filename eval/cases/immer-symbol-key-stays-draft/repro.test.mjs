import { expect, test } from 'vitest';
import { produce } from '../../built/immer.mjs';

test('a change under a symbol can be read afterwards', () => {
  const meta = Symbol('meta');
  const next = produce({ title: 'Notes', [meta]: { edits: 0 } }, (draft) => {
    draft[meta].edits += 1;
  });
  expect(next[meta].edits).toBe(1);
});
