import { expect, test } from 'vitest';
import { freeze, isDraft, produce } from '../../built/immer.mjs';

test('changes a nested value and leaves the base alone', () => {
  const base = { user: { name: 'a' } };
  const next = produce(base, (draft) => {
    draft.user.name = 'b';
  });
  expect([base.user.name, next.user.name]).toEqual(['a', 'b']);
});
test('shares what did not change', () => {
  const base = { left: {}, right: [1] };
  expect(
    produce(base, (draft) => {
      draft.right.push(2);
    }).left,
  ).toBe(base.left);
});
test('finishes a draft inside a new object', () => {
  const next = produce({ item: { id: 1 } }, (draft) => {
    draft.box = { item: draft.item };
  });
  expect(isDraft(next.box.item)).toBe(false);
});
test('sets a number under a symbol', () => {
  const count = Symbol('count');
  expect(
    produce({}, (draft) => {
      draft[count] = 2;
    })[count],
  ).toBe(2);
});
test('freezes deeply', () => expect(Object.isFrozen(freeze({ list: [] }, true).list)).toBe(true));
