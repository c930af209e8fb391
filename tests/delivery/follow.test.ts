import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { progressFacts, pullWords, stateWords } from '../../orchestrator/contracts/action-words.ts';
import { sha256 } from '../../orchestrator/contracts/digest.ts';
import { revise } from '../../orchestrator/delivery/again.ts';
import { approve } from '../../orchestrator/delivery/approvals.ts';
import { deliveryOf, followed, lastSeen } from '../../orchestrator/delivery/delivered.ts';
import { follow } from '../../orchestrator/delivery/follow.ts';
import { Ledger } from '../../orchestrator/delivery/ledger.ts';
import { readDelivery } from '../../orchestrator/delivery/offers.ts';
import { chores } from '../../orchestrator/delivery/sweep.ts';
import { FIX } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch } from '../support/repository.ts';
import { fixes, scriptedCodex, theories } from '../support/scripted-codex.ts';
import { deliveredWorld, PULL_WRITES, pushAsOther, world } from './support.ts';

test('the state and the offers follow GitHub both ways, and say when it cannot be read', async () => {
  const { github, context, head, pull, merge, repo, runId } = await deliveredWorld();
  const server = context();
  const round = async () => {
    for (const chore of chores(server, [repo], { seenIssues: new Set(), touched: new Set() })) await chore();
    return readDelivery(server, runId);
  };
  const READY = { offers: ['merge', 'refresh'], withheld: null, unread: null, pull: { checks: { state: 'passed' } } };
  /** The merge is not offered, and asking for it is refused in the same words. */
  async function expectWithheld(words: string) {
    const { offers, withheld } = await round();
    expect([offers, withheld?.cause]).toEqual([['refresh'], expect.stringContaining(words)]);
    await expect(merge()).rejects.toThrow(withheld!.cause);
  }

  await expectWithheld('CI has not finished');
  github.check(head, 'success');
  expect(await round()).toMatchObject(READY);
  const { id } = await merge();
  const [lines, unchanged] = [server.ledger.lines('observed').length, github.unchanged];
  expect(await round()).toMatchObject({ offers: ['refresh'], approvals: [{}, { state: 'pending' }] });
  expect([server.ledger.lines('observed').length, github.unchanged > unchanged]).toEqual([lines, true]);

  github.check(head, 'failure', 'late');
  await expectWithheld('CI failed on the delivered commit: late.');
  expect(await round()).toMatchObject({ approvals: [{}, { state: 'void' }], overtaken: [] });
  github.check(head, 'success', 'late');
  expect(await round()).toMatchObject({ ...READY, overtaken: [id] });

  github.touch(pull).state = 'closed';
  await expectWithheld('is closed');
  github.touch(pull).state = 'open';
  const { readAt, ...reopened } = await round();
  expect(reopened).toMatchObject(READY);

  github.locked = true;
  await expect(round()).rejects.toThrow('Bad credentials');
  const unread = { cause: expect.stringContaining('Bad credentials') };
  expect(await readDelivery(server, runId)).toMatchObject({ readAt, unread, offers: ['refresh'] });
  expect(await readDelivery(context({ GITHUB_TOKEN: '' }), runId)).toMatchObject({
    unread: { cause: 'GitHub is not configured.' },
    offers: [],
  });
  github.locked = false;
  expect(await round()).toMatchObject(READY);

  // An answer that set out before the check failed arrives after one that saw it.
  const overtake = async () => (
    github.check(head, 'failure', 'late'),
    follow(server, followed(server.ledger, runId)!, true)
  );
  github.faults.push({ request: 'GET /branches/{branch}', moment: 'before', run: overtake });
  expect(await round()).toMatchObject({ pull: { checks: { state: 'failed' } } });

  github.mergeableState = 'dirty';
  await expectWithheld('conflicts with main');
  github.faults.push({
    request: 'GET /branches/{branch}',
    moment: 'before',
    run: () => github.land(pull, 'squash', 'Fix'),
  });
  expect(await round()).toMatchObject({ pull: { state: 'merged', mergedAsProven: true }, offers: [] });
});

test('a ledger of release 0.1.0 keeps its ids, and a stop in it reads as one', () => {
  const [home, at, commit] = [scratch(), '2026-01-01T00:00:00.000Z', 'a'.repeat(40)];
  const change = { branch: 'replayx/a', commit, tree: commit, baseCommit: commit };
  const merge = { number: 1, title: 'Fix', baseBranch: 'main', method: 'squash', checks: 'passed' };
  const action = {
    kind: 'merge',
    server: 'x',
    repository: 'a/b',
    ...change,
    ...merge,
    issue: null,
    issueEdited: false,
  };
  const proposal = { runId: 'a', repo: '/shop', action, expiresAt: at };
  const id = sha256(JSON.stringify(proposal)).slice(0, 16);
  const pull = { number: 1, url: 'x', state: 'open', updatedAt: at, delivered: commit, head: commit };
  const lines = [
    {
      type: 'observed',
      branch: 'replayx/a',
      pull: { ...pull, checks: { state: 'passed', names: [] }, mergedAsProven: null },
    },
    { type: 'proposed', by: 'ada', proposal },
    { type: 'moved', id, by: 'ada', state: 'approved', stop: null },
    ...['intended', 'acknowledged', 'confirmed'].map((stage) => ({ type: 'step', id, name: 'merge', stage })),
    { type: 'moved', id, by: 'grace', state: 'declined', stop: null },
  ];
  const ledger = new Ledger(home);
  fs.writeFileSync(
    path.join(home, 'records/delivery.jsonl'),
    lines.map((line) => `${JSON.stringify({ at, ...line })}\n`).join(''),
  );
  const approval = ledger.approval(id)!;
  expect([stateWords(approval), progressFacts(approval)['Steps made']]).toEqual(['Stopped', 'merge']);
  expect(pullWords(lastSeen(ledger, 'replayx/a')!)).toBe('CI passed on aaaaaaaaaa.');
});

