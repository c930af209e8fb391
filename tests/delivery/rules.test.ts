// What GitHub's documentation says of tokens, workflow runs, merge queues and signatures.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { pullWords, stateWords } from '../../orchestrator/contracts/action-words.ts';
import { approve, decline, resume } from '../../orchestrator/delivery/approvals.ts';
import { remoteOf } from '../../orchestrator/delivery/context.ts';
import { readPull } from '../../orchestrator/delivery/pull-state.ts';
import { PUSH } from '../support/loopback-github.ts';
import { has } from '../support/programs.ts';
import { git, scratch, write } from '../support/repository.ts';
import { deliveredWorld, PULL_WRITES, pushAsOther, world } from './support.ts';

const [PASSED, FAILED, CANCELLED] = ['success', 'failure', 'cancelled'].map((conclusion) => ({ conclusion }));
const RERUN = { run_attempt: 2, run_started_at: '2027-01-02T00:00:00Z' };

/** The workflow runs of a commit, oldest first, and what they come to. */
const WORKFLOWS: [object[], RegExp][] = [
  [[PASSED], /^CI passed/],
  [[CANCELLED, PASSED], /^CI passed/],
  [[FAILED, PASSED], /^CI passed/],
  [[CANCELLED, { ...PASSED, event: 'pull_request' }], /^CI passed/],
  [[{ ...PASSED, ...RERUN }, CANCELLED], /^CI passed/],
  [[CANCELLED], /^CI failed.*test \(cancelled\)/],
  [[PASSED, CANCELLED], /^CI failed/],
  [[CANCELLED, { ...PASSED, workflow_id: 2 }], /^CI failed/],
  [[FAILED, { ...PASSED, event: 'pull_request' }], /^CI failed/],
  [[FAILED, { conclusion: 'skipped' }], /^CI failed/],
  [[PASSED, { conclusion: 'startup_failure', workflow_id: 2, name: 'Lint', jobs: {} }], /^CI failed.*Lint/],
  [[CANCELLED, { conclusion: null, jobs: {} }], /^CI has not finished/],
  [[{ conclusion: null, ...RERUN, jobs: { test: 'failure' } }], /^CI has not finished/],
];

test("a workflow's newest run counts, whether or not the token reads check runs", async () => {
  const { github, head, repo, context } = await deliveredWorld();
  const [remote, [{ action }]] = [await remoteOf(context(), repo), context().ledger.approvals()];
  for (const isFineGrained of [false, true]) {
    for (const [runs, words] of WORKFLOWS) {
      Object.assign(github, { isFineGrained }).workflowRuns.length = 0;
      for (const run of runs) github.addWorkflowRun({ head_sha: head, ...run });
      const pull = await readPull(remote, 1, action, new Date().toISOString());
      const name = JSON.stringify({ isFineGrained, runs });
      expect(pullWords(pull), name).toMatch(words);
      expect(pull.mergeable && pull.checks.state === 'passed', name).toBe(words.test('CI passed'));
    }
  }
});

