import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { artifact, CHECKS, cli, FIX, gatesOf, NO_FIX, patchFile, SHOP } from '../support/cli.ts';
import { commit, git, repository, withRunners, write } from '../support/repository.ts';
import { filesWith } from '../support/stored-text.ts';

const REPORT = 'An order of exactly ten items gets no bulk discount on its price';
const { 'repro.js': REPRO, ...WITHOUT_REPRO } = SHOP;
const filesOf = (dir) =>
  fs
    .readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));

test('an untracked repro and its helper are carried along, and delivered without other files', async () => {
  const repo = repository(WITHOUT_REPRO);
  write(repo, { 'try.js': "require('./steps.js');", 'steps.js': REPRO, 'notes.txt': 'private' });
  const result = await cli(repo).json('run', '--failing', 'node try.js', ...CHECKS.slice(2));
  expect(artifact(result, '01-intake').data.carried).toEqual(['steps.js', 'try.js']);
  expect(git(repo, 'apply', '--numstat', result.patch).match(/\S+$/gm)).toEqual([
    'price.js',
    'steps.js',
    'try.js',
    'try.test.js',
  ]);
});

test('an ignored file that a command names is not stored, unless it is a script', async () => {
  const repo = repository({ ...WITHOUT_REPRO, '.gitignore': 'tmp\n' });
  write(repo, { 'tmp/try.js': REPRO.replace('./price', '../price'), 'tmp/accounts.json': '{}' });
  const result = await cli(repo).json(
    'run',
    '--until',
    'intake',
    '--failing',
    'node tmp/try.js tmp/accounts.json',
    ...CHECKS.slice(2),
  );
  expect(artifact(result, '01-intake').data.carried).toEqual(['tmp/try.js']);
});

test('a passed run leaves a skill that outlives its uncommitted repro, and serves its own repository only', async () => {
  const replayx = cli();
  const [repo, other] = [repository(WITHOUT_REPRO), repository({ ...SHOP, 'README.md': 'Another project' })];
  const login = '{ "password": "plum-tart-5521" }';
  const guard = "if (require('./login.json').password.length !== 14) throw new Error('not the true value');\n";
  write(repo, {
    'repro.js': "require('./steps.js');",
    'steps.js': guard + REPRO,
    'login.json': login,
    'other.test.js': '',
  });
  const first = await replayx.json('run', '--repo', repo, '--text', REPORT, ...CHECKS);
  expect(first.outcome).toBe('passed');
  write(repo, {
    'repro.js': "throw new Error('another bug');",
    'steps.js': null,
    'login.json': null,
    'other.test.js': null,
  });

  const again = (where) =>
    replayx.json('run', '--repo', where, '--text', 'Bulk discount is missing for ten items', '--engine', 'embedded');
  expect(artifact(await again(repo), '02-skill-match').data.scores[0].reasons.at(-1)).toContain('put login.json back');
  write(repo, { 'login.json': login });
  const second = await again(repo);
  expect(second).toMatchObject({ outcome: 'passed', knownFailure: '`node repro.js` fails' });
  expect(fs.readdirSync(path.join(second.bundle, 'carried'))).toEqual(['login.json', 'repro.js', 'steps.js']);
  expect((await replayx.run('verify', second.runId)).status).toBe(0);
  const skills = filesOf(path.join(replayx.home, 'skills')).map((file) => fs.readFileSync(file, 'utf8'));
  expect(skills).toEqual([expect.stringContaining(`runId: ${first.runId}`)]);
  expect(filesWith(replayx.home, /plum-tart/)).toEqual([]);
  expect((await again(other)).outcome).toBe('needs_repro');
});

test('with no failing command, a failing test that matches the report is the repro, and one that does not is left alone', async () => {
  const more =
    "test('ten items get the bulk discount', () => assert.equal(price(10), 90));\ntest('prints invoices', () => assert.ok(false));\n";
  const replayx = cli(repository({ ...WITHOUT_REPRO, 'price.test.js': SHOP['price.test.js'] + more }));
  const result = await replayx.json('run', '--text', REPORT, ...CHECKS.slice(2));
  expect(artifact(result, '03-repro').data.repro).toMatchObject({
    source: 'suite',
    tests: ['price.test.js > ten items get the bulk discount'],
  });
  expect(result.outcome).toBe('passed');
  expect(gatesOf(result)['really-ran'].notChecked).toContainEqual(expect.stringContaining('Swallowed or skipped'));
  expect((await replayx.run('verify', result.runId, '--rerun', '--no-sandbox')).status).toBe(0);
  expect((await replayx.json('run', '--text', 'The login page is blank', ...CHECKS.slice(2))).outcome).toBe(
    'needs_repro',
  );
});

test("a pasted stack trace leads to the repository's line", async () => {
  const text = 'TypeError: boom\r\n\u001B[31m    at price (C:\\deploy\\shop\\price.js:2:7)\u001B[0m\r\n';
  const result = await cli(repository(WITHOUT_REPRO)).json('run', '--text', text, ...CHECKS.slice(2));
  expect([result.outcome, result.suspects[0]]).toEqual(['needs_repro', { file: 'price.js', line: 2 }]);
  expect(artifact(result, '03-repro').data.packet.recentChanges).toMatchObject([{ subject: 'Start' }]);
});

test('--until stops there, and the later artifacts say so', async () => {
  const result = await cli(repository(SHOP)).json('run', '--until', 'challenger', ...CHECKS);
  expect(result).toMatchObject({ status: 1, outcome: 'diagnosed', patch: null });
  for (const name of ['06-fix', '07-review'])
    expect(artifact(result, name)).toMatchObject({
      status: 'skipped',
      stop: { cause: expect.stringContaining('after challenger') },
    });
});

