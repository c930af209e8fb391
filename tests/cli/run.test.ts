import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { shortResult } from '../../orchestrator/cli/result.ts';
import { summaryLines } from '../../orchestrator/cli/summary.ts';
import { CANCELLED, request } from '../bundle/samples.ts';
import { commit, git, repository, scratch } from '../support/repository.ts';
import { CHECKS, cli, FIX, NO_FIX, patchFile, passedRun, SHOP } from '../support/cli.ts';

const CONTROL_CODE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u;

async function startSlowRun(replayx) {
  const started = replayx.start(['run', '--failing', 'sleep 2; true', '--engine', 'embedded', '--json']);
  await vi.waitFor(() => expect(started.output.stderr).toContain('repro started'), { timeout: 60_000 });
  return started;
}

test('run prints one object, with progress on standard error, and show agrees with it', async () => {
  const repo = repository(SHOP);
  const replayx = cli(repo);
  const args = ['run', '--text', '-', ...CHECKS, '--until', 'fix', '--json'];
  const { status, stdout, stderr } = await replayx.start(args, 'No discount').ended;
  const result = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(result).toMatchObject({ outcome: 'diagnosed', reach: null, doubts: [], patch: null, culpritCommit: null });
  expect(result.suspects[0]).toEqual({ file: 'price.js', line: 2 });
  expect(result.bundle).toBe(path.join(replayx.home, 'artifacts', result.runId));
  expect(fs.readFileSync(result.candidate, 'utf8')).toContain('+  if (count >= 10)');
  expect(stderr).toMatch(/No discount[^]*\[1\/8] intake done[^]*\[8\/8] postmortem done/);
  expect(git(repo, 'status', '--porcelain')).toBe('');

  expect(await replayx.json('show', result.incidentId)).toEqual({ status: 0, ...result });
  expect((await replayx.run('show', 'last')).stdout).toMatch(
    /DIAGNOSED[^]*Cause[^]*Candidate, not accepted[^]*count >= 10[^]*Next/,
  );
});

test('"passed" never appears without what checked the patch', async () => {
  const { replayx, result } = await passedRun();
  expect(fs.readFileSync(result.patch, 'utf8')).toContain('+  if (count >= 10)');
  expect((await replayx.run('show', 'last')).stdout).toMatch(/PASSED {2}checked by the repro and existing tests/);
  expect((await replayx.run('list')).stdout).toContain(
    `${result.runId}  passed (checked by the repro and existing tests, ${result.doubts.length} doubt`,
  );
  expect((await replayx.json('list')).runs).toMatchObject([
    { verdict: 'passed', reach: 'checks', doubts: result.doubts },
  ]);
});

test('list shows a run as it is now, whatever it kept from an earlier call', async () => {
  const { replayx, result } = await passedRun();
  const list = async () => (await replayx.json('list')).runs;
  const first = await list();
  expect(await list()).toEqual(first);
  const index = path.join(replayx.home, 'index');
  const [kept] = fs.readdirSync(index).flatMap((name) => (name.endsWith('list-json') ? path.join(index, name) : []));
  for (const size of [fs.statSync(kept).size - 5, 20]) {
    fs.truncateSync(kept, size);
    expect(await list()).toEqual(first);
  }

  const older = path.join(replayx.home, 'artifacts', '20200101-000000-00000000');
  fs.cpSync(result.bundle, older, { recursive: true, filter: (file) => !file.endsWith('seal.json') });
  expect((await replayx.json('list', '--last', '1')).runs).toEqual(first);
  expect((await replayx.run('list', '--last', '0')).stderr).toContain('Give a whole number');
  expect(await list()).toMatchObject([...first, { state: 'interrupted' }]);
  const lock = path.join(older, '..', `.${path.basename(older)}.lock.${process.pid}`);
  fs.writeFileSync(lock, '');
  expect(await list()).toMatchObject([...first, { state: 'running' }]);
  fs.rmSync(lock);
  const request = path.join(older, 'request.json');
  expect(await list()).toMatchObject([...first, { state: 'interrupted' }]);
  fs.writeFileSync(request, fs.readFileSync(request, 'utf8').replace(/"title": ".*"/, '"title": "Renamed"'));
  expect(await list()).toMatchObject([...first, { title: 'Renamed' }]);
  fs.rmSync(older, { recursive: true });

  fs.writeFileSync(path.join(result.bundle, '08-postmortem.json'), '{}');
  expect(await list()).toMatchObject([{ state: 'unreadable', outcome: null }]);
  fs.rmSync(result.bundle, { recursive: true });
  expect(await list()).toEqual([]);
});

test('the next run removes what a kill just after the seal left beside a run', async () => {
  const { replayx, result } = await passedRun();
  fs.writeFileSync(path.join(replayx.home, 'artifacts', `.${result.runId}.lock.1-1`), '');
  fs.mkdirSync(path.join(replayx.home, 'artifacts', `.${result.runId}.pen.0.a`));
  const { runId } = await replayx.json('run', ...CHECKS, '--until', 'intake');
  expect(fs.readdirSync(path.join(replayx.home, 'artifacts'))).toEqual([result.runId, runId]);
});

test('a command that holds a token is refused under any key', async () => {
  const command = `cover --token ghp_${'a1B2'.repeat(9)}`;
  for (const key of ['setup', 'lcov']) {
    const { error } = await cli(repository({ ...SHOP, 'replayx.yaml': `${key}: ${command}\n` })).json('run', ...CHECKS);
    expect(error.cause).toMatch(`${key}: the command holds`);
  }
});

