// Which of the edits that pass every check may be accepted.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { artifact, CHECKS, cli, FEW_RUNS, gatesOf, SHOP } from '../support/cli.ts';
import { commit, repository } from '../support/repository.ts';

const HEAD = "const assert = require('node:assert');\nconst lib = require('./lib.js');\n";
const tests = (...checks) =>
  `${HEAD}const { test } = require('node:test');\n${checks.map((check, at) => `test('case ${at}', () => ${check});\n`).join('')}`;
const project = (lib, repro, ...checks) => ({
  'replayx.yaml': FEW_RUNS,
  'lib.js': lib,
  'repro.js': HEAD + repro,
  'lib.test.js': tests(...checks),
});
const run = (repo) => cli(repo).json('run', ...CHECKS);

const ROWS = `function cell(text, separator) {
  return text + (separator || ',');
}
exports.row = (text, separator) => {
  return cell(text);
};
`;
const rows = (lib) => project(lib, "assert.equal(lib.row('a', ';'), 'a;');", "assert.equal(lib.row('a'), 'a,')");

test('an edit that the code speaks for is accepted, and its line ranks first', async () => {
  const result = await run(repository(rows(ROWS)));
  expect([result.outcome, result.suspects[0]]).toEqual(['passed', { file: 'lib.js', line: 5 }]);
  expect(fs.readFileSync(result.patch, 'utf8')).toContain('+  return cell(text, separator);');
  expect(gatesOf(result)['pinned-down'].reason).toContain('`cell` takes `separator`');
});

test('where the same edit is wanted twice, making it once is only evidence', async () => {
  const result = await run(repository(rows(`${ROWS}exports.title = (text, separator) => cell(text.trim());\n`)));
  const edit = artifact(result, '04-diagnosis').data.search.mutants.find(
    ({ operator }) => operator === 'pass-argument',
  );
  expect(edit).toMatchObject({ effect: 'fixes' });
  expect(edit.ground).toBeUndefined();
  expect(result.outcome).toBe('diagnosed');
});

test.each([
  ['keeps the tests', [], false],
  ['breaks a test', ["assert.equal(lib.row('a', '|'), 'a,')"], true],
])('the search goes on past a suggested edit only if that fails: it %s', async (_what, more, goesOn) => {
  const files = { ...rows(ROWS), 'replayx.yaml': 'budgets: { trials: 4, runs: 2 }\n' };
  files['lib.test.js'] = tests("assert.equal(lib.row('a'), 'a,')", ...more);
  const result = await cli(repository(files)).json('run', '--until', 'diagnosis', ...CHECKS);
  const { mutants, unfinished } = artifact(result, '04-diagnosis').data.search;
  expect(mutants.find(({ ground }) => ground).effect).toBe(goesOn ? 'passes' : 'fixes');
  expect(fs.readdirSync(`${result.bundle}/receipts`).some((name) => name.startsWith('search.more'))).toBe(goesOn);
  expect(unfinished === undefined).toBe(goesOn);
});

test('an edit is not accepted while others that pass the repro are left untested', async () => {
  const lib = `exports.mix = (a, b) => {\n${'  a = a + b - 3;\n'.repeat(40)}  return a;\n};\n`;
  const result = await run(repository(project(lib, 'assert.notEqual(lib.mix(1, 5), 81);', 'lib.mix(1, 2)')));
  expect(result.outcome).toBe('diagnosed');
  expect(gatesOf(result)['pinned-down'].reason).toMatch(/edits pass the repro, too many to test/);
});

test('an edit that mends only some of what a commit broke is not accepted', async () => {
  const open = (guard) => `exports.open = (key, mode) => {\n${guard}  return mode;\n};\n`;
  const checks = [
    "assert.throws(() => lib.open(undefined, 'signed'))",
    "assert.throws(() => lib.open(null, 'signed'))",
    "assert.equal(lib.open('k', 'signed'), 'signed')",
  ];
  const files = (guard) => project(open(guard), "assert.equal(lib.open('', 'plain'), 'plain');", ...checks);
  const repo = repository(files(''));
  commit(repo, files("  if (!key) throw new Error('no key');\n"));
  const result = await run(repo);
  expect(result.outcome).toBe('diagnosed');
  expect(gatesOf(result)['pinned-down'].reason).toMatch(/the repro passed before \w+, and fails with the patch/);
});

test.each([
  ['run what it undoes', "assert.equal(lib.name(' Bo '), 'Bo')", 'passed'],
  ['are about something else', 'assert.equal(lib.version, 2)', 'diagnosed'],
])("a revert whose culprit's tests %s", async (_what, added, outcome) => {
  const lib = (body) => `exports.version = 2;\nexports.name = (text) => {\n  return ${body};\n};\n`;
  const [repro, old] = ["assert.equal(lib.name('Ann Lee'), 'Ann Lee');", "assert.equal(lib.name('Al'), 'Al')"];
  const repo = repository(project(lib('text.trim()'), repro, old));
  commit(repo, project(lib("text.replaceAll(' ', '')"), repro, old, added));
  expect((await run(repo)).outcome).toBe(outcome);
});

test.each([
  ['say nothing of null', [], 'diagnosed'],
  ['count null as missing', ["assert.equal(lib.read(null), 'fetched')"], 'passed'],
])('a test for null in place of falsy, where the checks %s', async (_what, more, outcome) => {
  const lib = "exports.read = (cached) => {\n  return cached ? cached : 'fetched';\n};\n";
  const checks = ['assert.equal(lib.read(3), 3)', "assert.equal(lib.read(undefined), 'fetched')", ...more];
  const result = await run(repository(project(lib, 'assert.strictEqual(lib.read(0), 0);', ...checks)));
  expect(fs.readFileSync(result.patch ?? result.candidate, 'utf8')).toContain('cached != null');
  expect(result.outcome).toBe(outcome);
});

test.each([
  ['fail', "throw new Error('wrong');", 'passed'],
  ['are killed', "process.kill(process.pid, 'SIGKILL');", 'diagnosed'],
])('where the tests %s under the other edits', async (_what, ending, outcome) => {
  const check = `const { price } = require('./price.js');\nif (price(9) !== 90 || price(11) !== 99) ${ending}\n`;
  const repo = repository({ 'price.js': SHOP['price.js'], 'repro.js': SHOP['repro.js'], 'check.js': check });
  const result = await cli(repo).json(
    'run',
    '--failing',
    'node repro.js',
    '--suite',
    'node check.js',
    '--engine',
    'embedded',
  );
  expect(result.outcome).toBe(outcome);
  expect(/killed by a signal/.test(gatesOf(result)['pinned-down'].reason)).toBe(outcome === 'diagnosed');
});
