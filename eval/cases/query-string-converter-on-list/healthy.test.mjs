import { expect, test } from '@jest/globals';
import queryString from '../../index.js';

const parse = (text, options) => ({ ...queryString.parse(text, options) });

test('a converter applies to one value', () =>
  expect(parse('size=38', { types: { size: Number } })).toEqual({ size: 38 }));
test('repeated values make a list', () => expect(parse('a=1&a=2')).toEqual({ a: ['1', '2'] }));
test('numbers are read on request', () => expect(parse('a=1&a=2', { parseNumbers: true })).toEqual({ a: [1, 2] }));
test('a named type applies to each value', () =>
  expect(parse('a=1&a=2', { types: { a: 'number' } })).toEqual({ a: [1, 2] }));
test('a list is written back', () => expect(queryString.stringify({ a: [1, 2] })).toBe('a=1&a=2'));
