import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { faultyLines } from '../../orchestrator/backtest/rank.ts';
import { cli } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { commit, git, repository, write } from '../support/repository.ts';
import { canBrowse, expectUsable, link, MANY_STEPS, openPage, shows } from '../dashboard/browser.ts';
import { eventually, server } from '../support/server.ts';

const fee = (comparison, more = '') => `exports.fee = (grams) => {
  const isHeavy = grams ${comparison} 500;
  return isHeavy ? 7 : 3;
};
${more}`;
const testsOf = (...checks) => `const assert = require('node:assert');
const { test } = require('node:test');
const post = require('../post.js');
${checks.map((check, index) => `test('case ${index}', () => assert.equal(post.${check}));`).join('\n')}
`;
const OLD = ['fee(100), 3', 'fee(900), 7'];
const start = () => repository({ 'post.js': fee('>='), 'test/post.test.js': testsOf(...OLD) });
const SUITE = ['--suite', 'node --test test/'];

test.skipIf(!canBrowse())(
  'a fix is judged, its line and culprit are found, other commits are skipped, and a page shows it',
  MANY_STEPS,
  async () => {
    const repo = start();
    const culprit = commit(repo, { 'post.js': fee('>') }, 'Tidy the fee');
    const stamp = 'exports.stamp = () => 1;\n';
    const feature = commit(repo, { 'post.js': fee('>', stamp), 'test/post.test.js': testsOf(...OLD, 'stamp(), 1') });
    const token = `ghp_${'aB3x'.repeat(9)}`;
    const mended = [...OLD, 'stamp(), 1', `fee(500, '${token}'), 7`];
    const fix = commit(repo, { 'post.js': fee('>=', stamp), 'test/post.test.js': testsOf(...mended) }, 'Use >= again');
    const refactor = commit(repo, {
      'post.js': fee('> 499 && grams >=', stamp),
      'test/post.test.js': testsOf(...mended, 'fee(1), 3'),
      // It would fail on every earlier commit, if it were carried there.
      'test/later.test.js': `require('node:assert').match(require('../post.js').fee.toString(), /fee|grams/);`,
    });
    commit(repo, { 'README.md': 'Postage' });
    const broken = commit(repo, {
      'post.js': `require('not-installed');\n${fee('>=')}`,
      'test/post.test.js': testsOf(...OLD),
    });
    write(repo, { 'post.js': 'my uncommitted work' });
    const replayx = cli(repo, { REPLAYX_SCENARIOS: '2000' });

    const { status, fixes, skipped } = await replayx.json('backtest', ...SUITE);
    expect(status).toBe(0);
    expect(fixes).toMatchObject([
      { commit: fix, verdict: 'passed', rank: 1, culprit: { commit: culprit, shown: true }, acceptedChecks: [] },
    ]);
    expect(fixes[0].culprit.shownBy).toContain('fee(500)');
    expect(skipped).toMatchObject([
      { commit: broken, cause: expect.stringMatching(/cannot run.*not-installed/) },
      { commit: refactor, cause: 'Its tests pass without it.' },
      { commit: feature, cause: expect.stringContaining('It is a feature') },
    ]);
    expect(git(repo, 'status', '--porcelain')).toBe(' M post.js\n');

    const diagnosis = path.join(replayx.home, 'artifacts', fixes[0].diagnosis);
    const stored = (name) => fs.readFileSync(path.join(diagnosis, name), 'utf8');
    expect(stored('request.json')).not.toContain('Use >= again');
    expect(stored('carried/test/post.test.js')).not.toContain(token);
    for (const run of [fixes[0].proof, fixes[0].diagnosis]) {
      const intake = fs.readFileSync(path.join(replayx.home, 'artifacts', run, '01-intake.json'), 'utf8');
      expect(intake).not.toContain('later.test.js');
      expect((await replayx.run('verify', run)).status).toBe(0);
    }

    expect((await replayx.run('deliver', fixes[0].culprit.proof)).stderr).toContain('There is nothing to deliver');

    const runs = fs.readdirSync(path.join(replayx.home, 'artifacts'));
    const again = await replayx.run('backtest', '--last', '1', ...SUITE);
    expect(again.stdout).toMatch(/Use >= again +passed +#1 +\w{8}, shown/);
    expect(again.stdout).toMatch(/Real fixes accepted +1 of 1/);
    expect(fs.readdirSync(path.join(replayx.home, 'artifacts'))).toEqual(runs);

    const page = await openPage(await server(['serve', '--repo', repo], { home: replayx.home }));
    await page.goto('/backtest');
    await shows(page.getByRole('main'), 'Real fixes accepted1 of 1', 'Use >= again', 'ranked #1', '3 commits skipped');
    await expectUsable(page);
    await link(page, 'Culprit, harm shown').click();
    await shows(page.getByRole('main'), 'Tidy the fee', 'fee(500)');
  },
);

test.skipIf(!hasSandbox())('a stopped backtest goes on, and a fix that changes an old test says so', async () => {
  const repo = start();
  const cheaper = fee('>=').replace('7', '6');
  const fix = commit(repo, { 'post.js': cheaper, 'test/post.test.js': testsOf('fee(100), 3', 'fee(900), 6') });
  const replayx = cli(repo);
  const { child, output, ended } = replayx.start(['backtest', '--json', ...SUITE]);
  await eventually(() => output.stderr).toContain('judging the fix');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 1, stdout: '{"fixes":[],"skipped":[]}\n' });
  expect(output.stderr).toContain('The same command goes on');

  expect((await replayx.json('backtest', ...SUITE)).fixes).toMatchObject([
    { commit: fix, verdict: 'passed', acceptedChecks: ['test/post.test.js'], culprit: null },
  ]);
});

test.skipIf(!hasSandbox())("a fix is judged with the checkout's packages, unless the suite cannot run", async () => {
  const repo = repository({ 'package.json': '{}', 'post.js': fee('>'), 'test/post.test.js': testsOf(...OLD) });
  const fix = commit(repo, {
    'package.json': '{ "devDependencies": { "stamps": "^2.0.0" } }',
    'post.js': fee('>='),
    'test/post.test.js': testsOf(...OLD, 'fee(500), 7'),
  });
  const replayx = cli(repo);
  expect((await replayx.json('backtest', ...SUITE)).fixes).toMatchObject([{ commit: fix, verdict: 'passed' }]);
  expect(await replayx.json('backtest', '--suite', 'cat data/rates && node --test test/')).toMatchObject({
    fixes: [],
    skipped: [{ commit: fix, cause: expect.stringMatching(/The suite cannot run.*data\/rates/), cannotRun: true }],
  });
});

test('a project with no test command is told so', async () => {
  const { status, stderr } = await cli(repository({ 'a.txt': 'a' })).run('backtest');
  expect([status, stderr]).toEqual([2, expect.stringContaining('no test command')]);
});

test.each([
  ['a changed line', 'a\nb\nc\n', 'a\nB\nc\n', [2]],
  ['the code around an insertion', 'a\n\n// why\nb\n', 'a\n\nnew\n// why\nb\n', [1, 4]],
  ['nothing for a new comment', 'a\nb\n', 'a\n// why\nb\n', []],
  ['the code around a comment that becomes code', 'a\n# todo\nb\n', 'a\nnew\nb\n', [1, 3]],
])('the faulty lines are %s', (_, before, after, lines) => {
  expect(faultyLines(before, after)).toEqual(lines);
});
