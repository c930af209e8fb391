import { generateKeyPairSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { approve, decline, openApprovals, resume } from '../../orchestrator/delivery/approvals.ts';
import { cli } from '../support/cli.ts';
import { APP_TOKEN, PUSH, TOKEN } from '../support/loopback-github.ts';
import type { Fault } from '../support/loopback-github.ts';
import { git, scratch, write } from '../support/repository.ts';
import { PULL_WRITES, pushAsOther, textsIn, world } from './support.ts';
import { remoteOf } from '../../orchestrator/delivery/context.ts';

test('the command line takes a proof to a merge, and what merges is the judged tree', async () => {
  const { repo, runId, github, replayx, home, trail } = await world();
  write(repo, { 'price.js': '// work in progress', '.git/hooks/pre-push': '#!/bin/sh\nenv > leaked\n' });
  fs.chmodSync(path.join(repo, '.git/hooks/pre-push'), 0o755);
  const checkout = () => [git(repo, 'status', '--porcelain=v2', '--branch'), git(repo, 'for-each-ref')];
  const [before, sealed] = [checkout(), textsIn(path.join(home, 'artifacts', runId))];

  const preview = await replayx.run('deliver', 'last');
  for (const heading of ['Cause', 'Evidence', 'Gates', 'Doubts', 'Not checked', 'Rollback', 'How to verify']) {
    expect(preview.stdout).toContain(`### ${heading}`);
  }
  expect(github.writes).toEqual([]);
  const [, id] = /replayx approve (\w+)/.exec(preview.stdout)!;
  const [first, second] = await Promise.all([replayx.json('approve', id), replayx.json('approve', id)]);
  const [used, refused] = first.status === 0 ? [first, second] : [second, first];
  expect(used).toMatchObject({ status: 0, state: 'done', url: `${github.url}/acme/shop/pull/1` });
  expect(refused).toMatchObject({ status: 2, error: { cause: expect.stringContaining('already used') } });
  expect(github.writes).toEqual(PULL_WRITES);
  expect(github.pulls()).toMatchObject([{ head: `replayx/${runId}`, base: 'main', body: used.action.body }]);
  expect(github.statuses).toMatchObject([
    { sha: used.action.commit, description: expect.stringContaining('checked by the repro and existing tests') },
  ]);
  expect(`${github.pulls()[0].title} ${github.git('log', '-1', '--format=%B', used.action.commit)}`).not.toMatch(
    /#1|@|\[skip/,
  );

  github.check(used.action.commit, 'success');
  const merge = await replayx.json('merge', 'last');
  github.faults.push({
    request: 'PUT /pulls/{pull_number}/merge',
    moment: 'after',
    run: () => github.check(github.git('rev-parse', 'main'), 'success'),
  });
  expect(await replayx.json('approve', merge.id)).toMatchObject({
    status: 0,
    confirmed: ['merge', 'merged tree and its checks'],
  });
  expect(github.git('rev-parse', 'main^{tree}')).toBe(git(repo, 'rev-parse', 'fix^{tree}').trim());
  expect((await replayx.run('follow', 'last')).stdout).toContain('Merged, with exactly the judged tree.');

  expect(checkout()).toEqual(before);
  expect(textsIn(path.join(home, 'artifacts', runId))).toBe(sealed);
  for (const form of [TOKEN, btoa(`x-access-token:${TOKEN}`)])
    expect(textsIn(home) + textsIn(repo)).not.toContain(form);
  expect(
    trail()
      .map((entry) => entry.replace(/.*@cli approval\./, ''))
      .join(' '),
  ).toBe('pending approved step step step done pending approved step step done');
});

test('without GitHub a delivery is a local branch and a preview, and a token alone turns nothing on', async () => {
  const { repo, runId, github, home, context, look, deliver } = await world();
  const replayx = cli(repo, { REPLAYX_HOME: home, GITHUB_TOKEN: TOKEN });
  const { id, action } = await replayx.json('deliver', 'last');
  expect(action).toMatchObject({ kind: 'branch', body: expect.stringContaining('**Passed**') });
  expect(git(repo, 'branch', '--list', 'replayx/*')).toBe('');
  await replayx.run('approve', id);
  expect(git(repo, 'rev-parse', `replayx/${runId}^{tree}`)).toBe(git(repo, 'rev-parse', 'fix^{tree}'));
  expect(github.requests).toEqual([]);

  const off = context({ GITHUB_TOKEN: '' });
  expect(await look(off)).toMatchObject({ offers: [], withheld: { cause: expect.stringContaining('exists') } });
  expect(await look()).toMatchObject({ offers: ['pull-request'] });
  git(repo, 'branch', '-D', `replayx/${runId}`);
  expect((await replayx.run('follow', 'last')).stdout).toContain(`Next: replayx deliver ${runId}`);
  expect(await look(off)).toMatchObject({ offers: ['branch'] });
  expect(await deliver()).toMatchObject({ state: 'done' });
});

describe('an approval', () => {
  type World = Awaited<ReturnType<typeof world>>;
  const edit = (file, from, to) => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));
  test.each<[string, (world: World, id: string) => unknown, RegExp]>([
    ['it was declined', ({ context }, id) => decline(context(), 'ada', id), /is declined/],
    ['the base moved', ({ github }) => pushAsOther(github, 'main', { 'a.txt': 'a' }), /is void\. main has moved/],
    [
      'someone made its branch',
      ({ github, runId }) => pushAsOther(github, `replayx/${runId}`, {}, 'main'),
      /is void\. Someone else/,
    ],
    [
      'the checkout names another repository',
      ({ repo }) => git(repo, 'config', 'replayx.repository', 'acme/other'),
      /is void.*no longer acme\/shop/,
    ],
    [
      'the patch was changed',
      ({ home, runId }) => edit(path.join(home, 'artifacts', runId, 'patches/candidate.patch'), '>=', '<='),
      /is void.*not intact/,
    ],
    [
      'its record was changed',
      ({ home }) => edit(path.join(home, 'records/delivery.jsonl'), '"baseBranch":"main"', '"baseBranch":"fix"'),
      /no approval/,
    ],
    [
      'a day has passed',
      () => {
        vi.setSystemTime(Date.now() + 24 * 3_600_000);
        onTestFinished(() => void vi.useRealTimers());
      },
      /is expired/,
    ],
  ])('does nothing once %s', async (_, change, refusal) => {
    const given = await world();
    const { id } = await given.ask();
    await change(given, id);
    await expect(approve(given.context(), 'grace', id)).rejects.toThrow(refusal);
    expect(await resume(given.context())).toEqual([]);
    expect(given.github.writes).toEqual([]);
  });

  test('is the same one when it is asked for again, and outlives an outage', async () => {
    const { github, context, ask } = await world();
    const { id } = await ask();
    expect((await ask()).id).toBe(id);
    github.locked = true;
    await expect(approve(context(), 'grace', id)).rejects.toThrow(/Bad credentials.*Check GITHUB_TOKEN/);
    expect(openApprovals(context().ledger)).toMatchObject([{ id, state: 'pending' }]);
    github.locked = false;
    await approve(context(), 'grace', id);
    expect(await ask()).toMatchObject({ id, state: 'done', approvedBy: 'grace' });
  });
});