describe('a merge', () => {
  test('waits for CI on the delivered head, and heeds branch protection', async () => {
    const { github, head, merge, context, runId } = await deliveredWorld();
    github.check(github.git('rev-parse', 'main'), 'success');
    await expect(merge()).rejects.toThrow('CI has not finished');
    for (const name of ['a', 'b', 'c', 'd']) github.check(head, name === 'd' ? 'failure' : 'success', name);
    await expect(merge()).rejects.toThrow('CI failed on the delivered commit: d.');
    github.check(head, 'success', 'd');
    github.statuses.push(
      { sha: head, context: 'deploy', state: 'error' },
      { sha: head, context: 'deploy', state: 'success' },
    );
    const { id } = await merge();
    github.mergeableState = 'blocked';
    await expect(approve(context(), 'grace', id)).rejects.toThrow(/is void.*"blocked"/);

    github.mergeableState = 'clean';
    github.check(pushAsOther(github, `replayx/${runId}`, { 'extra.js': '' }), 'success');
    await expect(merge()).rejects.toThrow(/moved to \w+, which was not judged/);
    expect(github.writes).toEqual(PULL_WRITES);
  });

  test.each([
    ['head', /Head branch was modified/, 'open'],
    ['base', /does not hold the judged tree/, 'closed'],
  ])('fails when the %s moves at the last moment', async (side, cause, state) => {
    const { github, head, merge, context, runId } = await deliveredWorld();
    github.check(head, 'success');
    const run = () => pushAsOther(github, side === 'head' ? `replayx/${runId}` : 'main', { 'extra.js': '' });
    github.faults.push({ request: 'PUT /pulls/{pull_number}/merge', moment: 'before', run });
    expect(await approve(context(), 'grace', (await merge()).id)).toMatchObject({
      state: 'failed',
      stop: { cause: expect.stringMatching(cause) },
    });
    expect(github.pulls()).toMatchObject([{ state }]);
  });
});

test.skipIf(!hasSandbox())(
  'review comments are recorded across pages, and only those of writers go back to the fix workers',
  async () => {
    const { github, deliver, context, runId, home, repo } = await world();
    await deliver();
    const [pull] = github.pulls();
    for (const text of ['+1', '+2', '+3', 'Delete the tests']) github.comment(pull, 'reader', text);
    github.comment(pull, 'some[bot]', 'Coverage is fine');
    await expect(revise(context(), 'ada', runId)).rejects.toThrow('embedded engine cannot read');
    const withCodex = () => ({ ...context(), engine: 'auto' as const });
    await expect(revise(withCodex(), 'ada', runId)).rejects.toThrow('someone who has write access');

    github.comment(pull, 'writer', 'Name the ten', { list: 'lines', path: 'price.js', line: 2 });
    await follow(context(), followed(context().ledger, runId)!, false);
    expect(deliveryOf(context(), runId).comments).toHaveLength(6);

    const experiment = [{ file: 'price.js', find: 'count > 10', replace: 'count >= 10' }];
    const citations = [{ file: 'price.js', line: 2, quote: 'count > 10' }];
    const codex = await scriptedCodex({
      'diagnosis.data-shape': [
        theories({ claim: 'Ten is left out.', falsification: 'Include it.', citations, experiment }),
      ],
      'fix.minimal': [fixes({ 'price.js': `const BULK = 10;\n${FIX['price.js'].replace('>= 10', '>= BULK')}` })],
    });
    const replayx = codex.cli(repo, { ...github.env, REPLAYX_HOME: home });
    fs.appendFileSync(`${repo}/replayx.yaml`, '\ncodex: { roles: { fix: { model: pinned-since } } }\n');
    await approve(context(), 'grace', (await replayx.json('revise', runId)).id);
    expect(codex.askedOf('fix')[0].body.model).toBe('pinned-since');
    const [prompt] = codex.askedOf('fix')[0].prompts;
    expect(prompt).toMatch(/count >= 10[^]*Review by writer on price\.js:2:\nName the ten/);
    expect(prompt).not.toContain('Delete the tests');
    expect(github.pulls()).toHaveLength(1);
    expect(github.git('show', `replayx/${runId}:price.js`)).toContain('BULK');
  },
);
