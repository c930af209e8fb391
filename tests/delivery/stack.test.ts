import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OperatorError } from '../../orchestrator/contracts/errors.ts';
import { approve, decline, openApprovals, resume } from '../../orchestrator/delivery/approvals.ts';
import { remoteOf } from '../../orchestrator/delivery/context.ts';
import { readDelivery } from '../../orchestrator/delivery/offers.ts';
import { landingOf } from '../../orchestrator/delivery/stack/lower.ts';
import { trackedBaseOf, trackedTargetOf } from '../../orchestrator/delivery/stack/tracked.ts';
import { connectForge } from '../../orchestrator/delivery/forges/index.ts';
import { chores } from '../../orchestrator/delivery/sweep.ts';
import { mention, OPERATOR, press } from '../slack/loopback-slack.ts';
import { joined, openSlack } from '../slack/support.ts';
import { patchFile, SHOP } from '../support/cli.ts';
import { PUSH } from '../support/loopback-github.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { eventually } from '../support/server.ts';
import { gitHubFor, pushAsOther, SETTINGS, world } from './support.ts';

const [STATUS, EDIT] = ['POST /statuses/{sha}', 'PATCH /pulls/{pull_number}'];
const TAX = { 'tax.js': "exports.tax = (count) => require('./price.js').price(count) / 5;\n" };
const TAX_REPRO = `let tax = () => 0;
try { ({ tax } = require('./tax.js')); } catch {}
require('node:assert').equal(tax(10), 18);
`;

type World = Awaited<ReturnType<typeof world>>;

/** Proves a fix on the branch of the run `lower`, and opens its pull request there. */
async function stackOn({ repo, github, replayx, ask, context }: World, lower: string) {
  git(repo, 'switch', '--quiet', '--detach', github.git('rev-parse', `replayx/${lower}`));
  write(repo, { 'tax-repro.js': TAX_REPRO });
  const flags = ['--failing', 'node tax-repro.js', '--engine', 'embedded', '--no-sandbox'];
  const { runId, stop } = await replayx.json('prove', '--patch', patchFile(repo, TAX), ...flags);
  expect(stop).toBeNull();
  await approve(context(), 'grace', (await ask({ onto: lower }, runId)).id);
  return runId as string;
}

/** One of a server's rounds. */
async function round({ context, repo }: World) {
  for (const chore of chores(context(), [repo], { seenIssues: new Set(), touched: new Set() })) await chore();
  return openApprovals(context().ledger);
}

