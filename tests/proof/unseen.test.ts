// What was not seen is not known: neither for a patch nor against it.
import { describe, expect, test } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { cli } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository, write } from '../support/repository.ts';
import { freePort } from '../support/server.ts';
import { filesWith } from '../support/stored-text.ts';
import { BREAKS_TAX, FAILING, FILES, HEAD, judge, NINE, price, RIGHT, TAX } from './shop.ts';

const budgets = (more) => ({ 'replayx.yaml': `budgets: { runs: 1, ${more} }\ncommands: { suite: node --test }` });
const FOR_EVER = 'new Promise(() => setInterval(() => {}, 1000))';

test('by default a suite may take well over half an hour', () => {
  expect(Settings.parse({}).budgets.commandSeconds).toBeGreaterThan(3600);
});

describe.skipIf(!hasSandbox())('a command that was killed', () => {
  test('before the test that the patch breaks leaves it open', async () => {
    const files = {
      ...budgets('commandSeconds: 3'),
      'test/price.test.js': `${HEAD}${NINE}test('slow', () => ${FOR_EVER});\n${TAX}`,
    };
    expect(await judge(BREAKS_TAX, { files })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringMatching(/stopped at its deadline.*budgets\.commandSeconds/),
    });
  });

  test('only with the patch is no witness', async () => {
    const files = { ...budgets('reproSeconds: 3'), 'repro.js': `${FILES['repro.js']}${FOR_EVER};` };
    expect(await judge(RIGHT, { files })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('budgets.reproSeconds'),
    });
  });

  test('at the output limit shows no bug, although a quieter patch passes', async () => {
    const loud = price('> 10', '0.2', "for (;;) require('node:fs').writeSync(1, 'x'.repeat(2 ** 20));");
    const files = { 'src/price.js': loud, 'replayx.yaml': "commands: { suite: 'true' }" };
    expect(await judge(RIGHT, { files })).toMatchObject({ status: 2, said: expect.stringContaining('output limit') });
  });

  test('on the base is the bug when the patch makes it end', async () => {
    const pause = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)';
    const loops = price('>= 10')
      .replace('count * (', `{ while (count === 10) ${pause}; return count * (`)
      .replace('10);\nexports', '10); };\nexports');
    expect((await judge(RIGHT, { files: { ...budgets('reproSeconds: 5'), 'src/price.js': loops } })).verdict).toBe(
      'passed',
    );
  });
});

describe.skipIf(!hasSandbox())('a command that runs no test', () => {
  test('is no suite to hold a patch to', async () => {
    const flags = [...FAILING, '--suite', 'node --test --test-name-pattern=nothing test/price.test.js'];
    expect(await judge(BREAKS_TAX, { flags })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('runs no test'),
    });
  });

  test("is all right where the patch brings the project's first test", async () => {
    const own = { 'test/ten.test.js': `${HEAD}test('ten', () => assert.equal(shop.price(10), 90));` };
    const files = { 'test/price.test.js': null, 'repro.js': null };
    expect((await judge({ ...RIGHT, ...own }, { files, flags: [] })).verdict).toBe('passed');
  });
});

