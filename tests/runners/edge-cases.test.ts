// What is special to one runner. contract.test.ts has what they all must do.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROBE_FOLDER } from '../../orchestrator/contracts/installation.ts';
import { loadProbes } from '../../orchestrator/languages/index.ts';
import { readTestReport, reportingEnvironment, testId } from '../../orchestrator/runners/reports/index.ts';
import { has } from '../support/programs.ts';
import { ROOT, scratch, write } from '../support/repository.ts';

const NODE = `const { describe, it, before } = require('node:test');\n`;
const VITEST = `import { describe, it } from 'vitest';\n`;
const SUITE = `
  describe('cart', () => {
    describe('total', () => { it('adds', () => {}); it('adds', () => {}); });
    it('rounds', () => { throw new Error('off by one'); });
    it.skip('later', () => {});
  });`;
const suiteIn = (file) => [
  `failed ${file} > cart > rounds`,
  `passed ${file} > cart > total > adds`,
  `passed ${file} > cart > total > adds #2`,
  `skipped ${file} > cart > later`,
];
const ONE = `it('works', () => {});`;
const EXITS = `it('exits', async () => { process.exit(0); }); it('after', () => {});`;
const TAPE = `const test = require('tape');
  test('adds', (t) => { t.ok(true, 'at ' + Date.now()); t.end(); });
  test('rounds', (t) => { t.ok(true); t.fail('off by one'); t.end(); });
  test('later', { skip: true }, (t) => t.end());`;
const PYTEST = `import pytest
class TestCart:
    @pytest.mark.parametrize("n", ["a::b", 2])
    def test_adds(self, n): pass
    def test_rounds(self): assert 1 == 2, "off by one"
@pytest.mark.skip
def test_later(): pass`;
const UNITTEST = `import unittest
class Cart(unittest.TestCase):
    def test_adds(self): pass
    def test_rounds(self):
        for n in (1, 2):
            with self.subTest(n=n): self.assertEqual(n, 2, "off by one")
    @unittest.skip("soon")
    def test_later(self): pass
if __name__ == "__main__": unittest.main()`;
const UNITTEST_RESULTS = [
  'failed test_a.py > Cart > test_rounds',
  'passed test_a.py > Cart > test_adds',
  'skipped test_a.py > Cart > test_later',
];

// Each row: title, command, files, runners, results, and false when the report is incomplete.
// prettier-ignore
const NODE_ROWS = [
  ['a bare reporter flag', 'node --test --test-reporter tap a.test.js', { 'a.test.js': NODE + SUITE }, 'node:test', suiteIn('a.test.js')],
  ['a script that uses node:test', 'node a.js', { 'a.js': NODE + SUITE }, 'node:test', suiteIn('a.js')],
  ['TypeScript through tsx', 'node --import tsx --test a.test.mts', { 'a.test.mts': `import { describe, it } from 'node:test';${SUITE}` }, 'node:test', suiteIn('a.test.mts')],
  ['a node:test file that exits while it loads', 'node --test', { 'a.test.js': `process.exit(0);${NODE}${ONE}` }, 'node:test', ['failed a.test.js > (file)'], false],
  ['a node:test script that exits early', 'node a.js', { 'a.js': NODE + EXITS }, 'node:test', [], false],
  ['a node:test file that does not load', 'node --test', { 'a.test.js': `${NODE}throw new Error('off by one');`, 'b.test.js': '' }, 'node:test', ['failed a.test.js > (file)', 'passed b.test.js > (file)']],
  ['a node:test hook that fails', 'node --test', { 'a.test.js': `${NODE}describe('db', () => { before(() => { throw new Error('off by one'); }); ${ONE} });` }, 'node:test', ['failed a.test.js > db', 'failed a.test.js > db > works']],
  ['a runner that a test starts', 'node --test a.test.js', { 'b.js': SUITE, 'a.test.js': `${NODE}it('starts', () => { require('child_process').spawnSync('mocha', ['b.js']); });` }, 'node:test', ['passed a.test.js > starts']],
  ['tape under node --test', 'node --test', { 'a.test.js': TAPE }, 'node:test tap', ['failed a.test.js > (file)', 'failed a.test.js > rounds', 'passed a.test.js > adds', 'skipped a.test.js > later']],
  ['a vitest file that does not load', 'vitest run', { 'b.test.mjs': `throw new Error('off by one');` }, 'vitest', ['failed b.test.mjs > (file)']],
  ['vitest printing TAP', 'vitest run --reporter=tap', { 'a.test.mjs': VITEST + SUITE }, 'vitest', suiteIn('a.test.mjs')],
  ['vitest with configured reporters', 'vitest run && test -s out.xml', { 'a.test.mjs': VITEST + ONE, 'vitest.config.mjs': `export default { test: { reporters: ['dot', ['junit', { outputFile: 'out.xml' }]] } };` }, 'vitest', ['passed a.test.mjs > works']],
  ['a jest file that does not load', 'jest', { 'b.test.js': `throw new Error('off by one');` }, 'jest', ['failed b.test.js > (file)']],
  ['jest with a configured reporter', 'jest && test -f seen', { 'a.test.js': ONE, 'own.js': `module.exports = class { onRunComplete() { require('fs').writeFileSync('seen', ''); } };`, 'jest.config.js': `module.exports = { reporters: ['./own.js'] };` }, 'jest', ['passed a.test.js > works']],
  ['mocha printing TAP', 'mocha --reporter tap a.js', { 'a.js': SUITE }, 'mocha', suiteIn('a.js')],
  ['mocha in parallel, behind its wrapper', 'mocha --no-warnings --parallel --jobs 2 a.js', { 'a.js': SUITE }, 'mocha', suiteIn('a.js')],
  ['a mocha file that does not load', 'mocha a.js', { 'a.js': 'not JavaScript' }, 'mocha', ['failed a.js > (file)'], false],
  ['a chain behind npm test', 'npm test', { 'package.json': JSON.stringify({ scripts: { test: 'node --test a.js && mocha b.js && mocha b.js && tape c.js' } }), 'a.js': NODE + ONE, 'b.js': ONE, 'c.js': TAPE }, 'mocha node:test tap', ['failed rounds', 'passed adds', 'skipped later', 'passed a.js > works', 'passed b.js > works', 'passed b.js > works #2']],
];

