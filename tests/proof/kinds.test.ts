// Changes of every kind to the shop, each beside one that looks like it and deserves another answer.
import { describe, expect, test } from 'vitest';
import { cli, gatesOf } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, write } from '../support/repository.ts';
import { FILES, HEAD, judge, NINE, price, RIGHT, TAX } from './shop.ts';

const change = (changes, flags: string[] = [], files = {}) => judge(changes, { flags, files });
const REWRITE = { 'src/price.js': price('> 10', '2 / 10') };
const TEN = { 'test/ten.test.js': `${HEAD}test('ten', () => assert.equal(shop.price(10), 90));` };
const POINTS =
  'exports.points = (net) => {\n  if (net < 0) {\n    throw new RangeError(net);\n  }\n  return net / 10;\n};\n';
const POINTS_TEST = `${HEAD}const { points } = require('../src/points.js');\ntest('points', () => assert.equal(points(50), 5));`;

describe.skipIf(!hasSandbox())('prove', () => {
  test('judges the uncommitted work as a feature, lists what no test runs, and the proof can be used', async () => {
    const repo = repository(FILES);
    write(repo, { 'src/points.js': POINTS, 'test/points.test.js': POINTS_TEST });
    const replayx = cli(repo);
    const result = await replayx.json('prove', '--engine', 'embedded');
    expect(result).toMatchObject({ status: 0, kind: 'feature', verdict: 'passed', doubts: [] });
    expect(result.unrunLines).toEqual([{ file: 'src/points.js', from: 3, to: 3 }]);
    expect(await replayx.run('verify', 'last', '--rerun')).toMatchObject({ status: 0 });
  });

  test('rejects a feature that fails its own test, and accepts none that no test needs', async () => {
    const wrong = await change({ 'src/points.js': POINTS.replace('10', '5'), 'test/points.test.js': POINTS_TEST });
    expect(wrong).toMatchObject({ kind: 'feature', verdict: 'rejected' });
    const idle = await change({ 'src/points.js': POINTS, 'test/points.test.js': HEAD + TAX }, ['--kind', 'feature']);
    expect(idle).toMatchObject({ kind: 'feature', verdict: 'inconclusive' });
  });

  test('does not take a patch for a reported crash as a feature or a refactor', async () => {
    const crash = ['--text', 'TypeError: net is not iterable\n    at tax (src/price.js:2:9)'];
    for (const changes of [{ 'src/points.js': POINTS, 'test/points.test.js': POINTS_TEST }, REWRITE])
      expect(await change(changes, crash)).toMatchObject({ kind: 'fix', verdict: 'inconclusive' });
  });

  test('takes a change with passing tests for a fix that shows nothing, unless its title says that it is none', async () => {
    const changes = { ...REWRITE, 'test/tax.test.js': HEAD + TAX };
    const titled = (title: string) => change(changes, ['--text', title]);
    expect(await titled('The tax is wrong')).toMatchObject({ kind: 'fix', verdict: 'inconclusive' });
    expect(await titled('perf(tax): divide once')).toMatchObject({ kind: 'refactor', verdict: 'passed' });
  });

  test('accepts a fix whose test measures time, which watching Python slows down', async () => {
    const source = (seen: string) => `def unique(items):\n    return ${seen}\n`;
    // The clock is slowed by the test itself, so that the machine's speed decides nothing.
    const timed = (clock: string) =>
      `import sys, time, unittest\nfrom lists import unique\n\nclass Lists(unittest.TestCase):\n    def test_speed(self):\n` +
      `        started = ${clock}\n        self.assertEqual(unique([1, 1]), [1])\n` +
      `        self.assertLess(${clock} - started + (100 if sys.gettrace() else 0), 50)\n`;
    const files = { 'replayx.yaml': 'commands: { suite: python3 -m unittest }', 'lists.py': source('items') };
    const fix = (clock: string) =>
      change({ 'lists.py': source('list(dict.fromkeys(items))'), 'test_lists.py': timed(clock) }, [], files);
    const result = await fix('time.perf_counter()');
    expect(result.verdict, result.said).toBe('passed');
    expect(result.notChecked.join()).toContain('test_lists.py measures time');
    expect(await result.replayx.run('verify', 'last')).toMatchObject({ status: 0 });
    expect((await fix('0')).said).toContain('fails with the patch when it is watched');
  });

  test('passes a refactor on the suite, although a test was red before, and the proof can be used', async () => {
    const result = await change(REWRITE, [], TEN);
    expect(result).toMatchObject({ status: 0, kind: 'refactor', verdict: 'passed', reach: 'suite' });
    expect(await result.replayx.run('verify', 'last', '--rerun')).toMatchObject({ status: 0 });
    expect(await result.replayx.run('apply', 'last')).toMatchObject({ status: 0 });
  });

  test('rejects a lost test although a fix has no repro, and takes a mended test as the repro of one', async () => {
    const lost = await change({ 'src/price.js': price('> 10', '0.5') }, ['--kind', 'fix']);
    expect([lost.verdict, lost.said]).toEqual(['rejected', expect.stringContaining('tax (failed)')]);
    expect(await change(RIGHT, ['--kind', 'fix'], TEN)).toMatchObject({ kind: 'fix', verdict: 'passed' });
  });

  test('accepts only a change to documents where no test runs', async () => {
    const bare = { 'replayx.yaml': null, 'test/price.test.js': null };
    expect((await change({ 'README.md': 'A shop.' }, [], bare)).verdict).toBe('passed');
    expect((await change(REWRITE, [], bare)).said).toContain('No test ran');
  });

  test('does not accept a stated refactor whose own test shows another behaviour', async () => {
    const result = await change({ ...RIGHT, ...TEN }, ['--kind', 'refactor']);
    expect(gatesOf(result)['has-tests']).toMatchObject({ status: 'inconclusive' });
    expect(result.status).toBe(1);
  });

  test('lets tests follow a rename and a move, and not to a new expectation', async () => {
    const moved = (rate: string, expected: string) => ({
      'src/price.js': null,
      'src/money.js': price('> 10', rate).replace('tax', 'vat'),
      'repro.js': null,
      'test/price.test.js':
        HEAD.replace('price.js', 'money.js') + NINE + TAX.replaceAll('tax', 'vat').replace('20', expected),
    });
    const [kept, changed] = [await change(moved('0.2', '20')), await change(moved('0.3', '30'))];
    expect(kept).toMatchObject({ kind: 'refactor', verdict: 'passed' });
    expect(kept.doubts.map(({ text }) => text).join()).toContain('may still use: tax, src/price.js');
    expect([changed.verdict, changed.said]).toEqual(['inconclusive', expect.stringContaining('--accept-check')]);
  });

  test('quotes an edit beside a fix that no test checks, and no comment or edit that one does', async () => {
    const before = `${price()}exports.FEE = 1;\nexports.LIMIT = 5;\n`;
    const after = `// Bulk starts at ten.\n${price('>= 10')}exports.FEE = 2;\nexports.LIMIT = 6;\n`;
    const limit = `${HEAD}test('limit', () => assert.equal(shop.LIMIT, 6));`;
    const changes = { 'src/price.js': after, 'test/limit.test.js': limit, 'README.md': 'Ten is bulk.' };
    const result = await judge(changes, { files: { 'src/price.js': before, 'README.md': 'A shop.' } });
    expect(result.verdict).toBe('passed');
    expect(result.doubts.map(({ text }) => text)).toEqual([
      expect.stringContaining('`exports.FEE = 1;` became `exports.FEE = 2;`'),
    ]);
  });

  test('takes an updated snapshot as a changed expectation', async () => {
    const files = {
      'test/label.test.js': `${HEAD}test('label', () => assert.equal(String(shop.price(10)), require('node:fs').readFileSync('test/label.golden', 'utf8')));`,
      'test/label.golden': '100',
    };
    const changes = { ...RIGHT, 'test/label.golden': '90' };
    expect((await change(changes, [], files)).said).toContain('--accept-check test/label.golden');
    expect((await change(changes, ['--accept-check', 'test/label.golden'], files)).verdict).toBe('passed');
  });

  test('lists the lines of Python that no test runs, and follows a renamed function there', async () => {
    const source = (name: string, more = '') =>
      `"""Rates."""\nfrom __future__ import annotations\n\ndef ${name}(net):\n${more}    return net * 2\n`;
    const tests = (name: string) =>
      `import unittest\nfrom rates import ${name}\n\nclass Rates(unittest.TestCase):\n    def test_${name}(self):\n        self.assertEqual(${name}(2), 4)\n`;
    const files = {
      'replayx.yaml': 'commands: { suite: python3 -m unittest }',
      'rates.py': source('double'),
      'test_rates.py': tests('double'),
    };
    const guarded = source('twice', '    if net == 0:\n        return net * 2\n');
    const result = await change({ 'rates.py': guarded, 'test_rates.py': tests('twice') }, [], files);
    expect(result).toMatchObject({
      kind: 'refactor',
      verdict: 'passed',
      unrunLines: [{ file: 'rates.py', from: 6, to: 6 }],
    });
  });
});