test('a run that is not accepted is never delivered, and is filed as one issue', async () => {
  const { github, repo, ask, deliver, look } = await world('diagnosed');
  git(repo, 'remote', 'rename', 'origin', 'other');
  expect(await look()).toMatchObject({ offers: [], withheld: { cause: expect.stringContaining('no remote named') } });
  git(repo, 'remote', 'rename', 'other', 'origin');
  expect(await look()).toMatchObject({ offers: ['issue'] });
  for (const kind of ['pull-request', 'merge', 'statement'])
    await expect(ask({ kind })).rejects.toThrow('has no proven or passed patch');
  for (const title of ['a', 'b', 'c', 'd']) github.addIssue({ title });
  expect(await deliver({ kind: 'issue' })).toMatchObject({ state: 'done', url: `${github.url}/acme/shop/issues/5` });
  expect(github.issues[4].body).toMatch(/Diagnosed, with no accepted fix[^]*node repro\.js[^]*price\.js:2/);
  await expect(deliver({ kind: 'issue' })).rejects.toThrow('already used');
  expect(github.writes).toEqual(['POST /issues']);
});

test('a base that has moved is judged again, and the same pull request follows it with no forced push', async () => {
  const { github, replayx, ask, deliver, look, runId } = await world();
  const first = await deliver();
  const tip = pushAsOther(github, 'main', { 'later.txt': 'later' });
  expect(await look()).toMatchObject({ pull: { base: { state: 'moved' } }, offers: ['merge', 'refresh'] });
  const { stdout, stderr } = await replayx.run('merge', runId, '--json');
  expect(stderr).toContain('The patch merges with it cleanly: 2 files changed');
  const again = JSON.parse(stdout);
  expect(again.runId).not.toBe(runId);
  expect(await look()).toMatchObject({ judgedAgainIn: again.runId, offers: ['refresh'] });
  expect(again.action).toMatchObject({
    kind: 'pull-request',
    baseCommit: tip,
    previous: 'commit' in first.action && first.action.commit,
  });
  await replayx.run('approve', again.id);
  expect(github.writes).toEqual([...PULL_WRITES, PUSH, 'POST /statuses/{sha}', 'PATCH /pulls/{pull_number}']);
  expect(github.pulls()).toMatchObject([{ body: expect.stringContaining(again.runId) }]);
  expect(github.git('diff', '--name-only', `main...replayx/${runId}`)).toBe('price.js\nten.test.js');
  await expect(ask({ kind: 'merge' })).rejects.toThrow('has taken over');

  pushAsOther(github, 'main', { 'price.js': 'exports.price = () => 0;\n' });
  await expect(ask({ kind: 'merge' }, again.runId)).rejects.toThrow('The patch conflicts there (price.js)');
});

