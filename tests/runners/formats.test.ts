import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asSuite } from '../../orchestrator/runners/shared/as-suite.ts';
import { readResultFiles, readTestReport, testId } from '../../orchestrator/runners/reports/index.ts';
import { scratch, write } from '../support/repository.ts';

const read = (output, outFolder = scratch()) => readTestReport({ outFolder, output, root: '/repo' });
const results = (report) => report.tests.map((result) => `${result.status} ${testId(result)}`);

const SUBTESTS = `TAP version 13
# Subtest: cart
    # Subtest: adds
        ok 1 - should be equal
        1..1
    ok 1 - adds # time=1.2ms
    # Subtest: rounds
        not ok 1 - should be equal
        1..1
    not ok 2 - rounds # time=3ms
    ok 3 - later # SKIP
    1..3
not ok 1 - cart # time=9ms
1..1
`;
const SUBTEST_RESULTS = ['passed cart > adds', 'failed cart > rounds', 'skipped cart > later'];

test.each([
  ['subtests', SUBTESTS, SUBTEST_RESULTS, true],
  ['CRLF and colour', SUBTESTS.replaceAll('\n', '\u001B[0m\r\n'), SUBTEST_RESULTS, true],
  ['no version line', '1..2\nok 1 a\n# why\nnot ok 2 b # TODO\n', ['passed a', 'skipped b'], true],
  ['two documents', '1..1\nok 1 a\nnoise\r50%\n1..1\nnot ok 1 a\n', ['passed a', 'failed a #2'], true],
  ['no plan', 'ok 1 - a\n', ['passed a'], false],
  ['a version line alone', 'TAP version 13\n', [], false],
  ['too few points', '1..2\nok 1 - a\n', ['passed a'], false],
  ['a bail out', '1..1\nok 1 - a\nBail out! no database\n', ['passed a'], false],
  ['a subtest cut short', '1..1\n# Subtest: a\n    1..2\n    ok 1 - b\nok 1 - a\n', ['passed a'], false],
  [
    'names that change from run to run',
    '1..1\nok 1 - /repo/a.js serves /tmp/x1y/a on localhost:40123 (12ms)\n',
    ['passed a.js serves <temp> on localhost:<port> (<time>)'],
    true,
  ],
])('TAP with %s', (_title, output, expected, complete) => {
  const report = read(output);
  expect(results(report)).toEqual(expected);
  expect(report.complete).toBe(complete);
});

test('any titles give one test each, with unique ids', () => {
  const outFolder = scratch();
  const titles = fc.array(fc.constantFrom('a', 'a \\#2', 'a \\#3', 'a \\#2 \\#2', 'b', ''), { minLength: 1 });
  const property = fc.property(titles, (names) => {
    const points = names.map((name, index) => `ok ${index + 1} - ${name}\n`).join('');
    expect(new Set(read(`${points}1..${names.length}\n`, outFolder).tests.map(testId)).size).toBe(names.length);
  });
  fc.assert(property, { seed: 1 });
});

test('TAP cut off before its plan is never complete', () => {
  const outFolder = scratch();
  for (let end = 0; end < SUBTESTS.trimEnd().length; end++) {
    expect(read(SUBTESTS.slice(0, end), outFolder)?.complete, `cut at ${end}`).not.toBe(true);
  }
});

test('megabytes of noise inside TAP do not hide its tests', () => {
  const noise = `${' '.repeat(1_000_000)}x\n${'log line\n    indented\n'.repeat(200_000)}`;
  expect(results(read(`TAP version 13\n# a\nok 1 x\n${noise}# b\nok 2 y\n1..2\n`))).toEqual(['passed a', 'passed b']);
});

test('a damaged probe log is incomplete', () => {
  const outFolder = scratch();
  const log = '{"type":"begin","runner":"jest","file":null}\n{"type":"te\n{"type":"end","file":null}\n';
  write(outFolder, { '1-1.jsonl': log });
  expect(read('', outFolder)).toEqual({ runners: ['jest'], complete: false, tests: [] });
});

const JUNIT = `\uFEFF<?xml version="1.0"?><testsuites name="Monday"><testsuite name="Cart">
  <testcase classname="Cart" name="1 &lt; 2" file="/repo/src/a.go" time="0.1"/>
  <testcase classname="Cart" name="rounds"><failure message="off&#10;by one">at a.go:3</failure></testcase>
  <testsuite name="tax"><testcase name="007"><skipped/></testcase><testcase name="b"><error/></testcase></testsuite>
</testsuite></testsuites>`;

function junit(text) {
  const folder = scratch();
  write(folder, { 'a.xml': text });
  return readResultFiles(async () => [path.join(folder, 'a.xml')], '/repo');
}

test('JUnit XML gives names, files and errors', async () => {
  const report = await junit(JUNIT);
  expect(results(report)).toEqual([
    'failed Cart > rounds',
    'skipped Cart > tax > 007',
    'failed Cart > tax > b',
    'passed src/a.go > Cart > 1 < 2',
  ]);
  expect(report.tests[0].error).toBe('off\nby one\nat a.go:3');
});

test('JUnit XML may hold any number of entities', async () => {
  const cases = '<testcase name="&lt;&#10;&quot;"/>'.repeat(5000);
  expect((await junit(`<testsuite>${cases}</testsuite>`)).tests).toHaveLength(5000);
});

test('other XML is ignored, and JUnit XML that is cut off is incomplete', async () => {
  expect(await junit('<coverage><testsuite/></coverage>')).toBeNull();
  expect(await junit(JUNIT.slice(0, 150))).toEqual({ runners: ['junit'], complete: false, tests: [] });
});

test.for([
  [
    'node --experimental-vm-modules node_modules/jest/bin/jest.js src',
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
  ],
  ['tsc && TZ=UTC node_modules/.bin/jest --ci', 'TZ=UTC node_modules/.bin/jest'],
  ['node_modules/.bin/nyc jest', 'npx --no -- jest'],
  ['jest', 'npx --no -- jest'],
])('a file of the suite `%s` is run alone with `%s`', ([suite, start]) => {
  expect(asSuite(suite, /jest/, 'npx --no -- jest', ['./a.test.js'])).toBe(`${start} ./a.test.js`);
});
