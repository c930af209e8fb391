// What delivery relies on, of every forge in the list.
import { describe, expect, test } from 'vitest';
import { remoteOf } from '../../orchestrator/delivery/context.ts';
import { Rejected, Unreachable } from '../../orchestrator/delivery/errors.ts';
import { FORGES } from '../../orchestrator/delivery/forges/index.ts';
import { isAuthentic } from '../../orchestrator/intake/alerts/webhooks.ts';
import { commit, git, repository } from '../support/repository.ts';
import { STAND_INS } from './stand-ins.ts';

describe.each(FORGES)('$name', (forge) => {
  async function opened() {
    const repo = repository({});
    const host = await STAND_INS[forge.id](repo);
    const client = forge.connect(host.env)!;
    const remote = await remoteOf({ forge: client }, repo);
    return { repo, host, client, remote, ...remote.api, base: git(repo, 'rev-parse', 'HEAD').trim() };
  }

  test('is off until its variables are set, names its secrets, and knows who may write', async () => {
    const { host, canWrite } = await opened();
    expect([forge.connect({}), forge.secretsIn({})]).toEqual([null, []]);
    expect(forge.secretsIn(host.env).map((name) => host.env[name])).toContain(host.token);
    expect(await Promise.all(['writer', 'reader', 'nobody'].map(canWrite))).toEqual([true, false, false]);
  });

  test('takes a pushed branch through a pull request to a merge of exactly its head', async () => {
    const { repo, host, remote, pulls, readCommit, base } = await opened();
    const { defaultBranch: baseBranch, mergeMethods } = await remote.about();
    const head = commit(repo, { 'fix.js': '' }, 'Fix it');
    await remote.push(head, 'refs/heads/fix');
    expect(await pulls.find('fix')).toBeUndefined();
    const text = { branch: 'fix', baseBranch, title: 'Fix it' };
    await pulls.save({ ...text, body: 'First' });
    const { number } = (await pulls.find('fix'))!;
    await pulls.save({ ...text, number, body: 'Second' });
    await remote.push(base, 'refs/heads/lower');
    await pulls.retarget(number, 'lower');
    expect(await pulls.find('fix')).toMatchObject({ branch: 'fix', baseBranch: 'lower', closedAt: null });
    await pulls.retarget(number, baseBranch);
    host.protect(true);
    const open = { state: 'open', body: 'Second', head, baseBranch: 'main', merged: null, mergeable: false };
    expect(await pulls.read(number)).toMatchObject(open);
    host.protect(false);
    expect(await pulls.read(number)).toMatchObject({ mergeable: true });
    host.review(number, 'writer', 'Name it', 'fix.js', 2);
    expect(await pulls.comments(number)).toMatchObject([{ user: 'writer', body: 'Name it', place: 'fix.js:2' }]);

    const merge = { number, method: mergeMethods[0], title: 'Fix it', body: 'Proven.' };
    await expect(pulls.merge({ ...merge, commit: base })).rejects.toThrow(Rejected);
    await pulls.merge({ ...merge, commit: head });
    const { state, merged } = await pulls.read(number);
    expect([state, await remote.read('refs/heads/main')]).toEqual(['merged', merged?.commit]);
    const tree = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
    expect(await readCommit(merged!.commit)).toEqual({ tree, signatureProblem: 'unsigned' });
  });

  test("gives a branch's rules, and queues only the head that it is given", async () => {
    const { repo, host, remote, pulls, branches, queue, base } = await opened();
    const head = commit(repo, { 'fix.js': '' }, 'Fix it');
    await remote.push(head, 'refs/heads/a/fix');
    await pulls.save({ branch: 'a/fix', baseBranch: 'main', title: 'Fix it', body: '' });
    host.setRules();
    expect(await Promise.all(['main', 'a/fix', 'none'].map(branches.read))).toEqual([
      { tip: base, requiredChecks: ['test'] },
      { tip: head, requiredChecks: [] },
      { tip: null, requiredChecks: [] },
    ]);
    expect(await branches.rules('main')).toEqual({
      requiresSignatures: true,
      hasQueue: true,
      mergeMethods: ['squash'],
    });
    expect(await branches.rules('none')).toMatchObject({ requiresSignatures: false, hasQueue: false });

    const pull = await pulls.read(1);
    await expect(queue.join(pull, base)).rejects.toThrow(Rejected);
    await queue.join(pull, head);
    expect(await queue.read(1)).toEqual({ isQueued: true, lastRemoval: null });
    await queue.leave(pull);
    expect(await queue.read(1)).toMatchObject({ isQueued: false, lastRemoval: { id: expect.any(String) } });
  });

  test('lists issues and their comments across pages, and says who set a label last', async () => {
    const { host, issues } = await opened();
    const titles = ['a', 'b', 'c', 'd'];
    for (const title of titles) await issues.open({ title, body: 'It fails' });
    const all = await issues.list({ state: 'all' });
    expect(all.map(({ title }) => title)).toEqual(titles);
    const [{ number, url }] = all;
    expect(issues.parseUrl(url)).toEqual({ host: new URL(url).host, repository: host.repository, number });
    expect(issues.parseUrl('12')).toBeNull();

    for (const user of ['writer', 'reader']) host.label(number, 'replayx', user);
    expect(await issues.list({ state: 'open', label: 'replayx' })).toMatchObject([{ number, isPull: false }]);
    expect(await issues.labelling(number, 'ReplayX')).toMatchObject({ user: 'reader' });
    expect(await issues.labelling(number, 'bug')).toBeUndefined();

    for (const body of titles) await issues.saveComment(number, body);
    await issues.saveComment(number, 'edited', (await issues.comments(number))[3].id);
    expect((await issues.comments(number)).map(({ body }) => body)).toEqual(['a', 'b', 'c', 'edited']);
    await issues.close(number);
    expect(await issues.read(number)).toMatchObject({ isOpen: false });
    expect(await issues.list({ state: 'open' })).toHaveLength(3);
  });

  test("gives a commit's latest checks without the proof, and a red run's failure", async () => {
    const { host, ci, base } = await opened();
    const results = ['passed', 'failed', 'cancelled', 'pending', 'skipped'];
    host.check(base, 'passed', 'failed');
    host.check('f'.repeat(40), 'elsewhere', 'failed');
    for (const result of results) host.check(base, result, result);
    await ci.addProofStatus(base, { text: 'Proven', isSuccess: true });
    expect(await ci.proofStatuses(base)).toEqual(['Proven']);
    expect((await ci.checks(base)).results).toEqual(results.map((result) => ({ name: result, result })));

    const run = await ci.readRun(host.runCi(base, { error: 'AssertionError: 100 == 90' }));
    expect(run).toMatchObject({ isRed: true, attempt: 1, commit: base, branch: 'main', fork: null });
    const jobs = await ci.failedJobs(run);
    expect(jobs).toMatchObject([{ name: 'test', failedSteps: ['Run the tests'] }]);
    expect(await jobs[0].log()).toMatch(/^AssertionError: 100 == 90\n.*Exit code 1$/);
    expect(await ci.findPassedRun(run)).toBeUndefined();
    const passed = host.runCi(base, { passes: true });
    expect(await ci.findPassedRun(run)).toBe(passed);
    await ci.retry(run.id);
    expect(await ci.readRun(run.id)).toMatchObject({ isRed: false, attempt: 2 });
    expect(await ci.readRun(host.runCi(base, { from: 'other/shop' }))).toMatchObject({ fork: 'other/shop' });
  });

  test('reads where a signed webhook says to look', async () => {
    const { host, client } = await opened();
    const { red, issue, other } = host.webhooks;
    const webhook = client.webhook!;
    const accepts = ({ headers, body }) =>
      isAuthentic(webhook, headers[webhook.sender.header.toLowerCase()], Buffer.from(body));
    expect([red(7), red(7, 'another secret')].map(accepts)).toEqual([true, false]);
    expect([red(7), issue(3), other()].map(({ body }) => webhook.read(JSON.parse(body)))).toEqual([
      { repository: host.repository, redRun: { id: 7, attempt: 1 } },
      { repository: host.repository, number: 3 },
      null,
    ]);
  });

  test('tells a refusal from a lost answer, and sends no write twice', async () => {
    const { host, issues } = await opened();
    await expect(issues.read(99)).rejects.toThrow(Rejected);
    host.loseAnswer();
    await expect(issues.open({ title: 'Once', body: '' })).rejects.toThrow(Unreachable);
    expect(host.writes).toHaveLength(1);
    host.lock();
    await expect(issues.read(1)).rejects.toThrow(Unreachable);
  });
});
