module.exports = (load, assert) => {
  const { computed, effect, signal, untracked } = load('src/index.ts');
  const [hidden, shown] = [signal('a'), signal('x')];
  const seen = [];
  untracked(() =>
    untracked(() =>
      effect(() => {
        seen.push(untracked(() => hidden.value) + shown.value);
      }),
    ),
  );
  hidden.value = 'b';
  shown.value = 'y';
  assert.deepEqual(seen, ['ax', 'by']);
  const snapshot = computed(() => untracked(() => hidden.value));
  assert.equal(
    untracked(() => snapshot.value),
    'b',
  );
  hidden.value = 'c';
  assert.equal(snapshot.value, 'b');
};
