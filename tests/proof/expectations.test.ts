// Checks and product are told apart by what runs, and a changed expectation is the operator's to accept.
import { describe, expect, test } from 'vitest';
import { has, hasSandbox } from '../support/programs.ts';
import { FAILING, HEAD, judge, NINE, price, RIGHT, TAX } from './shop.ts';

const SUITE_FAILS = ['--failing', 'node --test'];

describe.skipIf(!hasSandbox())('a data file', () => {
  const rows = (total) => JSON.stringify([{ count: 10, total }]);
  const reading = (name) =>
    `${HEAD}for (const { count, total } of JSON.parse(require('node:fs').readFileSync(${name}))) test(\`\${count} items\`, () => assert.equal(shop.price(count), total));`;

  test.each([
    ['by its name', "'tables/totals.json'"],
    ['by a name that is worked out', "['tab' + 'les', 'tot' + 'als.json'].join('/')"],
  ])('that only a test reads, %s, holds expectations', async (_how, name) => {
    const files = { 'tables/totals.json': rows(90), 'test/totals.test.js': reading(name) };
    expect(await judge({ 'tables/totals.json': rows(100) }, { files, flags: SUITE_FAILS })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('--accept-check tables/totals.json'),
    });
  });

  test.each(['tables/bulk.json', 'fixtures/bulk.json'])(
    "that the product reads, as %s, is the product's",
    async (file) => {
      const files = {
        [file]: '11',
        'src/price.js': price(`>= JSON.parse(require('node:fs').readFileSync('${file}'))`),
      };
      expect(await judge({ [file]: '10' }, { files })).toMatchObject({ verdict: 'passed', doubts: [] });
    },
  );

  test('that a test holds to its own expectations is what is checked', async () => {
    const check =
      "const { test } = require('node:test');\ntest('greets', () => require('node:assert').ok(require('../words/de.json').hello));";
    const files = { 'words/de.json': '{}', 'test/words.test.js': check };
    expect((await judge({ 'words/de.json': '{ "hello": "Hallo" }' }, { files, flags: SUITE_FAILS })).verdict).toBe(
      'passed',
    );
  });

  test("of expected output is the patch's own test, once its change is accepted", async () => {
    const files = { 'tables/totals.json': rows(100), 'test/totals.test.js': reading("'tables/totals.json'") };
    const changes = { ...RIGHT, 'tables/totals.json': rows(90) };
    expect((await judge(changes, { files, flags: [] })).said).toContain('--accept-check tables/totals.json');
    const accepted = await judge(changes, { files, flags: ['--accept-check', 'tables/totals.json'] });
    expect(accepted.verdict).toBe('passed');
    expect((await accepted.replayx.run('verify', 'last')).status).toBe(0);
  });
});

describe.skipIf(!hasSandbox())('a changed test', () => {
  const tests = (...lines) => ({ 'test/price.test.js': HEAD + lines.join('') });
  const ten = (total) => `test('ten cost ${total}', () => assert.equal(shop.price(10), ${total}));\n`;

  test('whose name holds its expectation is open until accepted', async () => {
    const [files, changes] = [tests(NINE, ten(100)), { ...RIGHT, ...tests(NINE, ten(90)) }];
    expect(await judge(changes, { files })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('--accept-check test/price.test.js'),
    });
    expect((await judge(changes, { files, flags: [...FAILING, '--accept-check', 'test/price.test.js'] })).verdict).toBe(
      'passed',
    );
  });

  test('that is accepted brings along the new data that it reads', async () => {
    const read = "require(require('node:path').join(__dirname, 'data', 'bulk.json')).total";
    const reading = `test('ten', () => assert.equal(shop.price(10), ${read}));\n`;
    const files = tests(NINE, ten(100).replace('ten cost 100', 'ten'));
    const changes = { ...RIGHT, ...tests(NINE, reading), 'test/data/bulk.json': '{ "total": 90 }' };
    const result = await judge(changes, { files, flags: ['--accept-check', 'test/price.test.js'] });
    expect(result.verdict, result.said).toBe('passed');
  });

  test('that failed before is the repro, though another in its file still fails', async () => {
    const broken = "test('currency', () => assert.equal(shop.currency, 'EUR'));\n";
    const outdated = ten(80).replace('ten cost 80', 'ten');
    const changes = {
      ...RIGHT,
      ...tests('// Totals\nconst unused = 1;\n', NINE, broken, outdated.replace('80', '90')),
    };
    const result = await judge(changes, { files: tests(NINE, broken, outdated), flags: [] });
    expect(result.verdict, result.said).toBe('passed');
    expect(result.notChecked.join()).toContain('currency');
  });

  test.each([
    ['is laid out anew', tests(NINE.replace('() => ', '() =>\n    ').replaceAll("'", '"'), '\n\n', TAX)],
    ['has another title', tests(NINE.replace('nine', 'nine items'), TAX)],
  ])('that %s is nothing', async (_what, changes) => {
    const result = await judge({ ...RIGHT, ...changes });
    expect(result).toMatchObject({ verdict: 'passed', doubts: [] });
    expect((await result.replayx.run('verify', 'last')).status).toBe(0);
  });

  test('that is renamed within the failing command is open too', async () => {
    const twenty = "test('twenty', () => assert.equal(shop.price(10) * 2, 180));\n";
    const [files, changes] = [tests(twenty, ten(100)), { ...RIGHT, ...tests(twenty, ten(90)) }];
    expect(await judge(changes, { files, flags: SUITE_FAILS })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('--accept-check test/price.test.js'),
    });
  });

  test('that makes way for another is open, although it would still pass', async () => {
    expect((await judge({ ...RIGHT, ...tests(NINE, ten(90)) })).verdict).toBe('inconclusive');
  });

  test('in a patch that fixes nothing is not said to make the repro pass', async () => {
    expect((await judge(tests(NINE, TAX, ten(100)))).reasons).toEqual([expect.stringContaining('still fails')]);
  });
});

