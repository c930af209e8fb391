import { expect, test } from 'vitest';
import { batch, computed, effect, signal, untracked } from '../../src/index';

test('an effect follows a signal', () => {
  const count = signal(0);
  const seen: number[] = [];
  effect(() => {
    seen.push(count.value);
  });
  count.value = 1;
  expect(seen).toEqual([0, 1]);
});
test('an untracked read does not subscribe', () => {
  const count = signal(0);
  const seen: number[] = [];
  effect(() => {
    seen.push(untracked(() => count.value));
  });
  count.value = 1;
  expect(seen).toEqual([0]);
});
test('a computed value follows its source', () => {
  const count = signal(1);
  const double = computed(() => count.value * 2);
  count.value = 4;
  expect(double.value).toBe(8);
});
test('a batch runs an effect once', () => {
  const count = signal(0);
  const seen: number[] = [];
  effect(() => {
    seen.push(count.value);
  });
  batch(() => {
    count.value = 1;
    count.value = 2;
  });
  expect(seen).toEqual([0, 2]);
});
