import { spawnSync } from 'node:child_process';
import path from 'node:path';
import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Failure } from '../../orchestrator/contracts/evidence.ts';
import { PROBE_FOLDER } from '../../orchestrator/contracts/installation.ts';
import { describeFailure, failureOf, sameFailure } from '../../orchestrator/checks/failure/failure.ts';
import { loadProbes } from '../../orchestrator/languages/index.ts';
import { readTestReport, reportingEnvironment, testId } from '../../orchestrator/runners/reports/index.ts';
import { has } from '../support/programs.ts';
import { ROOT, scratch, write } from '../support/repository.ts';

const LIBRARY = {
  'package.json': '{}',
  'cart.js': 'exports.total = function total(cart) {\n  return cart.items.length;\n};\n',
  'cart.py': 'def total(cart):\n    return len(cart["items"])\n',
  'broken.js': 'const = 3;\n',
};

/** Runs a real command. The result reads its failure from the test report, or from the output alone. */
function run(command, sources = {}) {
  const [root, outFolder] = [scratch(), scratch()];
  const files = { ...LIBRARY, ...sources };
  write(root, files);
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'));
  const PATH = `${ROOT}/node_modules/.bin:${process.env.PATH}`;
  const reporting = {
    ...reportingEnvironment(command, outFolder),
    ...loadProbes({ folder: PROBE_FOLDER, commandText: command }),
  };
  const env = { PATH, HOME: scratch(), ...reporting };
  const { status, stdout } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], { cwd: root, env, encoding: 'utf8' });
  const report = readTestReport({ outFolder, output: stdout, root });
  const read = (extra, tests = []) =>
    failureOf({ ...receipt(stdout, status), ...extra }, Object.keys(files), { root, folder: '' }, tests);
  const ids = (name) => report.tests.filter((each) => each.name.includes(name)).map(testId);
  return { printed: read({}), reported: (name?) => read({ report }, name ? ids(name) : []) };
}

const receipt = (tail, exitCode = 1, killed = null) => ({ exitCode, killed, output: { tail }, report: null });
const fromOutput = (...args) => failureOf(receipt(...args), ['src/a.js'], { root: '/repo', folder: '' });

const CASES = `
  test('sums', () => { console.error(new RangeError('only logged')); assert.deepStrictEqual({ sum: 'Cannot find module' }, { sum: 'three' }); });
  test('crashes', () => { total({ items: null }); });`;
const REQUIRES = `const assert = require('node:assert'); const { total } = require('./cart.js');`;
const HANGS = `() => new Promise((done) => setTimeout(done, 300))`;

