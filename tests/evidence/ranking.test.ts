import { expect, test } from 'vitest';
import { evidenceOfCoverage } from '../../orchestrator/diagnosis/evidence/of-coverage.ts';
import { evidenceOfWords } from '../../orchestrator/diagnosis/evidence/of-words.ts';
import { wordingOf } from '../../orchestrator/diagnosis/evidence/wording.ts';
import { Ranking } from '../../orchestrator/diagnosis/ranking.ts';

/** Each row is a line of `app.js`, with its function, how many of 50 passing tests run it, and its marks. */
function ranked(rows, said = '', stack = []) {
  const lines = rows.map(([quote, functionName, passing, marks], index) => ({
    file: 'app.js',
    line: index + 1,
    quote,
    functionName,
    outcome: null,
    passing,
    failing: 1,
    ...marks,
  }));
  const ranking = new Ranking();
  const ofWords = evidenceOfWords(lines, { said, code: '', testFiles: [] });
  for (const evidence of [...evidenceOfCoverage({ lines, passingTests: 50, failingTests: 1 }), ...ofWords])
    ranking.add(...evidence);
  ranking.addCrash(stack.map(([line, quote]) => ({ file: 'app.js', line, quote })));
  return ranking.top(20).map(({ line }) => line);
}

test('the function of a rare error ranks first, and in it the rarest line that does not raise the error', () => {
  expect(
    ranked([
      ['if (size > most) {', 'read', 1],
      ['const started = now();', 'read', 9],
      ["throw new Error('Too large: ' + size);", 'read', 0],
      ['return cache[key];', 'look', 4],
    ]),
  ).toEqual([1, 3, 2, 4]);
});

test('a line that crashes ranks first, even where no coverage saw it, and one that raises an error does not', () => {
  const rows = [['const RARE = /x/;', '', 1, { runsOnLoad: true }]];
  const caller = [8, 'return compare(a, b);'];
  expect(ranked(rows, '', [[5, 'return a.major - b.major;'], caller]).toSorted((a, b) => a - b)).toEqual([1, 5, 8]);
  expect(ranked(rows, '', [[5, 'return a.major - b.major;']])).toEqual([5, 1]);
  expect(ranked(rows, '', [[5, 'panic("no version")'], caller])).toEqual([1]);
});

test('a constant counts as its use does, and other lines that run on load come last', () => {
  const onLoad = { runsOnLoad: true };
  expect(
    ranked([
      ['const UNITS = /kb|mb/;', '', 50, { ...onLoad, isUsed: true, passingOfUse: 1 }],
      ['const OTHER = 1;', '', 50, onLoad],
      ['return 1;', 'common', 40],
    ]),
  ).toEqual([1, 3, 2]);
});

test('of lines that run alike, those of the function that the test names come first', () => {
  const rows = [
    ['return a + b;', 'total', 3],
    ['return a - b;', 'refund', 3],
  ];
  expect([ranked(rows, 'total adds up')[0], ranked(rows, 'refund is negative')[0]]).toEqual([1, 2]);
});

test("only the failing test's own lines speak of the bug", () => {
  const text = "test('coupons', () => {\n  check(coupon());\n});\ntest('tax', () => {\n  check(rate('DE'));\n});\n";
  const { said, code } = wordingOf({
    report: '',
    failure: {
      kind: 'assertion',
      name: null,
      message: '7 != 19',
      frames: [{ file: 'a.test.js', line: 5, function: null }],
    },
    failed: [{ file: 'a.test.js', name: 'tax', status: 'failed' }],
    checks: new Map([['a.test.js', text]]),
  });
  expect([said.trim(), code.trim()]).toEqual(['tax', "check(rate('DE'));\n7 != 19"]);
});
