import { describe, expect, test } from 'vitest';
import { hasSandbox } from '../support/programs.ts';
import { search } from './search.ts';

const body = (comparison) => `(grams) => (grams ${comparison} 2000 ? 900 : 400);\n`;
const commonJs = (comparison) => `exports.postage = ${body(comparison)}`;
const typed = (comparison) => `export const postage: (grams: number) => number = ${body(comparison)}`;

describe.skipIf(!hasSandbox())('a moved boundary is found, and saved as a test that its runner fails', () => {
  test.each([
    {
      runner: 'vitest',
      about: 'TypeScript behind an alias, in a table',
      file: 'src/post.ts',
      code: typed,
      files: {
        'package.json': '{ "type": "module" }',
        'vitest.config.js': "export default { resolve: { alias: { '~': new URL('src', import.meta.url).pathname } } };",
        'src/post.test.ts': `import { expect, test } from 'vitest';\nimport { postage } from '~/post';
          test.each<[number, number]>([[10, 400], [5000, 900]])('%i', (grams: number, cents) => { expect(postage(grams)).toBe(cents); });`,
      },
    },
    {
      runner: 'jest',
      about: 'a mocked module',
      file: 'post.js',
      code: (comparison) => `require('./carrier').connect();\n${commonJs(comparison)}`,
      files: {
        'package.json': '{}',
        'carrier.js': "exports.connect = () => { throw new Error('No carrier here.'); };",
        'post.test.js': `jest.mock('./carrier');\nconst { postage } = require('./post');
          describe('postage', () => { it('is low', () => { expect(postage(10)).toEqual(400); }); });`,
      },
    },
    {
      runner: 'mocha',
      about: 'a hook, and tests that a loop declares',
      file: 'post.js',
      code: commonJs,
      files: {
        'package.json': '{}',
        'test/post.js': `var assert = require('assert');          describe('postage', function () {
            var postage;
            beforeEach(function () { postage = require('../post').postage; });
            '10 20'.split(' ').map(Number).forEach(function (grams) {
              it('of ' + grams, function () { this.timeout(500); assert.strictEqual(postage(grams), 400); });
            });
          });`,
      },
    },
    {
      runner: 'tap',
      about: 'a subtest, whatever it calls its context',
      file: 'post.js',
      code: commonJs,
      files: {
        'package.json': '{}',
        'test/post.js': `const test = require('tape');\nconst { postage } = require('../post');
          test('postage', (t) => { t.test('low', (sub) => { sub.plan(1); sub['equal'](postage(10), 400); }); t.end(); });`,
      },
    },
    {
      runner: 'node:test',
      about: 'TypeScript that the suite compiles first',
      file: 'src/post.ts',
      code: typed,
      quickSuite:
        'node_modules/.bin/esbuild src/*.ts --outdir=out --format=cjs --platform=node --log-level=error && node --test out/',
      files: {
        'src/post.test.ts': `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { postage } from './post.js';
          test('low', () => assert.equal(postage(10), 400));`,
      },
    },
    {
      runner: 'no runner',
      about: 'a plain script',
      file: 'post.js',
      code: commonJs,
      files: {
        'test.js':
          "const assert = require('assert');\nconst { postage } = require('./post');\nassert.equal(postage(10), 400);",
      },
    },
  ])('$runner: $about', async ({ runner, file, code, files, quickSuite }) => {
    const { confirmed, problems } = await search(
      { ...files, [file]: code('>') },
      { [file]: code('>=') },
      { runners: [runner], quickSuite },
    );
    expect(problems).toEqual([]);
    expect(confirmed).toMatchObject([
      {
        difference: { call: expect.stringContaining('postage(2000)'), base: '400', patch: '900', file },
        test: { text: expect.stringMatching(/deepStrictEqual\(postage\(2000\).*, 400\);/) },
        onBase: { exitCode: 0 },
        onPatch: { exitCode: 1 },
      },
    ]);
  });
});
