import { expect, test } from 'vitest';
import { joinURL, parseURL, withQuery } from '../../dist/index.mjs';

test('adds a parameter', () =>
  expect(withQuery('https://example.invalid/a/b', { c: 'd' })).toBe('https://example.invalid/a/b?c=d'));
test('replaces a parameter', () => expect(withQuery('/a?c=1#top', { c: '2' })).toBe('/a?c=2#top'));
test('splits an address', () =>
  expect(parseURL('http://me@example.invalid:81/a?b#c')).toMatchObject({
    auth: 'me',
    host: 'example.invalid:81',
    pathname: '/a',
    search: '?b',
    hash: '#c',
  }));
test('keeps a longer name before a colon', () =>
  expect(parseURL('https://example.invalid/wiki/Help:Links').pathname).toBe('/wiki/Help:Links'));
test('joins parts', () => expect(joinURL('/a/', '/b')).toBe('/a/b'));