test.each([
  ['a command that is not there', ['--failing', 'no-such-program'], {}, /failing: .*cannot run/],
  ['a missing dependency', ['--failing', 'node repro.js'], { 'repro.js': "require('left-out');" }, /left-out/],
  ['a set-up command that fails', ['--failing', 'node repro.js'], { 'replayx.yaml': 'setup: exit 3' }, /setup/],
])('%s is a broken set-up, not a bug', async (_what, flags, files, message) => {
  expect(await cli(repository({ ...SHOP, ...files })).run('run', ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test('a secret in the report or in what a command prints reaches no file', async () => {
  const secret = ['ghp', 'A1b2C3d4E5f6G7h8I9j0K1l2M3n4O5p6Q7r8'].join('_');
  const prints = `console.log(['ghp', '${secret.slice(4)}'].join('_'));\n`;
  const replayx = cli(repository({ ...SHOP, 'repro.js': prints + REPRO }));
  expect((await replayx.json('run', '--text', `${REPORT}\nAuthorization: Bearer ${secret}`, ...CHECKS)).outcome).toBe(
    'passed',
  );
  expect(filesOf(replayx.home).filter((file) => fs.readFileSync(file, 'utf8').includes(secret))).toEqual([]);
});

test('the culprit is found inside a merged branch, past commits that cannot run', async () => {
  const repo = repository({ ...WITHOUT_REPRO, ...FIX });
  git(repo, 'switch', '--create', 'feature');
  commit(repo, { 'price.js': `${FIX['price.js']}{` });
  commit(repo, { 'price.js': `${FIX['price.js']}// prices\n` });
  const culprit = commit(repo, { 'price.js': SHOP['price.js'] });
  commit(repo, { 'price.js': `${SHOP['price.js']}// cents\n` });
  git(repo, 'switch', 'main');
  git(repo, 'merge', '--no-ff', 'feature', '-m', 'Merge');
  commit(repo, { 'price.js': "require('gone');" });
  commit(repo, SHOP);
  expect((await cli(repo).json('run', '--until', 'diagnosis', ...CHECKS)).culpritCommit).toBe(culprit);
});

test('a culprit that changed only data is found', async () => {
  const reads =
    "exports.price = (count) => count * (count >= Number(require('node:fs').readFileSync('bulk.txt')) ? 9 : 10);";
  const repo = repository({ ...SHOP, 'price.js': reads, 'bulk.txt': '10' });
  commit(repo, { 'price.js': `${reads}\n` });
  const culprit = commit(repo, { 'bulk.txt': '11' });
  commit(repo, { 'README.md': '' });
  expect((await cli(repo).json('run', '--until', 'diagnosis', ...CHECKS)).culpritCommit).toBe(culprit);
});

test('a revert that would take away an untested feature is offered as a rollback, never accepted', async () => {
  const price = (line) => `exports.price = (count) => {\n  const each = count >= 10 ? 9 : 10;\n  ${line}\n};\n`;
  const repo = repository({ ...SHOP, 'price.js': price('return count * each;') });
  const culprit = commit(
    repo,
    { 'price.js': price('return count * each + [0, 5][Number(count % 5 === 0)];') },
    'Charge for full boxes',
  );
  const result = await cli(repo).json('run', ...CHECKS);
  expect(result).toMatchObject({ outcome: 'diagnosed', culpritCommit: culprit, patch: null });
  expect(gatesOf(result)['pinned-down'].status).toBe('inconclusive');
});

test('a passing edit that no test pins down is only a candidate', async () => {
  const result = await cli(
    repository({ ...SHOP, 'price.test.js': "require('node:test')('loads', () => void require('./price.js'));" }),
  ).json('run', ...CHECKS);
  expect(result).toMatchObject({ outcome: 'diagnosed', patch: null, candidate: expect.stringMatching(/\.patch$/) });
});

test('a TypeScript project under vitest is diagnosed and repaired', async () => {
  const head = "import { expect, test } from 'vitest';\nimport { price } from './price.ts';\n";
  const repo = withRunners(
    repository({
      'package.json': '{ "type": "module" }',
      'replayx.yaml': 'budgets: { runs: 1 }',
      'price.ts':
        'export function price(count: number): number {\n  if (count > 10) return count * 9;\n  return count * 10;\n}\n',
      'price.test.ts': `${head}test('full price', () => expect(price(9)).toBe(90));\ntest('discount', () => expect(price(11)).toBe(99));\n`,
      'ten.test.ts': `${head}test('ten', () => expect(price(10)).toBe(90));\n`,
    }),
  );
  const vitest = 'node node_modules/vitest/vitest.mjs run';
  const result = await cli(repo).json(
    'run',
    '--failing',
    `${vitest} ten`,
    '--healthy',
    `${vitest} price`,
    '--engine',
    'embedded',
  );
  expect([result.outcome, result.suspects[0]]).toEqual(['passed', { file: 'price.ts', line: 2 }]);
});

test.each([
  ['does not fix the bug', NO_FIX, CHECKS, 'rejected'],
  ['has no repro', FIX, [...CHECKS.slice(2), '--kind', 'fix'], 'inconclusive'],
])('a submitted patch that %s has its verdict as the stored outcome', async (_what, changes, flags, outcome) => {
  const repo = repository({ ...SHOP, 'replayx.yaml': 'budgets: { runs: 1 }' });
  const result = await cli(repo).json('prove', '--patch', patchFile(repo, changes), ...flags, '--no-sandbox');
  expect(result).toMatchObject({ status: 1, outcome, verdict: outcome });
  expect(artifact(result, '08-postmortem').data.summary.outcome).toBe(outcome);
  expect(fs.readFileSync(path.join(result.bundle, 'events.jsonl'), 'utf8')).toContain(`"outcome":"${outcome}"`);
});
