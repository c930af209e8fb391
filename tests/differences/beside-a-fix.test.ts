import { describe, expect, test } from 'vitest';
import { hasSandbox } from '../support/programs.ts';
import { search } from './search.ts';

const BASE = {
  price: 'if (count > 10) return count * 9;',
  label: "return name.trim() + ':';",
};
const lib = ({ price, label }) => `exports.price = (count) => {
  ${price}
  return count * 10;
};
exports.label = (name) => {
  ${label}
};
`;
const head = "const assert = require('node:assert');\nconst { label, price } = require('./lib.js');\n";
const FILES = {
  'lib.js': lib(BASE),
  'lib.test.js': `${head}const { test } = require('node:test');
    test('few', () => assert.equal(price(2), 20));
    test('many', () => assert.equal(price(30), 270));
    test('label', () => assert.equal(label('pen'), 'pen:'));`,
  'repro.test.js': `${head}assert.equal(price(10), 90);`,
};
const intent = { isFeature: false, report: 'Ten items get no discount.', files: ['repro.test.js'] };
const RIGHT = 'if (count >= 10) return count * 9;';
const EXAMPLE = { call: 'price(10)', base: '100', patch: '90', isExplained: true };

describe.skipIf(!hasSandbox())('beside a fix', () => {
  test.each([
    ['a right one has only its example', { price: RIGHT }, undefined],
    [
      'a boundary that moves too far is unexplained',
      { price: 'if (count >= 5) return count * 9;' },
      /^price\([5-9]\)$/,
    ],
    [
      'a new refusal is unexplained',
      { price: `if (count === 0) throw new Error('No items.');\n  ${RIGHT}` },
      /^price\(0\)$/,
    ],
    ['a change to another function is unexplained', { price: RIGHT, label: "return name + ':';" }, /^label\('/],
  ])('%s', async (_, edits, call) => {
    const { differences } = await search(FILES, { 'lib.js': lib({ ...BASE, ...edits }) }, { intent, scenarios: 800 });
    expect(differences.filter(({ isExplained }) => isExplained)).toMatchObject([EXAMPLE]);
    expect(differences.find(({ isExplained }) => !isExplained)?.call).toEqual(call && expect.stringMatching(call));
  });
});
