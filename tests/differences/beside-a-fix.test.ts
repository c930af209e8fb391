import { describe, expect, test } from 'vitest';
import { resultIn } from '../../orchestrator/differences/confirm.ts';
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
const intent = { isFeature: false, report: 'Ten items get no discount.', files: ['repro.test.js'], newWords: [] };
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

  test('another way to the same result is shown too, though the new test ends a long file', async () => {
    const code = (isPatched) => `exports.cell = (value, options) => {
      const isList = Array.isArray(value);
      const text = isList ? value.join() : String(value);
      if (text.includes(',')) return text;
      return ${isPatched ? "options.marksLists ? text + '[]' : " : ''}text;
    };`;
    const old = Array.from({ length: 400 }, (_, at) => `test('${at}', () => assert.ok(cell('word ${at}', {})));`);
    const tests = `const assert = require('node:assert');\nconst { test } = require('node:test');
      const { cell } = require('./lib.js');\n${old.join('\n')}
      test('a list of one', () => assert.equal(cell(['a'], { marksLists: true }), 'a[]'));`;
    const { differences } = await search(
      { 'lib.js': code(false), 'lib.test.js': tests },
      { 'lib.js': code(true) },
      { intent: { ...intent, files: ['lib.test.js'], newWords: ['marksLists'] }, scenarios: 800 },
    );
    expect(differences.map(({ call }) => call)).toEqual(
      expect.arrayContaining([expect.stringMatching(/^cell\(\[/), expect.stringMatching(/^cell\('/)]),
    );
  });
});

test("a saved test's result is its own, whatever other tests its file brings along", () => {
  const file = 'test_cart_difference_1.py';
  const runOf = (own, other) => {
    const tests = Object.entries({ test_behaves_as_before: own, 'TestRows > test_1': other });
    const report = { complete: true, tests: tests.map(([name, status]) => ({ file, name, status })) };
    return resultIn({ exitCode: 1, killed: null, output: { tail: '' }, report }, file);
  };
  expect([runOf('passed', 'failed'), runOf('failed', 'passed')]).toEqual(['green', 'red']);
});