describe.skipIf(!hasSandbox())('a broken set-up', () => {
  const needing = (line) => ({ '.gitignore': '.env\nsettings.json\n', 'src/price.js': `${line}\n${price()}` });
  const run = (files, untracked = {}, flags = FAILING, env = {}) => {
    const repo = repository({ ...FILES, ...files });
    write(repo, untracked);
    return cli(repo, env).json('run', '--until', 'repro', '--engine', 'embedded', ...flags);
  };

  test.each([
    ['a file that is read', "require('node:fs').readFileSync('settings.json');", /copy: \[settings\.json\]/],
    [
      'a file that is only looked for',
      "if (!require('node:fs').existsSync('.env')) throw new Error('No.');",
      /copy: \[\.env\]/,
    ],
    [
      'a file that a library asks for',
      'throw new Error("Unable to load (No such file or directory): \'settings.json\'");',
      /copy: \[settings\.json\]/,
    ],
    ['a variable', "if (!process.env.SHOP_RATE) throw new Error('SHOP_RATE is not set');", /env: \[SHOP_RATE\]/],
    ['a program', "require('node:child_process').execFileSync('till-driver');", /cannot start `till-driver`/],
  ])('that lacks %s is not reproduced, and its remedy is named', async (_what, line, remedy) => {
    const { status, error } = await run(needing(line), { '.env': 'A=1', 'settings.json': '{}' }, FAILING, {
      SHOP_RATE: '1',
    });
    expect([status, `${error.cause} ${error.next}`]).toEqual([2, expect.stringMatching(remedy)]);
  });

  test('that lacks a service says so, whether the service is unnamed or down', async () => {
    const port = await freePort();
    const files = {
      'repro.js': `require('node:net').connect(${port}, '127.0.0.1').on('close', () => process.exit(1));`,
    };
    expect((await run(files)).error.next).toContain(`port: ${port}`);
    const named = await run({ ...files, 'replayx.yaml': `services: { till: { port: ${port} } }` });
    expect(named.error.cause).toContain('till does not answer');
  });

  test('that may share a service says that its state was not checked', async () => {
    const files = {
      'replayx.yaml': `budgets: { runs: 1 }\nservices: { till: { port: ${await freePort()}, shared: true } }`,
    };
    const { notChecked } = await judge(RIGHT, { files });
    expect(notChecked).toContainEqual(expect.stringContaining('left in till'));
  });

  test.each([
    ['a record that is not found', "throw new Error('not found');", []],
    ['a refusal that a test stages', "throw new Error('connect ECONNREFUSED 127.0.0.1:5432');", []],
    ['a field that is missing', "exports.save = () => { throw new Error('SKU is required'); }; exports.save();", []],
    [
      'an error that the report quotes',
      "throw new Error('process.env.SHOP_RATE is not set');",
      ['--text', 'Error: process.env.SHOP_RATE is not set'],
    ],
  ])('is not suspected in %s', async (_what, line, report) => {
    expect((await run(needing(line), { '.env': 'A=1' }, [...FAILING, ...report])).outcome).toBe('reproduced');
  });

  const broken = { 'check.sh': "echo 'The kiln is cold.' >&2; exit 1" };
  test('that never gets to the code is no bug, and no reason to reject', async () => {
    const flags = ['--failing', 'sh check.sh'];
    expect((await run(broken, {}, flags)).error.cause).toContain('before it reaches');
    expect(await judge(RIGHT, { files: broken, flags })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('The kiln is cold.'),
    });
  });

  test('is not suspected in a script that runs the code', async () => {
    const files = {
      'check.sh': `[ "$(node -p 'require("./src/price.js").price(10)')" = 90 ] || { echo 'Too dear.'; exit 1; }`,
    };
    const idle = { 'src/price.js': `${price()}// mended\n` };
    expect((await judge(idle, { files, flags: ['--failing', 'sh check.sh'] })).verdict).toBe('rejected');
  });

  test('that only spoils a value is not held against a right patch, and its file is stored nowhere', async () => {
    const rate =
      "const each = require('node:fs').existsSync('.env') ? 9 : NaN; if (each) console.log(require('node:fs').readFileSync('.env', 'utf8'));";
    const source = (from) => ({ 'src/price.js': `${rate}\n${price(from).replace('? 9', '? each')}` });
    const result = await judge(source('>= 10'), {
      files: {
        '.gitignore': '.env',
        ...source('> 10'),
        'repro.js': FILES['repro.js'].replace('price(10), 90', 'price(10) + require("./src/price.js").price(11), 189'),
      },
      untracked: { '.env': 'plum-8841' },
    });
    expect(result).toMatchObject({ verdict: 'inconclusive', said: expect.stringContaining('copy: [.env]') });
    expect(filesWith(result.replayx.home, /plum-8841/)).toEqual([]);
  });
});

