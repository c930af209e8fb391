import { expect, test } from 'vitest';
import { effect, signal, untracked } from '../../src/index';

test('an untracked read stays untracked in an effect made inside untracked', () => {
  const cursor = signal(0);
  const saves: number[] = [];
  untracked(() =>
    effect(() => {
      saves.push(untracked(() => cursor.value));
    }),
  );
  cursor.value = 1;
  expect(saves).toEqual([0]);
});