test('CI has not passed while a required check is missing, or one that a fine-grained token cannot read stands against it', async () => {
  const { github, head, look, merge, context } = await deliveredWorld();
  const standing = async () => {
    const { pull, offers } = await look();
    return [pull!.checks.state, ...pull!.checks.names, offers.includes('merge')];
  };
  github.addWorkflowRun({ head_sha: head, ...PASSED });
  for (const isClassic of [true, false]) {
    Object.assign(github.rules, { isClassic, checks: ['test', 'scan', 'replayx/proof'] });
    expect(await standing()).toEqual(['pending', 'scan', false]);
  }
  github.isFineGrained = true;
  github.check(head, 'failure', 'scan');
  expect(await standing()).toEqual(['unseen', 'scan', false]);
  github.rules.checks = ['test'];
  expect(await standing()).toEqual(['unseen', false]);
  github.check(head, 'success', 'scan');
  expect(pullWords((await look()).pull!)).toMatch(/^CI passed.*cannot read other apps' checks/);

  github.rules.checks = ['test', 'scan'];
  expect(await standing()).toEqual(['unseen', 'scan', true]);
  github.afterMerge = (head_sha) => github.addWorkflowRun({ head_sha, ...PASSED });
  expect(await approve(context(), 'grace', (await merge()).id)).toMatchObject({
    state: 'done',
    action: { checks: 'unseen' },
  });
});

test('a merge goes through the queue, which may drop it, and a stop takes it out', async () => {
  const { github, head, pull, merge, ask, context, replayx } = await deliveredWorld();
  const enqueue = async () => approve(context(), 'grace', (await merge()).id);
  github.check(head, 'success');
  const direct = await merge();
  Object.assign(github.rules, { isClassic: true, queue: 'MERGE' });
  await expect(approve(context(), 'grace', direct.id)).rejects.toThrow(/is void.*rules of main have changed/);
  await expect(ask({ kind: 'merge', method: 'squash' })).rejects.toThrow(/does not allow squash.*Use merge/);

  github.rules.isClassic = false;
  github.faults.push({ request: 'enqueuePullRequest', moment: 'after', answer: 'lost' });
  expect(await enqueue()).toMatchObject({ state: 'approved', stop: { cause: 'It waits in the merge queue of main.' } });
  github.dequeue(pull, 'failed_checks');
  expect(await resume(context())).toMatchObject([
    { state: 'failed', stop: { cause: 'It left the merge queue without a merge (failed checks).' } },
  ]);

  const { id } = await enqueue();
  github.locked = true;
  expect([stateWords(await decline(context(), 'ada', id)), pull.isQueued]).toEqual(['Stopping', true]);
  github.locked = false;
  const [stopped] = await resume(context());
  expect([stateWords(stopped), stopped.confirmed.at(-1), pull.isQueued]).toEqual([
    'Stopped',
    'leave the merge queue',
    false,
  ]);

  expect((await replayx.run('approve', (await merge()).id)).stdout).toContain('It waits in the merge queue');
  github.afterMerge = (merged) => github.check(merged, 'success');
  github.dequeue(pull, 'merged');
  expect(await resume(context())).toMatchObject([{ state: 'done', action: { method: 'merge' } }]);
  const [join, leave] = ['enqueuePullRequest', 'dequeuePullRequest'];
  expect(github.writes).toEqual([...PULL_WRITES, join, join, leave, join]);
});

test('what a queue merges behind another change is not called the judged tree, even when it was stopped too late', async () => {
  const { github, head, pull, merge, context, look } = await deliveredWorld();
  github.check(head, 'success');
  github.rules.queue = 'SQUASH';
  const { id } = await approve(context(), 'grace', (await merge()).id);
  pushAsOther(github, 'main', { 'ahead.txt': '' });
  github.dequeue(pull, 'merged');
  expect(await decline(context(), 'ada', id)).toMatchObject({
    state: 'failed',
    confirmed: ['join the merge queue', 'merge'],
    stop: { cause: expect.stringContaining('does not hold the judged tree') },
  });
  expect(await look()).toMatchObject({ pull: { mergedAsProven: false }, offers: [] });
});

test.skipIf(!has('ssh-keygen', 'command -v ssh-keygen'))(
  "a branch that requires signatures gets the judged tree, signed with the operator's key",
  async () => {
    const { github, repo, ask, deliver, context, replayx } = await world();
    for (const isClassic of [true, false]) {
      Object.assign(github.rules, { isClassic, signatures: true });
      await expect(ask()).rejects.toThrow('main takes only signed commits');
    }
    const keys = scratch();
    const key = path.join(keys, 'key');
    git(repo, 'config', 'gpg.format', 'ssh');
    git(repo, 'config', 'user.signingKey', key);
    await expect(ask()).rejects.toThrow('git could not sign the commit');
    // Signatures of this kind differ each time.
    execFileSync('ssh-keygen', ['-q', '-t', 'ecdsa', '-N', '', '-f', key]);
    expect((await replayx.json('deliver', 'last')).id).toBe((await ask()).id);
    expect(await deliver()).toMatchObject({ state: 'failed', stop: { cause: expect.stringContaining('unknown_key') } });
    expect(github.writes).toEqual([PUSH]);

    write(keys, { signers: `* ${fs.readFileSync(`${key}.pub`, 'utf8')}` });
    github.signers = path.join(keys, 'signers');
    const { action, confirmed } = await deliver();
    expect(confirmed).toEqual(['push', 'verified signature', 'commit status', 'pull request']);
    github.check(action.commit, 'success');
    github.afterMerge = (merged) => github.check(merged, 'success');
    await expect(ask({ kind: 'merge', method: 'rebase' })).rejects.toThrow('Use squash or merge');
    expect(await deliver({ kind: 'merge' })).toMatchObject({ state: 'done' });
    expect(github.git('rev-parse', 'main^{tree}')).toBe(git(repo, 'rev-parse', 'fix^{tree}').trim());

    const { api } = await remoteOf(context(), repo);
    const answer = (message) => ({
      request: 'GET /rules/branches/{branch}',
      moment: 'before',
      answer: [403, { message }],
    });
    github.faults.push(answer('Upgrade to GitHub Pro or make this repository public'), answer('Not accessible'));
    expect(await api.branches.rules('main')).toMatchObject({ requiresSignatures: false });
    await expect(api.branches.rules('main')).rejects.toThrow('Not accessible');
  },
);
