import { expect, test } from '@jest/globals';
import QuickLRU from '../../index.js';

function filled(...keys) {
  const cache = new QuickLRU({ maxSize: 2 });
  for (const key of keys) cache.set(key, key.toUpperCase());
  return cache;
}

test('returns what was set', () => expect(filled('a').get('a')).toBe('A'));
test('forgets the oldest', () => expect(filled('a', 'b', 'c', 'd').has('a')).toBe(false));
test('counts entries', () => expect(filled('a', 'b').size).toBe(2));
test('lists entries from the oldest', () =>
  expect([...filled('a', 'b').entriesAscending()].flat()).toEqual(['a', 'A', 'b', 'B']));
test('needs a size', () => expect(() => new QuickLRU({})).toThrow('maxSize'));