test.each(['blob:none', 'tree:0'])(
  'a partial clone (%s) gets its fix, and is told what its history lacks',
  async (filter) => {
    const origin = repository({ ...SHOP, ...FIX });
    commit(origin, SHOP);
    commit(origin, { 'notes.txt': '' });
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    const repo = path.join(scratch(), 'clone');
    git(origin, 'clone', `--filter=${filter}`, `file://${origin}`, repo);
    const objects = git(repo, 'count-objects', '-v');
    const result = await cli(repo).json('run', '--text', 'No discount', ...CHECKS);
    expect(result).toMatchObject({ outcome: 'passed', culpritCommit: null });
    expect(result.notChecked.join()).toMatch(/History: not searched.*git fetch --refetch/);
    expect(git(repo, 'count-objects', '-v')).toBe(objects);
  },
);

test('a doubt is shown with its witness, and a borrowed repro with its known failure', () => {
  const bundle = Bundle.create(scratch(), request());
  const witness = { command: 'node repro.js', diff: '-price(10)\n+price(0)\n', receipt: 'varied-1' };
  const summary = {
    ...CANCELLED,
    outcome: 'passed',
    verdict: 'passed',
    reach: 'checks',
    knownFailure: 'No discount',
    stop: null,
    doubts: [{ gate: 'counterexamples', text: 'It differs\nat zero.', witness }],
  } as const;
  expect(summaryLines(bundle, summary).join('\n')).toMatch(
    /known failure "No discount". The report only resembles it[^]*differs at zero[^]*\+price\(0\)[^]*Witness: node repro/,
  );
  expect(shortResult(summary)).toMatch(
    /^passed \(checked by the repro and existing tests, 1 doubt, .*"No discount".*resembles\)$/,
  );
});

test('a result leads with the verdict and its main reasons, and prints no submitted patch back', async () => {
  const { replayx } = await passedRun();
  const { stdout } = await replayx.run('show', 'last');
  expect(stdout).toMatch(
    /PASSED.*\n {2}Judged as a fix.*\n {2}- On the base.*\n {2}- With the patch.*\n {2}- .*\n {2}\d+ other gates/,
  );
  expect(stdout).not.toContain('count >= 10');
});

test('a printed patch has its control codes spelled out, and its lockfile only named', () => {
  const bundle = Bundle.create(scratch(), request());
  const diffOf = (file, line) => `diff --git a/${file} b/${file}\n@@ -0,0 +1 @@\n+${line}\n`;
  bundle.writeFile(
    'patches/minimal.patch',
    diffOf('package-lock.json', 'integrity') + diffOf('price.js', 'fixed\u001b[2J\u009b2J\u202e'),
  );
  const text = summaryLines(bundle, { ...CANCELLED, candidate: 'patches/minimal.patch' }).join('\n');
  expect(text).toContain('+fixed\\u001b[2J\\u009b2J\\u202e\n  Not shown: package-lock.json');
  expect(text).not.toContain('integrity');
});

test('a report with no repro ends with leads and the next step', async () => {
  const { status, stdout } = await cli(repository(SHOP)).run('run', '--text', 'The price for a count of ten is wrong');
  expect(status).toBe(1);
  expect(stdout).toMatch(/NEEDS REPRO[^]*Leads\n {2}price\.js:\d[^]*Next\n.*--failing/);
});

test('prove takes a ref, and rejects a patch that fixes nothing', async () => {
  const repo = repository(SHOP);
  git(repo, 'switch', '--create', 'fix');
  commit(repo, FIX);
  git(repo, 'switch', 'main');
  const prove = (...args) => cli(repo).json('prove', ...args, ...CHECKS, '--no-sandbox');
  expect(await prove('--ref', 'fix')).toMatchObject({ status: 0, verdict: 'passed', reach: 'checks' });
  const wrong = await prove('--patch', patchFile(repo, NO_FIX));
  expect(wrong).toMatchObject({ status: 1, verdict: 'rejected', reach: null, patch: null });
  expect(wrong.reasons).not.toEqual([]);
});

test('control codes in a report or a patch are never printed', async () => {
  const repo = repository(SHOP);
  const codes = '\u001b[2J\u009b2J\u202e';
  const patch = patchFile(repo, { 'price.js': `${FIX['price.js']}// ${codes}\n` });
  const { stdout, stderr } = await cli(repo).run(
    'prove',
    '--patch',
    patch,
    '--text',
    `a${codes}`,
    ...CHECKS,
    '--no-sandbox',
  );
  expect(stdout).toContain('PASSED');
  expect(stdout + stderr).not.toMatch(CONTROL_CODE);
});

test.each(['SIGINT', 'SIGTERM'])('%s leaves a sealed, cancelled bundle and no copies', async (signal) => {
  const replayx = cli(repository(SHOP));
  const { child, ended } = await startSlowRun(replayx);
  child.kill(signal);
  const { status, stdout } = await ended;
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 1, outcome: 'cancelled' });
  expect(fs.readdirSync(replayx.temp)).toEqual([]);
  expect(await replayx.json('verify', 'last')).toMatchObject({ status: 0, intact: true });
});

test('a killed run resumes after its last artifact', async () => {
  const replayx = cli(repository({ ...SHOP, 'replayx.yaml': 'budgets: { runs: 1 }' }));
  const { child, ended } = await startSlowRun(replayx);
  child.kill('SIGKILL');
  await ended;
  expect((await replayx.run('show', 'last')).stdout).toContain('interrupted, with 2 of 8 phases');
  const { stdout, stderr } = await replayx.run('run', '--resume', 'last', '--json');
  expect(JSON.parse(stdout).outcome).toBe('not_reproduced');
  expect(stderr).not.toContain('intake started');
  expect(await replayx.json('verify', 'last')).toMatchObject({ status: 0, intact: true });
  expect((await replayx.json('run', '--resume', 'last')).error.cause).toContain('has finished');
});