test('a stack of two goes through the merge of the lower one, and what merges is the judged tree', async () => {
  const given = await world();
  const { repo, github, replayx, context, runId, ask, deliver } = given;
  await deliver();
  const upperRun = await stackOn(given, runId);
  const [lower, upper] = github.pulls();
  const [before, checkout] = [github.git('rev-parse', upper.head), git(repo, 'for-each-ref')];
  await expect(ask({ kind: 'merge' }, upperRun)).rejects.toThrow('Merge that first');
  await expect(ask({ kind: 'restack' })).rejects.toThrow('nothing to update');

  github.afterMerge = (merged) => github.check(merged, 'success');
  github.check(github.git('rev-parse', lower.head), 'success');
  const merged = await replayx.run('approve', (await ask({ kind: 'merge', method: 'squash' })).id);
  expect(merged.stdout).toContain(`Next: replayx restack ${runId}`);
  await expect(ask({ kind: 'merge' }, upperRun)).rejects.toThrow('stacked on #1, which is merged');
  expect(await readDelivery(context(), upperRun)).toMatchObject({ offers: ['restack', 'refresh'] });

  github.writes.length = 0;
  const { stdout } = await replayx.run('restack', runId);
  expect(stdout).toMatch(/### Gates[^]*Update #2 of a stack[^]*Base: main at \w+, in place of replayx.*forced over/);
  const { id, runId: again } = await ask({ kind: 'restack' }, upperRun);
  expect([stdout.includes(`replayx approve ${id}`), github.writes]).toEqual([true, []]);

  github.faults.push({ request: PUSH, moment: 'after', answer: 'lost', run: () => (github.locked = true) });
  expect(await approve(context(), 'grace', id)).toMatchObject({ state: 'approved', unconfirmed: '#2 push' });
  github.locked = false;
  expect(await resume(context())).toMatchObject([{ state: 'done' }]);
  expect(github.writes).toEqual([EDIT, PUSH, STATUS, EDIT]);
  expect(upper).toMatchObject({ base: 'main', body: expect.stringContaining(again!) });
  expect(github.git('log', '--format=%P', `main..${upper.head}`)).toBe(github.git('rev-parse', 'main'));
  expect(github.git('diff', '--name-only', before, upper.head)).toBe('');
  expect(await readDelivery(context(), upperRun)).toMatchObject({ replacedBy: again });

  github.check(github.git('rev-parse', upper.head), 'success');
  const last = await approve(context(), 'grace', (await ask({ kind: 'merge' }, again!)).id);
  expect(last).toMatchObject({ state: 'done', action: { tree: github.git('rev-parse', 'main^{tree}') } });
  expect([git(repo, 'for-each-ref'), await round(given)]).toEqual([checkout, []]);
});

test("two pull requests follow a person's below them, and stop where they cannot", async () => {
  const given = await world();
  const { github, replayx, context, runId, ask, deliver } = given;
  const tip = (branch) => github.git('rev-parse', branch);
  github.git('branch', 'topic', 'main');
  const lowest = github.addIssue({ title: 'Topic', head: 'topic', base: 'main' });
  await deliver({ baseBranch: 'topic' });
  const topRun = await stackOn(given, runId);
  const [, middle, top] = github.pulls();
  const [middleHead, topHead] = [tip(middle.head), tip(top.head)];
  const forcePush = (files) => (github.git('branch', '--force', 'topic', 'main'), pushAsOther(github, 'topic', files));
  const restack = () => ask({ kind: 'restack' });
  github.writes.length = 0;

  github.touch(lowest).state = 'closed';
  lowest.closed_at = new Date().toISOString();
  await expect(restack()).rejects.toThrow(
    '#2 is left as it is. It was stacked on #1, which was closed without a merge',
  );
  await expect(ask({ kind: 'merge' })).rejects.toThrow('Reopen #1');
  github.touch(lowest).state = 'open';

  forcePush({ 'price.js': 'exports.price = () => 0;\n' });
  expect(await round(given)).toEqual([]);
  expect((await readDelivery(context(), runId)).withheld?.cause).toContain('The patch conflicts there (price.js)');

  forcePush({ 'price.test.js': "require('node:assert').equal(require('./price.js').price(10), 100);\n" });
  const file = () => {
    throw new OperatorError('The queue is full.', 'Wait.');
  };
  await expect(round({ ...given, context: () => ({ ...context(), file }) })).rejects.toThrow('The queue is full');
  await round(given);
  expect((await readDelivery(context(), runId)).judgedAgainIn).not.toBeNull();
  const broken = await replayx.json('restack', topRun);
  expect(broken.error.cause).toMatch(/^#2 is left as it is\. Judged again on topic at \w+, its run ended rejected/);
  expect([openApprovals(context().ledger), github.writes]).toEqual([[], []]);

  const base = forcePush({ 'notes.txt': 'a' });
  const first = await replayx.json('restack', topRun);
  const [lower, upper] = first.action.updates.map(({ action }) => action);
  expect([lower.baseCommit, upper.baseCommit]).toEqual([base, lower.commit]);
  expect(await round(given)).toMatchObject([{ id: first.id }]);
  await decline(context(), 'grace', first.id);
  expect(await round(given)).toEqual([]);

  // What was declined says nothing of where the pull request belongs once the lower one is merged.
  const { closed_at } = lowest;
  Object.assign(github.touch(lowest), { state: 'closed', merged_at: closed_at, merge_commit_sha: base });
  await expect(ask({ kind: 'merge' })).rejects.toThrow('stacked on #1, which is merged');
  Object.assign(github.touch(lowest), { state: 'open', merged_at: null, merge_commit_sha: null });

  // Someone pushes before the approval is given.
  const second = await restack();
  pushAsOther(github, top.head, { 'theirs.txt': 'a' });
  await expect(approve(context(), 'grace', second.id)).rejects.toThrow(`Someone else changed the branch ${top.head}`);
  expect((await restack()).action).toMatchObject({
    updates: [{ number: 2 }],
    left: [{ number: 3, stop: { cause: expect.stringContaining('Someone else has pushed') } }],
  });
  expect(github.writes).toEqual([]);

  github.git('branch', '--force', top.head, topHead);
  await restack();
  const [third, ...others] = await round(given);
  expect([await approve(context(), 'grace', third.id), others]).toMatchObject([{ state: 'done' }, []]);
  expect(github.writes).toEqual([PUSH, STATUS, EDIT, PUSH, STATUS, EDIT]);
  // New commits below need no forced push.
  expect(github.git('show', '-s', '--format=%T %P', middle.head, top.head).split('\n')).toEqual([
    `${lower.tree} ${middleHead} ${base}`,
    `${upper.tree} ${topHead} ${lower.commit}`,
  ]);

  // The lower one is rewritten, and someone pushes after every check of the approval.
  forcePush({ 'notes.txt': 'b' });
  const fourth = await replayx.json('restack', topRun);
  expect(fourth.action.updates).toMatchObject([{ isForced: true }, { isForced: true }]);
  const raced = context();
  const append = raced.ledger.append.bind(raced.ledger);
  let theirs;
  raced.ledger.append = (line) => {
    if (line.type === 'step' && line.stage === 'intended')
      theirs ??= pushAsOther(github, middle.head, { 'x.txt': 'x' });
    append(line);
  };
  expect(await approve(raced, 'grace', fourth.id)).toMatchObject({
    state: 'failed',
    confirmed: [],
    stop: { cause: expect.stringContaining('stale info') },
  });
  expect([tip(middle.head), tip(top.head)]).toEqual([theirs, upper.commit]);
});

/** A program of that name, which prints `list` in git-spice's documented form. It is not git-spice. */
function standIn(folder: string, name: string, version: string, list: object[]) {
  const lines = list.map((branch) => JSON.stringify(branch)).join('\n');
  const script = `#!/bin/sh
case "$* $GITHUB_TOKEN" in
'--version ') echo '${version}';;
'log short --all --json --no-prompt ') echo '${lines}';;
*) exit 1;;
esac
`;
  fs.writeFileSync(path.join(folder, name), script, { mode: 0o755 });
}

test("git-spice says where a fix belongs, and a branch that lives on is no stack's", async () => {
  const repo = repository({});
  const start = git(repo, 'rev-parse', 'HEAD').trim();
  const [one, two, three] = ['one', 'two', 'three'].map((name) => {
    git(repo, 'switch', '--quiet', '-c', name);
    return commit(repo, { [name]: name });
  });
  const github = await gitHubFor(repo);
  github.git('branch', '--move', 'two', 'ada/two');
  const first = github.addIssue({ title: 'One', head: 'one', base: 'main' });
  const second = github.addIssue({ title: 'Two', head: 'ada/two', base: 'one' });
  const remote = await remoteOf({ forge: connectForge(github.env) }, repo);
  const change = ({ number, html_url }) => ({ id: `#${number}`, url: html_url });
  const list = [
    { name: 'three', current: true, down: { name: 'two', needsRestack: true } },
    { name: 'main', ups: [{ name: 'one' }] },
    { name: 'one', down: { name: 'main' }, change: change(first), push: { ahead: 0, behind: 0 } },
    { name: 'two', down: { name: 'one' }, change: change(second) },
    { name: 'replayx/fix', down: { name: 'one' } },
  ];
  const programs = scratch();
  vi.stubEnv('PATH', `${programs}:${process.env.PATH}`).stubEnv('GITHUB_TOKEN', github.env.GITHUB_TOKEN);
  onTestFinished(() => void vi.unstubAllEnvs());
  // It hides a git-spice that this machine may have.
  standIn(programs, 'git-spice', '', []);
  standIn(programs, 'gs', '10.02.1', list);

  expect(await trackedTargetOf(remote, two)).toBeNull();
  git(repo, 'update-ref', 'refs/spice/data', start);
  expect(await trackedTargetOf(remote, start)).toBeNull();
  await expect(trackedTargetOf(remote, two)).rejects.toThrow('git-spice, which is not installed');
  standIn(programs, 'gs', 'git-spice 0.18.0', list);
  expect(await Promise.all([one, two, three].map((base) => trackedTargetOf(remote, base)))).toEqual([
    'one',
    'ada/two',
    'ada/two',
  ]);
  git(repo, 'branch', 'replayx/fix', one);
  expect(await Promise.all(['replayx/fix', 'replayx/other'].map((name) => trackedBaseOf(remote, name)))).toEqual([
    'one',
    null,
  ]);

  const since = Date.now() - 1000;
  github.land(second, 'merge', 'Two');
  github.land(first, 'squash', 'One');
  expect(await trackedTargetOf(remote, three)).toBe('main');
  expect(await landingOf(remote, 'ada/two', since, 'run')).toBe('main');
  expect(await landingOf(remote, 'one', Date.now() + 1000, 'run')).toBe('one');
  pushAsOther(github, 'one', { later: 'later' });
  expect(await landingOf(remote, 'ada/two', since, 'run')).toBe('one');

  standIn(programs, 'git-spice', 'git-spice 0.31.2', [
    { ...list[3], change: { id: '#1', url: 'https://x.invalid/1' } },
  ]);
  await expect(trackedTargetOf(remote, two)).rejects.toThrow('which is not in acme/shop');
  standIn(programs, 'git-spice', 'git-spice 0.31.2', [{ branch: 'two' }]);
  await expect(trackedTargetOf(remote, two)).rejects.toThrow('not in its documented form');
});

test('a server notices that a person merged the lower one, and its update is approved in Slack', async () => {
  const [repo, slack] = [repository({ ...SHOP, ...SETTINGS }), await openSlack()];
  git(repo, 'switch', '--quiet', '-c', 'topic');
  git(repo, 'update-ref', 'refs/spice/data', commit(repo, { 'notes.txt': 'a' }));
  const [github, programs] = [await gitHubFor(repo), scratch()];
  const lower = github.addIssue({ title: 'Topic', head: 'topic', base: 'main' });
  const topic = { name: 'topic', down: { name: 'main' }, change: { id: '#1', url: lower.html_url } };
  standIn(programs, 'git-spice', 'git-spice 0.31.2', [{ name: 'main' }, topic]);
  const env = { ...github.env, GITHUB_POLL_SECONDS: '1', PATH: `${programs}:${process.env.PATH}` };
  const running = await joined(slack, { repo, env });
  const event = await running.deliver(mention('Ten items cost too much'));
  async function pressFirst(pattern: RegExp) {
    const reply = await running.reply(event, pattern);
    await running.deliver({ ...press(OPERATOR, reply), actions: reply.blocks.at(-1).elements.slice(0, 1) });
  }
  await pressFirst(/^Passed/);
  await pressFirst(/^Waits for approval: Open a pull request/);
  await running.reply(event, /^Done: Open a pull request/);
  const upper = github.pulls()[1];
  expect(upper.base).toBe('topic');

  const merged = github.land(lower, 'merge', 'Topic');
  github.deleteBranch(lower);
  github.writes.length = 0;
  await pressFirst(/^Waits for approval: Update #2 of a stack/);
  const done = await running.reply(event, /^Done: Update #2 of a stack/);
  expect([github.writes, github.git('rev-parse', `${upper.head}^2`)]).toEqual([[PUSH, STATUS, EDIT], merged]);
  github.check(github.git('rev-parse', upper.head), 'success');
  await eventually(() => JSON.stringify(done.blocks)).toContain('Prepare the merge');
});