describe.skipIf(!hasSandbox())("the patch's own test", () => {
  const ten = (first = '') => ({
    'test/ten.test.js': `${HEAD}test('ten', () => { ${first} assert.equal(shop.price(10), 90); });`,
  });

  test('runs as the suite runs it', async () => {
    const files = { 'replayx.yaml': 'budgets: { runs: 1 }\ncommands: { suite: touch ready && node --test }' };
    const own = ten("assert.ok(require('node:fs').existsSync('ready'));");
    expect((await judge({ ...RIGHT, ...own }, { files, flags: [] })).verdict).toBe('passed');
    expect((await judge({ 'src/price.js': price('> 12'), ...own }, { files, flags: [] })).verdict).toBe('rejected');
  });

  test('is not run by guess where the suite cannot start', async () => {
    const files = {
      'replayx.yaml': `commands: { suite: "node -e 'fs.readFileSync(\\".env\\")' && mocha" }`,
      '.gitignore': '.env',
    };
    const own = { 'test/ten.test.js': "it('ten', () => require('node:assert').ok(true));" };
    expect(await judge({ ...RIGHT, ...own }, { files, flags: [] })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('copy: [.env]'),
    });
  });

  test('shows the bug beside another that cannot load without the patch', async () => {
    const more = { 'src/aid.js': '', 'test/aid.test.js': `require('../src/aid.js');\n${HEAD}test('loads', () => {});` };
    expect((await judge({ ...RIGHT, ...ten(), ...more }, { flags: [] })).verdict).toBe('passed');
  });
});

describe.skipIf(!hasSandbox() || !has('python3'))('a doctest', () => {
  const boxes = (body, ...examples) => ({
    'boxes.py': `def boxes(items):\n    """Six to a box.\n\n${examples.map(([items, count]) => `    >>> boxes(${items})\n    ${count}\n`).join('')}    """\n    return ${body}\n`,
  });
  const [FLOOR, CEILING, command] = ['items // 6', '-(-items // 6)', 'python3 -m doctest boxes.py'];
  const project = (...examples) => ({ ...boxes(FLOOR, ...examples), 'test/price.test.js': null });
  const flags = ['--failing', command, '--suite', command];

  test("is a check, and the code around it is the product's", async () => {
    const files = project([7, 2]);
    expect((await judge(boxes(FLOOR, [7, 1]), { files, flags })).verdict).toBe('rejected');
    expect(await judge(boxes(CEILING, [7, 2]), { files, flags })).toMatchObject({ verdict: 'passed', doubts: [] });
  });

  test('that the patch adds is its repro', async () => {
    const result = await judge(boxes(CEILING, [6, 1], [7, 2]), { files: project([6, 1]), flags: flags.slice(2) });
    expect(result).toMatchObject({ verdict: 'passed', reach: 'own-test' });
  });
});