describe('JavaScript runners', () => {
  const nodeTest = `const test = require('node:test'); ${REQUIRES} ${CASES} test('hangs', { timeout: 20 }, ${HANGS});`;
  test.each([
    ['node --test a.test.js', { 'a.test.js': nodeTest }],
    ['node --test --test-reporter=spec a.test.js', { 'a.test.js': nodeTest }],
    [
      'mocha a.test.js',
      {
        'a.test.js': `const test = it; ${REQUIRES} describe('cart', () => { ${CASES} it('hangs', ${HANGS}).timeout(20); });`,
      },
    ],
    ['jest', { 'a.test.js': `${REQUIRES} ${CASES} test('hangs', ${HANGS}, 20);` }],
    ['vitest run --globals', { 'a.test.js': `${REQUIRES} ${CASES} test('hangs', ${HANGS}, 20);` }],
  ])('%s', (command, files) => {
    const { printed, reported } = run(command, files);
    for (const failure of [printed, reported('sums')]) {
      expect(failure).toMatchObject({ kind: 'assertion', frames: [{ file: 'a.test.js', line: 2 }] });
      expect(failure.message).toMatch(/Cannot find module[^]*three|three[^]*Cannot find module/);
      expect(failure.message).not.toMatch(/only logged|a\.test\.js|assert\.deepStrictEqual\(\{/);
    }
    expect(reported('crashes')).toMatchObject({
      kind: 'exception',
      name: 'TypeError',
      message: "Cannot read properties of null (reading 'length')",
      frames: [
        { file: 'cart.js', line: 2 },
        { file: 'a.test.js', line: 3 },
      ],
    });
    expect(reported('hangs').kind).toBe('timeout');
  });

  test('tape', () => {
    const source = `require('tape')('sums', (t) => {\n t.deepEqual({ a: 1 }, { a: 2 }, 'same'); t.end(); });`;
    const { printed, reported } = run('tape a.js', { 'a.js': source });
    expect(printed).toMatchObject({
      kind: 'assertion',
      message: 'same\nexpected: { a: 2 }\nactual: { a: 1 }',
      frames: [{ file: 'a.js', line: 2 }],
    });
    expect(reported()).toEqual(printed);
  });

  test("a matcher's diff reads the same from jest's output and its report", () => {
    const { printed, reported } = run('jest', {
      'a.test.js': `test('a', () => expect('x\\nTypeError: no').toBe('y'));`,
    });
    expect(printed).toMatchObject({ kind: 'assertion', message: expect.stringContaining('+ TypeError: no') });
    expect(sameFailure(printed, reported())).toBe(true);
  });
});

describe.runIf(has('pytest'))('Python runners', () => {
  const source = `import unittest\nfrom cart import total\nclass Cart(unittest.TestCase):\n    def test_crashes(self):\n        total({"items": None})\n    def test_sums(self):\n        self.assertEqual([1, 2], [1, 3])\n`;
  test.each(['pytest', 'pytest --tb=short', 'python3 -m unittest'])('%s', (command) => {
    const { printed, reported } = run(command, { 'test_cart.py': source });
    for (const failure of [printed, reported('crashes')])
      expect(failure).toMatchObject({
        kind: 'exception',
        name: 'TypeError',
        message: "object of type 'NoneType' has no len()",
        frames: [
          { file: 'cart.py', line: 2 },
          { file: 'test_cart.py', line: 5 },
        ],
      });
    expect(reported('sums')).toMatchObject({
      kind: 'assertion',
      message: expect.stringContaining('[1, 2] != [1, 3]'),
      frames: [{ file: 'test_cart.py', line: 7 }],
    });
  });

  test("a script's failed assertion has its frames, and not those of an error that was logged before it", () => {
    const logs = 'try:\n    total({})\nexcept KeyError:\n    traceback.print_exc()\n';
    const script = (end) => ({ 'check.py': `import traceback\nfrom cart import total\n${logs}${end}` });
    expect(run('python3 check.py', script('assert False, "no total"')).printed).toMatchObject({
      message: 'no total',
      frames: [{ file: 'check.py', line: 7 }],
    });
    expect(run('python3 -u check.py', script('print("AssertionError: no total")\nexit(1)')).printed).toMatchObject({
      message: 'no total',
      frames: [],
    });
  });

  test.each([
    ['pytest', { 'test_a.py': 'import nowhere' }],
    ['pytest', {}],
    ['pytest --unheard-of', {}],
    ['python3 -m unittest nowhere', {}],
    ['python3 a.py', { 'a.py': 'def f(:' }],
    ['python3 nowhere.py', {}],
  ])('%s %j cannot run', (command, files) => {
    const { printed, reported } = run(command, files);
    expect([printed.kind, reported().kind]).toEqual(['cannot-run', 'cannot-run']);
  });
});

test.each([
  ['no-such-command', {}],
  ['./cart.js', {}],
  ['sh nowhere.sh', {}],
  ['npm run nowhere', {}],
  ['node nowhere.js', {}],
  ['node --unheard-of', {}],
  ['node broken.js', {}],
  ['node a.mjs', { 'a.mjs': 'const = 3;' }],
  ['node a.mjs', { 'a.mjs': "import 'nowhere';" }],
  ['node a.mjs', { 'a.mjs': "import { nothing } from './b.mjs';", 'b.mjs': '' }],
  ['node --test a.js', { 'a.js': "require('./nowhere');" }],
  ['node --test nowhere.js', {}],
  ['mocha a.js', { 'a.js': "require('./broken.js');" }],
  ['mocha unbuilt.js', { 'unbuilt.js': "require('./');", 'package.json': '{ "main": "dist/a.js" }' }],
  ['mocha nowhere', {}],
  ['jest', {}],
  ['jest --unheard-of', {}],
  ['jest', { 'a.test.js': "require('./broken.js');" }],
  ['jest', { 'a.test.js': "require('./nowhere');" }],
  ['vitest run', {}],
  ['vitest run', { 'a.test.js': "import './broken.js';" }],
  ['vitest run', { 'a.test.js': "import './nowhere.js';" }],
  ['tsc --noEmit a.ts', { 'a.ts': 'const a: number = "";' }],
])('%s %j cannot run', (command, files) => {
  const { printed, reported } = run(command, files);
  expect([printed.kind, reported().kind]).toEqual(['cannot-run', 'cannot-run']);
});

test.each([
  ['JSON.parse("{")', 'exception', 'SyntaxError'],
  ['new RegExp("(")', 'exception', 'SyntaxError'],
  ['throw new SyntaxError("Unexpected token }")', 'exception', 'SyntaxError'],
  [`throw new Error("Cannot find module 'theme'")`, 'exception', 'Error'],
  ['(function load(name) { require(`./${name}.json`); })("de")', 'exception', 'Error'],
  ['throw Object.assign(new (class PoolExhausted extends Error {})("full"))', 'exception', 'PoolExhausted'],
  ['throw "oops"', 'exception', 'Uncaught'],
  ['console.error(new TypeError("handled")); throw new RangeError("fatal")', 'exception', 'RangeError'],
  ['require("assert").equal("a\\nsh: 1: x: not found\\nSyntaxError: b", "")', 'assertion', 'AssertionError'],
  ['console.log("FAIL: sold 2 of 1"); process.exit(3)', 'exit', null],
])('a script that runs %s fails as %s', (source, kind, name) => {
  expect(run('node a.js', { 'a.js': source }).printed).toMatchObject({ kind, name });
});

test('a missing export cannot run, even when the runner compiles the import away', () => {
  const files = {
    'a.test.js': "import { nothing } from './b.mjs'; test('a', () => nothing());",
    'b.mjs': 'export {};',
  };
  expect(run('vitest run --globals', files).reported().kind).toBe('cannot-run');
});

test('two runs of one bug give an equal failure', () => {
  const source = `
    const server = require('net').createServer().listen(0, '127.0.0.1', () => {
      const parts = [__filename, require('os').tmpdir() + '/x' + Math.random(), 'http://127.0.0.1:' + server.address().port];
      throw new Error([...parts, 'pid ' + process.pid, new Date().toISOString(), Date.now(), crypto.randomUUID(), performance.now() + 'ms'].join(' '));
    });`;
  const [first, second] = [1, 2].map(() => run('node a.js', { 'a.js': source }).printed);
  expect(first.message).toBe('a.js <tmp> http://127.0.0.1:<port> pid <pid> <time> <time> <uuid> <duration>');
  expect(second).toEqual(first);
});

test.each([
  [['Error: logged', null, 'deadline'], { kind: 'timeout' }],
  [['', 3], { kind: 'exit', message: 'The command exited with code 3.' }],
  [['panic: runtime error: index out of range\n\ngoroutine 1 [running]:'], { kind: 'exception', name: 'panic' }],
  [
    ['Exception in thread "main" java.lang.IllegalStateException: closed\n\tat a.B.c(B.java:3)'],
    { name: 'IllegalStateException', message: 'closed' },
  ],
  [["cart.rb:3:in 'total': divided by 0 (ZeroDivisionError)"], { name: 'ZeroDivisionError', message: 'divided by 0' }],
])('%j gives %j', (args, expected) => expect(fromOutput(...args)).toMatchObject(expected));

test('the same bug may differ in numbers and frames, and in nothing else', () => {
  const failure = fromOutput('RangeError: 3 is over 2\n    at f (/repo/src/a.js:1:1)');
  expect(sameFailure(failure, fromOutput('RangeError: 10.5 is over -4\n    at f (/repo/src/a.js:9:1)'))).toBe(true);
  expect(sameFailure(failure, fromOutput('RangeError: 3 is under 2'))).toBe(false);
  expect(sameFailure(failure, fromOutput('TypeError: 3 is over 2'))).toBe(false);
  const long = (number) => fromOutput(`Error: ${`item ${number}, `.repeat(500)}`);
  expect(long(1).message).toHaveLength(1000);
  expect(sameFailure(long(1), long(1000))).toBe(true);
});

test('a description is one line that keeps what differs', () => {
  const output =
    'AssertionError: Not equal:\n+ actual - expected\n  {\n+   a: 1\n-   a: 2\n  }\n    at f (/repo/src/a.js:7:1)';
  expect(describeFailure(fromOutput(output))).toBe('AssertionError: Not equal: + a: 1 - a: 2 (src/a.js:7)');
});

test('any output gives a valid failure that is the same as itself', () => {
  const pieces = [
    '\n',
    '  ',
    'Error: ',
    'not ok 1',
    '---',
    '...',
    'E   ',
    '  ● ',
    '^',
    'at ',
    '/repo/src/a.js:',
    '0',
    'Node.js v20',
  ];
  const output = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string()), { maxLength: 40 })
    .map((parts) => parts.join(''));
  const holds = (text) => sameFailure(Failure.parse(fromOutput(text)), fromOutput(text));
  fc.assert(fc.property(output, holds), { seed: 1, numRuns: 300 });
});
