import { expect, test } from '@jest/globals';
import { defu } from '../../dist/defu.mjs';
import * as defaults from './defaults.mjs';

test('a module serves as defaults', () => {
  expect(defu({ port: 8080 }, defaults)).toEqual({ host: 'localhost', port: 8080 });
});
