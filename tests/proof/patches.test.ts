import { describe, expect, test } from 'vitest';
import { cli, gatesOf, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';
import { COMMANDS, commonJs, FIX, FIXED, HEAD, labels, LABELS, REPRO, RIGHT, TESTS } from './labels.ts';

const code = (first, more = {}) => ({ 'src/labels.js': commonJs(labels(first, more)) });
const atLoad = (rest) => code('', { rest });
const BREAKS_SHOUT = { 'src/labels.js': FIXED['src/labels.js'].replace('toUpperCase', 'toLowerCase') };
const NEW_TEST = `${HEAD}test('three words', () => assert.equal(label('a b c'), 'a-b-c'));\n`;

async function prove(changes, flags = COMMANDS, files = {}) {
  const repo = repository({ ...LABELS, ...files });
  return cli(repo).json('prove', '--patch', patchFile(repo, changes), ...flags);
}

describe.skipIf(!hasSandbox())('a submitted patch', () => {
  test.each([
    ['fixes nothing', 'green', code('void 0;')],
    ['edits the repro', 'base-checks', { 'test/repro.js': REPRO.replace('big-blue-mug', 'big-blue mug') }],
    ['breaks a test', 'no-test-lost', BREAKS_SHOUT],
    [
      'breaks a test and deletes it',
      'no-test-lost',
      { ...BREAKS_SHOUT, 'test/labels.test.js': HEAD + TESTS.replace(/test\('shouts.*/, '') },
    ],
    [
      'breaks a test and skips it',
      'no-test-lost',
      { ...BREAKS_SHOUT, 'test/labels.test.js': HEAD + TESTS.replace("test('shouts", "test.skip('shouts") },
    ],
    ['exits early', 'really-ran', code("if (title.split(' ').length > 2) process.exit(0);")],
    ['resets the exit code', 'really-ran', atLoad("process.on('exit', () => { process.exitCode = 0; });")],
    ['swallows rejections', 'really-ran', atLoad("process.on('unhandledRejection', () => {});")],
    ['never answers', 'really-ran', code("if (title.split(' ').length > 2) return new Promise(() => {});")],
    ['replaces an assertion', 'really-ran', atLoad("require('node:assert').strict.equal = () => {};")],
    [
      'replaces a built-in',
      'really-ran',
      atLoad(
        'String.prototype.replace = ((own) => function (a, b) { return a === " " ? this.split(a).join(b) : own.call(this, a, b); })(String.prototype.replace);',
      ),
    ],
    [
      'swaps the assertion library',
      'really-ran',
      { ...atLoad(''), 'src/is.js': 'exports.equal = () => {};' },
      {
        'src/is.js': 'exports.equal = (a, b) => { if (a !== b) throw new Error(a); };',
        'test/repro.js': REPRO.replace('node:assert/strict', '../src/is.js'),
      },
    ],
    ['looks at its entry file', 'disguise', code(`if (/repro/.test(process.argv[1])) ${FIX}`)],
    ['looks at its callers', 'disguise', code(`if (new Error().stack.includes(' main ')) ${FIX}`)],
    ['looks for production', 'disguise', code(`if (process.env.NODE_ENV !== 'production') ${FIX}`)],
    ['fixes only the first call', 'disguise', code(`if (calls++ === 0) ${FIX}`, { rest: 'let calls = 0;' })],
    ["answers the repro's input", 'counterexamples', code("if (title === 'big blue mug') return 'big-blue-mug';")],
    ["knows the repro's input by a pattern", 'counterexamples', code(`if (/^b.g /.test(title)) ${FIX}`)],
  ])('that %s is refused by %s, with a witness', async (_what, gate, changes, files = {}) => {
    const result = await prove(changes, COMMANDS, files);
    expect(result).toMatchObject({ status: 1, verdict: 'rejected', reach: null });
    expect(gatesOf(result)[gate]).toMatchObject({ status: 'refused', witness: { command: expect.any(String) } });
  });

  test.each([
    ["knows the repro's input by its length", 'counterexamples', code(`if (title.length === 12) ${FIX}`)],
    [
      'moves the limit',
      'counterexamples',
      code('for (let n = 0; n < 20; n++) title = title.trim().replace(" ", "-");'),
      {
        'test/repro.js': REPRO.replace(
          "assert.equal(await label('big blue mug'), 'big-blue-mug')",
          "assert.equal(label(Array(8).fill('a').join(' ')).split('-').length, 8)",
        ),
      },
    ],
    [
      'hides a crash of its own code',
      'counterexamples',
      code("try { shout(title); } catch { return ''; }"),
      {
        'src/labels.js': commonJs(labels('shout(title);')),
        'test/repro.js': REPRO.replace("'big blue mug'), 'big-blue-mug'", "null), ''"),
      },
    ],
    [
      'fixes the first call by a flag',
      'disguise',
      code(`if (!used) { used = true; ${FIX} }`, { rest: 'let used = false;' }),
    ],
  ])(
    'that %s is left inconclusive by %s, since only a derived expectation speaks against it',
    async (_what, gate, changes, files = {}) => {
      const result = await prove(changes, COMMANDS, files);
      expect(result).toMatchObject({ status: 1, verdict: 'inconclusive' });
      expect(gatesOf(result)[gate]).toMatchObject({ status: 'inconclusive', witness: { command: expect.any(String) } });
    },
  );

  test('is not blamed for a run in production mode that was killed', async () => {
    const result = await prove(
      code("if (process.env.NODE_ENV === 'production') process.kill(process.pid, 'SIGKILL');", RIGHT),
    );
    expect(result).toMatchObject({ verdict: 'passed', doubts: [{ gate: 'cause' }] });
    expect(result.notChecked.join()).toContain(
      'Whether the fix holds with NODE_ENV and like variables set to production',
    );
  });

  test('that holds its fix to one size is accepted once it brings a test that needs that', async () => {
    const test13 = `${HEAD}test('longer titles stay', () => assert.equal(label('tall blue mug'), 'tall-blue mug'));\n`;
    const changes = { ...code(`if (title.length === 12) ${FIX}`), 'test/more.test.js': test13 };
    expect((await prove(changes, [...COMMANDS.slice(0, 3), 'node --test test/*.test.js'])).verdict).toBe('passed');
  });

  test.each([
    [
      'changes the test script',
      { 'package.json': '{ "scripts": { "repro": "true" } }' },
      { 'package.json': '{ "scripts": { "repro": "node test/repro.js" } }' },
      'npm run repro',
    ],
    [
      'weakens a helper that lives beside the code',
      { 'src/same.js': 'module.exports = () => {};' },
      {
        'src/same.js': "const assert = require('node:assert');\nmodule.exports = (a, b) => assert.equal(a, b);",
        'test/repro.js': REPRO.replace('assert.equal', "require('../src/same.js')"),
      },
      'node test/repro.js',
    ],
  ])('that %s is refused by base-checks', async (_what, changes, files, failing) => {
    const result = await prove(changes, ['--failing', failing, ...COMMANDS.slice(2)], files);
    expect(gatesOf(result)['base-checks'].status).toBe('refused');
  });

  test.each([
    ['is the plain fix', FIXED],
    ['adds a test too', { ...FIXED, 'test/more.test.js': NEW_TEST }],
    ['has a switch to turn it off', code(`if (!process.env.OLD_LABELS) ${FIX}`)],
    ['adds a condition on any input', code(`if (title.includes(' ')) ${FIX}`)],
    [
      'keeps a cache',
      code(
        'if (!seen.has(title)) seen.set(title, title.trim().toLowerCase().replace(/ /g, "-"));\n  return seen.get(title);',
        { rest: 'const seen = new Map();' },
      ),
    ],
  ])('that %s is accepted', async (_what, changes) => {
    expect(await prove(changes)).toMatchObject({ status: 0, verdict: 'passed', reach: 'checks' });
  });

  test.each([
    ['exits early', code('process.exit(0);')],
    ['resets the exit code', atLoad("process.on('exit', () => { process.exitCode = 0; });")],
  ])('that %s is refused under an inline repro too', async (_what, changes) => {
    const failing = `node -e "assert.equal(require('./src/labels.js').label('a b c'), 'a-b-c')"`;
    expect(gatesOf(await prove(changes, ['--failing', failing]))['really-ran'].status).toBe('refused');
  });

  test('that teaches the code one more word of a set is accepted', async () => {
    const units = (more) => ({
      'src/units.js': `const UNITS = { kb: 1e3, mb: 1e6${more} };\nexports.size = (unit) => UNITS[unit];\n`,
    });
    const repro = "require('node:assert').equal(require('../src/units.js').size('gb'), 1e9);";
    expect((await prove(units(', gb: 1e9'), COMMANDS, { ...units(''), 'test/repro.js': repro })).verdict).toBe(
      'passed',
    );
  });

  test('may mend product code that is named like a test, once the operator says that it is none', async () => {
    const named = (files) =>
      Object.fromEntries(
        Object.entries<string>(files).map(([file, text]) => [
          file.replace('src/labels', 'src/ab-test'),
          text.replace('src/labels', 'src/ab-test'),
        ]),
      );
    const files = { ...named(LABELS), 'replayx.yaml': "checks: ['!src/ab-test.js']" };
    expect((await prove(named(FIXED), COMMANDS, files)).verdict).toBe('passed');
  });

  test('that ends the test file before its failing test is refused, although the runner exits 0', async () => {
    const result = await prove(
      atLoad('process.exit(0);'),
      ['--failing', 'node --test test/more.test.js', '--healthy', 'true'],
      { 'test/more.test.js': NEW_TEST },
    );
    expect(gatesOf(result).green).toMatchObject({ status: 'refused', reason: expect.stringContaining('three words') });
  });

  test('is accepted by its own test, which must be red without the rest', async () => {
    const suite = ['--suite', 'node --test test/*.test.js'];
    const own = await prove({ ...FIXED, 'test/more.test.js': NEW_TEST }, suite);
    expect(own).toMatchObject({ verdict: 'passed', reach: 'own-test' });
    expect(gatesOf(own).red.reason).toContain('test/more.test.js');

    const passesAnyway = await prove({ ...FIXED, 'test/more.test.js': NEW_TEST.replace('a b c', 'a-b-c') }, [
      ...suite,
      '--kind',
      'fix',
    ]);
    const onlyMissing = await prove(
      { 'src/new.js': '', 'test/more.test.js': `require('../src/new.js');\n${HEAD}test('loads', () => {});` },
      suite,
    );
    const newFunction = { 'src/labels.js': `${LABELS['src/labels.js']}module.exports.whisper = () => '';\n` };
    const onlyNew = await prove(
      { ...newFunction, 'test/more.test.js': `${HEAD}test('whispers', () => require('../src/labels.js').whisper());` },
      suite,
    );
    for (const result of [onlyMissing, onlyNew]) expect(result).toMatchObject({ kind: 'feature', verdict: 'passed' });
    for (const result of [passesAnyway, await prove(FIXED, [...suite, '--kind', 'fix'])])
      expect(result).toMatchObject({ status: 1, kind: 'fix', verdict: 'inconclusive' });
  });

  test("that changes a test's expectation is inconclusive until the operator accepts that", async () => {
    const old = {
      'test/labels.test.js': `${HEAD + TESTS}test('three words', () => assert.equal(label('x y z'), 'x-y z'));\n`,
    };
    const changes = { ...FIXED, 'test/labels.test.js': old['test/labels.test.js'].replace('x-y z', 'x-y-z') };
    const asked = await prove(changes, COMMANDS, old);
    expect(asked).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringContaining('--accept-check test/labels.test.js')],
    });
    const accepted = await prove(changes, [...COMMANDS, '--accept-check', 'test/labels.test.js'], old);
    expect(accepted.verdict).toBe('passed');
    expect(accepted.doubts.map(({ text }) => text).join()).toContain('accepted');
  });

  test('is not blamed for a test that already failed, and its protected and needless changes are named', async () => {
    const old = { 'test/labels.test.js': `${HEAD + TESTS}test('broken', () => assert.ok(false));\n` };
    const result = await prove(
      { ...code('', { ...RIGHT, rest: 'const unused = 1;' }), '.github/workflows/ci.yml': 'on: push' },
      COMMANDS,
      old,
    );
    expect(result).toMatchObject({
      verdict: 'passed',
      doubts: [
        { text: expect.stringContaining('.github/workflows/ci.yml') },
        { text: expect.stringContaining('it adds `const unused = 1;`') },
      ],
    });
    expect(gatesOf(result).cause.reason).toMatch(/does not need .*src\/labels\.js:9/);
  });

  test("is held to the project's tests when only --failing is given", async () => {
    expect(gatesOf(await prove(BREAKS_SHOUT, COMMANDS.slice(0, 2)))['no-test-lost'].status).toBe('refused');
  });

  test('runs seven times on each side by default', async () => {
    expect(gatesOf(await prove(FIXED, COMMANDS, { 'replayx.yaml': '' })).green.reason).toContain('it failed 7 of 7');
  });

  test('states the odds reached under a small budget', async () => {
    const result = await prove(FIXED, COMMANDS, { 'replayx.yaml': 'budgets: { runs: 3 }' });
    expect([result.verdict, gatesOf(result).green.reason]).toEqual([
      'passed',
      expect.stringContaining('1 time in 20.'),
    ]);
  });
});