test('an app signs in, and both kinds of rate limit are waited out', async () => {
  const { github, ask, context, home, repo } = await world('diagnosed');
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  github.appKey = publicKey;
  const key = privateKey.export({ type: 'pkcs1', format: 'pem' });
  const app = () => context({ GITHUB_TOKEN: '', GITHUB_APP_ID: '7', GITHUB_APP_PRIVATE_KEY: key, GITHUB_THROTTLE: '' });
  const spent = (seconds) => ({
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': `${Math.floor(Date.now() / 1000) + seconds}`,
  });
  const primary = (seconds): Fault => ({
    request: 'GET /issues',
    moment: 'before',
    answer: [403, { message: 'API rate limit exceeded' }, spent(seconds)],
  });

  github.faults.push(primary(3600));
  expect(await approve(app(), 'grace', (await ask({ kind: 'issue' })).id)).toMatchObject({
    state: 'approved',
    stop: { next: 'Try again once the limit resets.' },
  });
  const secondary = { message: 'You have exceeded a secondary rate limit' };
  github.faults.push(primary(-1), {
    request: 'POST /issues',
    moment: 'before',
    answer: [429, secondary, { 'retry-after': '1' }],
  });
  expect(await resume(app())).toMatchObject([{ state: 'done' }]);
  expect([github.faults, github.writes]).toEqual([[], ['POST /issues']]);
  const remote = await remoteOf(app(), repo);
  expect([(await remote.api.gitLogin()).token, await remote.read('refs/heads/main')]).toEqual([
    APP_TOKEN,
    github.git('rev-parse', 'main'),
  ]);
  expect(textsIn(path.join(home, 'records'))).not.toContain(APP_TOKEN);
});

test('a statement travels through git with its provenance, and holds no report', async () => {
  const { github, repo, replayx, deliver, runId } = await world();
  const { ref, commit: stored } = await replayx.json('statement', 'store', 'last');
  expect(github.writes).toEqual([]);
  expect(await deliver({ kind: 'statement' })).toMatchObject({ state: 'done', action: { ref, commit: stored } });
  const seal = JSON.parse(github.git('show', `${ref}:seal.json`));
  expect(github.git('show', ref) + atob(seal.payload)).not.toMatch(/Ten items|AssertionError/);

  const clone = scratch();
  git(clone, 'clone', '--quiet', github.bare, '.');
  git(clone, 'config', 'replayx.repository', 'acme/shop');
  const provenance = [{ commit: git(repo, 'rev-parse', 'fix').trim(), trailers: ['Checkpoint: a3b2c4d5e6f7'] }];
  expect(await cli(clone, github.env).json('statement', 'fetch', 'origin/fix')).toMatchObject({
    status: 1,
    statements: [{ runId, trust: 'untrusted', provenance }],
  });
  const fetch = (name) => replayx.json('statement', 'fetch', name, '--repo', clone);
  expect(await fetch('origin/fix')).toMatchObject({ status: 0, statements: [{ trust: 'own' }] });

  github.git('update-ref', ref.replace(/\w{40}/, github.git('rev-parse', 'main^{tree}')), stored);
  expect(await fetch('HEAD')).toMatchObject({ status: 1, statements: [{ problem: 'it is about another tree' }] });
  github.git('update-ref', ref, 'main');
  expect((await fetch('origin/fix')).error.cause).toContain('non-fast-forward');
  expect(git(clone, 'rev-parse', ref).trim()).toBe(stored);
});