// prettier-ignore
const PYTHON_ROWS = [
  ['pytest with parameters', 'pytest', { 'test_a.py': PYTEST }, 'pytest', ['failed test_a.py > TestCart > test_rounds', 'passed test_a.py > TestCart > test_adds[2]', 'passed test_a.py > TestCart > test_adds[a::b]', 'skipped test_a.py > test_later']],
  ['a pytest file that does not load', 'pytest --continue-on-collection-errors', { 'test_a.py': 'raise Exception("off by one")' }, 'pytest', ['failed test_a.py > (file)']],
  ['pytest with PYTHONPATH replaced', 'PYTHONPATH=src pytest', { 'test_a.py': 'def test_b(): pass' }, 'pytest', ['passed pytest > test_a > test_b']],
  ['pytest with PYTHONPATH extended', 'PYTHONPATH="src:$PYTHONPATH" pytest', { 'test_a.py': 'def test_a(): pass' }, 'pytest', ['passed test_a.py > test_a']],
  ['a runner that a pytest test starts', 'pytest test_b.py', { 'test_a.py': UNITTEST, 'test_b.py': 'import os\ndef test_b(): os.system("python3 test_a.py")' }, 'pytest', ['passed test_b.py > test_b']],
  ['unittest.main', 'python3 test_a.py', { 'test_a.py': UNITTEST }, 'unittest', UNITTEST_RESULTS],
  ['a unittest set-up that fails', 'python3 -m unittest', { 'test_a.py': 'import unittest\nclass A(unittest.TestCase):\n  @classmethod\n  def setUpClass(cls): raise Exception("off by one")\n  def test_a(self): pass' }, 'unittest', ['failed setUpClass (test_a.A)']],
];

function check(_title, command, files, runners, results, complete = true) {
  const { report, status, output } = run(command, files);
  expect(report?.tests.map((result) => `${result.status} ${testId(result)}`).sort(), output).toEqual(
    results.toSorted(),
  );
  expect(report).toMatchObject({ runners: runners.split(' '), complete });
  if (!complete) return;
  const failed = report.tests.filter((result) => result.status === 'failed');
  expect(status === 0, output).toBe(failed.length === 0);
  if (failed.length > 0) expect(failed.map((result) => result.error).join()).toContain('off by one');
}

describe('Node runners', () => test.each(NODE_ROWS)('%s', check));
describe.runIf(has('pytest'))('Python runners', () => test.each(PYTHON_ROWS)('%s', check));

test('a command with no runner has no report and prints what it always did', () => {
  expect(run('node a.js', { 'a.js': `console.log('ok')` })).toEqual({ report: null, status: 0, output: 'ok\n' });
});

test('vitest keeps its default console output, and files are named from the repository root', () => {
  const { report, output } = run('vitest run', { 'app/a.test.mjs': VITEST + ONE, 'app/package.json': '{}' }, 'app');
  expect(output).toMatch(/Tests.*1 passed/);
  expect(report.tests).toEqual([{ file: 'app/a.test.mjs', name: 'works', status: 'passed', error: null }]);
});

function run(command, files, folder = '') {
  const home = scratch();
  const [root, outFolder, probeFolder] = ['my project', 'out "put"', 'the probes'].map((name) => path.join(home, name));
  write(root, { 'package.json': '{}', ...files });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'));
  fs.mkdirSync(outFolder);
  fs.cpSync(PROBE_FOLDER, probeFolder, { recursive: true });
  const { status, stdout: output } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], {
    cwd: path.join(root, folder),
    encoding: 'utf8',
    env: {
      HOME: process.env.HOME,
      PATH: `${ROOT}/node_modules/.bin:${process.env.PATH}`,
      ...reportingEnvironment(command, outFolder),
      ...loadProbes({ folder: probeFolder, commandText: command }),
    },
  });
  return { status, output, report: readTestReport({ outFolder, output, root }) };
}
