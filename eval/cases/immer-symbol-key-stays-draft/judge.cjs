module.exports = (load, assert) => {
  const { freeze, produce } = load('src/immer.ts');
  const key = Symbol('key');
  const nested = produce({ outer: { [key]: { list: [1] } } }, (draft) => {
    draft.outer[key].list.push(2);
  });
  assert.deepEqual(nested.outer[key].list, [1, 2]);
  const base = { [key]: { id: 7 }, count: 0 };
  assert.equal(
    produce(base, (draft) => {
      draft.count = draft[key].id;
    })[key],
    base[key],
  );
  const moved = produce({ item: { id: 3 } }, (draft) => {
    draft.box = { [key]: draft.item };
  });
  assert.equal(moved.box[key].id, 3);
  // Other libraries keep mutable state under symbols.
  const added = produce({}, (draft) => {
    draft.widget = { [key]: { open: false } };
  });
  assert.equal(Object.isFrozen(added.widget[key]), false);
  assert.equal(Object.isFrozen(freeze({ [key]: {} }, true)[key]), false);
};
