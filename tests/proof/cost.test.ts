// Which commands a proof runs, and the look-alikes for which running less would give the wrong answer.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { leavesState } from '../../orchestrator/proof/tests/old-expectations.ts';
import { hasSandbox } from '../support/programs.ts';
import { BREAKS_TAX, HEAD, judge, manifest, NINE, price, RIGHT, TAX } from './shop.ts';

const TEN = "test('ten (bulk)', () => assert.equal(shop.price(10), 90));\n";
const FILLER = "test('one', () => assert.ok(1));\ntest('two', () => assert.ok(2));\n";
const SUITE = { 'package.json': manifest(), 'replayx.yaml': 'budgets: { runs: 1 }' };
const OTHERS = `${HEAD}for (const n of [1, 2, 3, 4, 5, 6]) test(\`few \${n}\`, () => assert.equal(shop.price(n), 10 * n));\n`;

function receiptsOf({ bundle }) {
  const folder = path.join(bundle, 'receipts');
  return fs.readdirSync(folder).map((name) => JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8')));
}
const runsOf = (result, wanted: string) => receiptsOf(result).filter(({ command }) => command === wanted).length;
/** The most tests that any run but the suite's did not skip. */
const mostTests = (result) =>
  Math.max(
    ...receiptsOf(result)
      .filter(({ command }) => command !== 'npm test')
      .map(({ report }) => report?.tests.filter(({ status }) => status !== 'skipped').length ?? 0),
  );

describe.skipIf(!hasSandbox())('the suite runs once on each side', () => {
  test('when it is the repro, whose one failing test is repeated alone', async () => {
    const files = { ...SUITE, 'replayx.yaml': '', 'test/price.test.js': HEAD + NINE + TEN + TAX };
    const result = await judge(RIGHT, { files, flags: ['--failing', 'npm test'] });
    expect([result.verdict, runsOf(result, 'npm test'), mostTests(result)]).toEqual(['passed', 2, 1]);
    expect(result.said).toContain('it failed 7 of 7');
    expect((await result.replayx.json('verify', result.runId)).status).toBe(0);
  });

  test('when it is named as failing, and only the patch brings the test', async () => {
    const patch = { ...RIGHT, 'test/price.test.js': HEAD + NINE + TEN + TAX };
    const result = await judge(patch, { files: { ...SUITE, 'replayx.yaml': '' }, flags: ['--failing', 'npm test'] });
    expect([result.verdict, runsOf(result, 'npm test'), mostTests(result)]).toEqual(['passed', 2, 1]);
  });

  test('when the patch changes what an old test expects', async () => {
    const patch = { ...BREAKS_TAX, 'test/price.test.js': HEAD + NINE + TAX.replace('20', '50') };
    const result = await judge(patch, { files: SUITE });
    expect([result.verdict, runsOf(result, 'npm test')]).toEqual(['inconclusive', 2]);
    expect(result.said).toContain('--accept-check test/price.test.js');
  });
});

describe.skipIf(!hasSandbox())('a broken test ends the proof', () => {
  /** With the patch it never ends, so the suite can only have been stopped. */
  const waits = (milliseconds: number) =>
    `${HEAD}const rate = Object.values(shop)[1](1);\ntest('waits', () => new Promise((done) => setTimeout(done, rate === 0.2 ? ${milliseconds} : 1e6)));\n`;
  const lost = (result) => [result.verdict, result.reasons, runsOf(result, 'npm test')];
  const LOST = ['rejected', ['`npm test` loses test/price.test.js > tax (failed).'], 1];

  test('at once when it names the changed function', async () => {
    const files = {
      ...SUITE,
      'test/others.test.js': OTHERS.replace('shop.price(n)', '10 * n'),
      'test/a.test.js': waits(0),
    };
    expect(lost(await judge(BREAKS_TAX, { files }))).toEqual(LOST);
  });

  test('as soon as a long suite shows it, with no wait for a second', async () => {
    const twice = { 'test/price.test.js': HEAD + NINE + TAX + TAX.replace("'tax'", "'tax again'") };
    const files = {
      ...SUITE,
      ...twice,
      'package.json': manifest({ pretest: 'node -e 0' }),
      'test/z.test.js': waits(5100),
    };
    expect(lost(await judge(BREAKS_TAX, { files }))).toEqual(LOST);
  });
});

describe.skipIf(!hasSandbox())('a test that is not the same alone', () => {
  test('is lost although it passes there', async () => {
    const leaks = price('>= 10', '(exports.last ? 0.5 : 0.2)').replace('count * (', '(exports.last = count) * (');
    const result = await judge({ 'src/price.js': leaks }, { files: SUITE });
    expect([result.verdict, result.said]).toEqual(['rejected', expect.stringContaining('> tax (failed)')]);
  });

  test('is a repro that a right patch passes', async () => {
    const steps = "let count = 11;\ntest('takes one out', () => assert.equal(--count, 10));\n";
    const total = "test('pays the bulk price', () => assert.equal(shop.price(count), 90));\n";
    const files = { ...SUITE, 'test/cart.test.js': HEAD + steps + total };
    const result = await judge(RIGHT, { files, flags: ['--failing', 'npm test'] });
    expect([result.verdict, runsOf(result, 'npm test')]).toEqual(['passed', 2]);
  });

  test('is lost although a new test before it hides that', async () => {
    const hides = "test('sets up', () => { shop.tax = (net) => net * 0.2; });\n";
    const result = await judge({ ...BREAKS_TAX, 'test/price.test.js': HEAD + NINE + hides + TAX }, { files: SUITE });
    expect([result.verdict, result.said]).toEqual(['inconclusive', expect.stringContaining('> tax (failed)')]);
  });
});

describe.skipIf(!hasSandbox())('running less hides nothing', () => {
  test('a callback that is no longer called, in a test that the repro leaves out', async () => {
    const each = (body: string) => `exports.each = (visit) => { ${body} };`;
    const files = {
      ...SUITE,
      'src/price.js': price('> 10', '0.2', each('visit(1);')),
      'test/price.test.js': HEAD + NINE + TEN,
      'test/each.test.js': `${HEAD}test('each', () => shop.each((n) => { assert.equal(n, 1); }));\n`,
      'test/tax.test.js': HEAD + TAX,
    };
    const patch = { 'src/price.js': price('>= 10', '0.2', each('')) };
    const result = await judge(patch, { files, flags: ['--failing', 'npm test'] });
    expect([result.verdict, runsOf(result, 'npm test')]).toEqual(['rejected', 2]);
    expect(result.said).toMatch(/test\/each.test.js:4 never ran/);
  });

  test('a test that the patch splits in two steps is not lost for failing alone', async () => {
    const steps = `let net = 0;\ntest('fills the cart', () => { net = 100; });\n${TAX.replace('100', 'net')}`;
    const patch = { 'src/price.js': price('>= 10', '(1 / 5)'), 'test/price.test.js': HEAD + NINE + FILLER + steps };
    const files = {
      ...SUITE,
      'test/price.test.js': HEAD + NINE + FILLER + TAX,
      'test/others.test.js': OTHERS.replace('shop.price(n)', '10 * n'),
    };
    expect((await judge(patch, { files })).verdict).toBe('passed');
  });

  test('a command that passes is run on where the patch is near a random number', async () => {
    const pick = 'exports.pick = () => Math.random();';
    const files = { ...SUITE, 'replayx.yaml': 'budgets: { runs: 3 }', 'src/price.js': price('> 10', '0.2', pick) };
    const patch = { 'src/price.js': price('>= 10', '0.2', pick), 'test/price.test.js': HEAD + NINE + TAX + TEN };
    const result = await judge(patch, { files, flags: ['--failing', 'npm test'] });
    expect([result.verdict, runsOf(result, 'npm test')]).toEqual(['passed', 4]);
  });
});

test.for([
  ['    shop.set_rate(0.2)', true],
  ["it('a', () => { configure({ rate: 0.2 }); });", true],
  ['    shop.RATES.update(vat=0.2)', true],
  ['    cart = Cart()\n    cart.add(1)', false],
  ['  const cart = new Cart();\n  cart.setRate(1);', false],
  ['    assert add(1, 2) == 3', false],
] as const)('whether %j leaves state for later tests', ([code, leaves]) => expect(leavesState(code)).toBe(leaves));