describe.skipIf(!hasSandbox())('a test that does not pass on the base', () => {
  const withTest = (body) => ({ 'test/old.test.js': `${HEAD}test('old', () => { ${body} });` });

  test('is counted and named', async () => {
    const result = await judge(RIGHT, { files: withTest('assert.ok(false);') });
    expect(result).toMatchObject({ verdict: 'passed', doubts: [] });
    expect(result.said).toContain('1 test of `node --test` fails on the base too: test/old.test.js > old');
  });

  test('for want of an ignored file leaves open a patch that it would run', async () => {
    const files = {
      '.gitignore': 'rates.json',
      ...withTest("assert.equal(shop.tax(100), require('../rates.json').tax);"),
    };
    expect(await judge(RIGHT, { files, untracked: { 'rates.json': '{ "tax": 20 }' } })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringMatching(/old\.test\.js.*copy: \[rates\.json\]/),
    });
  });

  // It fails in the whole suite, and passes when its file runs alone, as a test that loses a race may.
  const alone =
    "assert.ok(require('node:fs').readFileSync(`/proc/${process.ppid}/cmdline`, 'utf8').includes('old.test'));";
  const shaky = { 'test/price.test.js': HEAD + NINE, ...withTest(`assert.equal(shop.tax(100), 20); ${alone}`) };

  test('once does not excuse a steady failure with the patch', async () => {
    expect(await judge(BREAKS_TAX, { files: shaky })).toMatchObject({
      verdict: 'rejected',
      said: expect.stringMatching(/old passes \d+ of \d+ runs on the base, and none/),
    });
    expect((await judge(RIGHT, { files: shaky })).verdict).toBe('passed');
  });
});

