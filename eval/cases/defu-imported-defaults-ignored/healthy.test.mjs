import { expect, test } from '@jest/globals';
import { defu } from '../../dist/defu.mjs';

test('fills in what is missing', () => expect(defu({ a: 1 }, { a: 2, b: 3 })).toEqual({ a: 1, b: 3 }));
test('merges nested objects', () =>
  expect(defu({ db: { port: 1 } }, { db: { host: 'h' } })).toEqual({ db: { host: 'h', port: 1 } }));
test('joins lists', () => expect(defu({ tags: ['a'] }, { tags: ['b'] })).toEqual({ tags: ['a', 'b'] }));
test('takes the default for null', () => expect(defu({ a: null }, { a: 1 })).toEqual({ a: 1 }));
test('keeps a date whole', () => expect(defu({ at: new Date(5) }, { at: { zone: 'UTC' } }).at).toEqual(new Date(5)));
test('ignores defaults that are no object', () => expect(defu({ a: 1 }, 'text')).toEqual({ a: 1 }));