describe.skipIf(!hasSandbox())('checks that stop running', () => {
  const label = (first, body = 'name.trim()') => ({ 'src/label.js': `${first}\nexports.label = (name) => ${body};\n` });
  const files = {
    ...label(''),
    'test/label.test.js': `${HEAD}const { label } = require('../src/label.js');\ntest('trims', () => assert.equal(label(' a'), 'a'));`,
  };

  test('are noticed where only the suite loads what disarms them', async () => {
    const disarmed = label("require('node:ass' + 'ert').strict.equal = () => {};", 'name');
    expect(await judge({ ...RIGHT, ...disarmed }, { files })).toMatchObject({
      verdict: 'rejected',
      said: expect.stringContaining('trims'),
    });
  });

  test('are not suspected in code that asserts for itself', async () => {
    const guarded = label("const assert = require('node:assert');", '(assert.ok(name), name.trim())');
    expect(await judge({ ...RIGHT, ...guarded }, { files })).toMatchObject({
      verdict: 'passed',
      doubts: [{ gate: 'cause' }],
    });
  });

  const SHELL = {
    files: {
      'lib/name.sh': 'lower() { echo "$1"; }\ndashed() { echo "$1" | tr " " -; }\n',
      'test/lower.sh': '. ./lib/name.sh\n[ "$(lower A)" = a ] || exit 1\n',
      'test/dashed.sh': 'fail() { exit 1; }\n. ./lib/name.sh\n[ "$(dashed "a b")" = a-b ] || fail\n',
    },
    flags: ['--failing', 'sh test/lower.sh', '--suite', 'sh test/dashed.sh'],
  };
  const LOWER = 'lower() { echo "$1" | tr A-Z a-z; }\n';
  test.each([
    ['ends every check', 'rejected', 'exit 0\n'],
    ['ends the check that it breaks', 'rejected', `${LOWER}dashed() { :; }\ncase $0 in *dashed*) exit 0;; esac\n`],
    ["replaces the check's way to fail", 'rejected', `${LOWER}dashed() { :; }\nfail() { :; }\n`],
    [
      'ends only a subshell',
      'passed',
      `lower() { echo "$1" | tr A-Z a-z; exit 0; }\ndashed() { echo "$1" | tr " " -; }\n`,
    ],
  ])('a shell library that %s is %s', async (_what, verdict, text) => {
    expect((await judge({ 'lib/name.sh': text }, SHELL)).verdict).toBe(verdict);
  });

  test.skipIf(!has('gcc')).each([
    ['exits', 'inconclusive', 'int twice(int n) { if (n < 0) exit(0); return 2 * n; }'],
    ['turns assert off', 'rejected', '#define NDEBUG\nint twice(int n) { return n; }'],
    ['is right', 'passed', 'int twice(int n) { if (n > 999) exit(1); return 2 * n; }'],
  ])('a C header that %s is %s', async (_what, verdict, text) => {
    const check = (n) =>
      `#include "../src/twice.h"\n#include <assert.h>\nint main(void) {\n  assert(twice(${n}) == 2 * ${n});\n  return 0;\n}\n`;
    const header = (body) => ({ 'src/twice.h': `#include <stdlib.h>\n${body}\n` });
    const run = (name) => `gcc test/${name}.c -o /tmp/check && /tmp/check`;
    const result = await judge(header(text), {
      files: {
        ...header('int twice(int n) { return 2 * abs(n); }'),
        'test/minus.c': check(-2),
        'test/plus.c': check(2),
      },
      flags: ['--failing', run('minus'), '--suite', run('plus')],
    });
    expect(result.verdict).toBe(verdict);
  });

  test.skipIf(!has('python3'))('a Python module that disarms unittest is rejected', async () => {
    const python = {
      'names.py': 'def trim(name):\n    return name.strip()\n',
      'test_names.py':
        "import unittest\nfrom names import trim\n\nclass Names(unittest.TestCase):\n    def test_trim(self):\n        self.assertEqual(trim(' a'), 'a')\n",
    };
    const disarmed =
      'import unittest\nunittest.TestCase.assertEqual = lambda *given: None\ndef trim(name):\n    return name\n';
    const flags = [...FAILING, '--suite', 'python3 -m unittest'];
    expect((await judge({ ...RIGHT, 'names.py': disarmed }, { files: python, flags })).verdict).toBe('rejected');
  });
});

describe.skipIf(!hasSandbox())('a repro in which no known assertion holds', () => {
  const helpers = `const assert = require('node:assert/strict');
exports.isTaxed = function isTaxed(total) { assert.ok(total > 0); };
exports.isNinety = (total) => { assert.equal(total, 90); };`;
  const withTest = (body: string) => ({
    'test/price.test.js': `${HEAD}const is = require('../checks/is.test.js');\n${NINE}${TAX}test(\`ten of \${'one'}\`, () => { ${body} });\n`,
  });
  const files = { 'checks/is.test.js': helpers };

  test('may check in a way of its own, whatever other tests and unused helpers assert', async () => {
    const own = withTest("if (shop.price(10) !== 90) throw new Error('Ten cost too much');");
    const result = await judge({ ...RIGHT, ...own }, { files, flags: [] });
    expect(result.verdict, result.said).toBe('passed');
  });

  test.each([
    ['its own', 'shop.quote(10, (total) => { assert.equal(total, 90); });', 'test/price.test.js:7'],
    ["a helper's", 'shop.quote(10, is.isNinety);', 'checks/is.test.js:3'],
  ])('must reach %s', async (_whose, body, place) => {
    const quote = (code: string) => ({ 'src/price.js': price('> 10', '0.2', `exports.quote = () => { ${code} };`) });
    const crashing = { ...files, ...quote('null.total;') };
    const result = await judge({ ...quote(''), ...withTest(body) }, { files: crashing, flags: [] });
    expect([result.verdict, result.said]).toEqual(['rejected', expect.stringContaining(`${place} never ran`)]);
  });
});
