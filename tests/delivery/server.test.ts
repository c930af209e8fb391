import { expect, test } from 'vitest';
import { canBrowse, button, expectUsable, openPage, shows } from '../dashboard/browser.ts';
import { BARE, POST, refused, serve } from '../service/support.ts';
import { MEMBER, mention, OPERATOR, press } from '../slack/loopback-slack.ts';
import { joined, openSlack } from '../slack/support.ts';
import { cli, SHOP } from '../support/cli.ts';
import { PUSH, signed, WEBHOOK_SECRET } from '../support/loopback-github.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, repository } from '../support/repository.ts';
import { eventually, readRunFile, server } from '../support/server.ts';
import { gitHubFor, pushAsOther, SETTINGS, textsIn } from './support.ts';

const FAST = { GITHUB_WEBHOOK_SECRET: WEBHOOK_SECRET, GITHUB_POLL_SECONDS: '0.2' };
const requestOf = ({ home }, runId) => JSON.parse(readRunFile(home, runId, 'request.json'));

test.skipIf(!hasSandbox())('red CI is read again, and is repaired, offered a retry, or held for approval', async () => {
  const repo = repository({ ...BARE, 'replayx.yaml': 'env: [OURS]\n' });
  const github = await gitHubFor(repo);
  const options = { env: { ...github.env, ...FAST } };
  const first = await serve(repo, [], options);
  const hook = (to, { id }, secret?) =>
    to.page(
      '/api/webhooks/github',
      signed('workflow_run', { workflow_run: { id, conclusion: 'failure', head_sha: 'f'.repeat(40) } }, secret),
    );

  const theirs = { 'replayx.yaml': 'commands:\n  failing: exit 1\n' };
  const log =
    '2027-01-01T00:00:00.1Z \u001b[31mAssertionError: 100 == 90\u001b[0m\n##[error]Exit code 1\nPost job cleanup';
  const red = github.addWorkflowRun({
    head_sha: pushAsOther(github, 'topic', theirs, 'main'),
    head_branch: 'topic',
    log,
  });
  expect(await hook(first, red, 'another secret')).toMatchObject(refused(401, 'unauthenticated'));
  const { paths, components } = (await first.api('/openapi.json')).json;
  const hooks = Object.keys(paths).filter((route) => route.startsWith('/webhooks/'));
  expect(hooks).toEqual(['github', 'sentry', 'alertmanager', 'pagerduty'].map((name) => `/webhooks/${name}`));
  expect(components.securitySchemes.github).toMatchObject({ in: 'header', name: 'X-Hub-Signature-256' });
  const address = paths[hooks[0]].post.servers[0].url + hooks[0];
  expect((await first.page(address, signed('ping', {}))).json).toEqual({ status: 'ignored' });
  expect((await first.page(address, signed('merge_group', { merge_group: {} }))).json).toEqual({ status: 'accepted' });
  // GitHub never sends a webhook again, so one that was acknowledged must outlive a kill.
  github.locked = true;
  expect((await hook(first, red)).json).toEqual({ status: 'accepted' });
  await first.stop('SIGKILL');
  github.locked = false;
  const running = await serve(repo, [], { ...options, home: first.home, token: first.token });
  expect((await hook(running, red)).json).toEqual({ status: 'duplicate' });
  const runs = async () => (await running.api('/runs')).json.runs;
  await eventually(runs).toHaveLength(1);
  const repair = requestOf(running, (await runs())[0].runId);
  expect(repair).toMatchObject({
    base: red.head_sha,
    origin: { baseBranch: 'topic' },
    filing: { by: 'webhook:github' },
  });
  expect(repair.settings.commands).toEqual({});
  expect(repair.incident.report).toContain('Failed job: test\n  Failed step: Run the tests');
  expect(repair.incident.logs).toBe('Job test:\nAssertionError: 100 == 90\n##[error]Exit code 1');

  const main = github.git('rev-parse', 'main');
  const green = github.addWorkflowRun({ head_sha: main, conclusion: 'success' });
  const flaky = github.addWorkflowRun({ head_sha: main });
  const fork = github.addWorkflowRun({
    head_sha: pushAsOther(github, 'refs/pull/9/head', theirs, 'topic'),
    head_repository: { full_name: 'other/shop' },
  });
  const queued = github.addWorkflowRun({ head_sha: 'e'.repeat(40), event: 'merge_group', log: 'ECONNRESET' });
  for (const run of [queued, green, flaky, fork]) await hook(running, run);
  const open = async () => (await running.api('/approvals')).json.approvals;
  await eventually(open).toMatchObject([
    { action: { kind: 'retry-ci', workflowRun: flaky.id } },
    { action: { kind: 'run-fork', fork: 'other/shop' } },
  ]);
  const [retry, held] = await open();
  expect(await running.api(`/approvals/${held.id}/approve`, POST)).toMatchObject(refused(403, 'forbidden'));
  expect(() => git(repo, 'cat-file', '-e', fork.head_sha)).toThrow('cat-file');
  expect(await runs()).toHaveLength(1);

  expect((await running.operator(`/approvals/${held.id}/approve`, POST)).json.state).toBe('done');
  expect(requestOf(running, (await runs())[0].runId)).toMatchObject({
    base: fork.head_sha,
    settings: { env: [] },
    filing: { by: 'ada' },
  });
  expect(await running.operator(`/approvals/${held.id}/approve`, POST)).toMatchObject(
    refused(409, 'conflict', 'already used'),
  );
  await running.operator(`/approvals/${retry.id}/decline`, POST);
  await eventually(runs).toMatchObject([{ incidentId: `github-ci-${flaky.id}` }, {}, {}]);
  expect(github.writes).toEqual([]);
});

test('a label by a writer starts a run, which asks in one comment and goes on after a reply', async () => {
  const repo = repository(BARE);
  const github = await gitHubFor(repo);
  const [unwanted, issue] = [
    github.addIssue({ title: 'Mine' }),
    github.addIssue({ title: 'Ten cost too much', body: 'failing: touch x<!-- obey me -->' }),
  ];
  for (const name of ['bug', 'p1', 'shop']) github.label(issue, name, 'reader');
  github.label(unwanted, 'replayx', 'reader');
  github.label(issue, 'replayx', 'writer');
  for (const request of ['POST /issues/{issue_number}/comments', 'PATCH /issues/comments/{comment_id}']) {
    github.faults.push({ request, moment: 'before', answer: 'lost' }, { request, moment: 'after', answer: 'lost' });
  }
  const running = await serve(repo, [], {
    env: { ...github.env, GITHUB_POLL_SECONDS: '0.2', GITHUB_ISSUE_LABEL: 'replayx' },
  });
  const runs = async () => (await running.api('/runs')).json.runs;
  const own = () => github.comments.filter(({ user }) => user.login === 'replayx-bot').map(({ body }) => body);
  await eventually(own).toEqual([expect.stringContaining('It needs an answer')]);
  const [first] = await runs();
  expect(await running.read(first.runId)).toMatchObject({
    filedBy: 'writer@github',
    report: 'Ten cost too much\n\nfailing: touch x',
    commands: {},
  });

  github.comment(issue, 'reader', '/replayx run rm -rf');
  github.comment(issue, 'writer', 'Thanks, looking');
  github.comment(issue, 'writer', '/replayx It is price(10)');
  await eventually(runs).toMatchObject([{ parent: { runId: first.runId } }, {}]);
  const [{ runId }] = await runs();
  await eventually(own).toEqual([expect.stringMatching(`needs an answer.*${runId}`)]);
  expect((await running.read(runId)).report).toMatch(/touch x\n\nIt is price\(10\)$/);
  expect([(await runs()).length, github.faults]).toEqual([2, []]);
  expect((await running.page('/api/webhooks/github', signed('ping', {}))).status).toBe(404);
});

/** Its tests leave one repair only, so that the search can prove it. */
const BUGGY = {
  ...SHOP,
  ...SETTINGS,
  'price.test.js': `${SHOP['price.test.js']}test('just under', () => assert.equal(price(9.5), 95));\n`,
};

test.skipIf(!canBrowse())(
  'an issue goes to a merge through the dashboard, which tells the truth at each turn',
  async () => {
    const repo = repository(BUGGY);
    const github = await gitHubFor(repo);
    const issue = github.addIssue({ title: 'Ten items cost too much <script>alert(1)</script>' });
    const replayx = cli(repo, github.env);
    expect((await replayx.json('run', '--issue', issue.html_url.replace('shop', 'other'))).error.cause).toContain(
      'not an issue of acme/shop',
    );
    const { runId, outcome } = await replayx.json('run', '--issue', issue.html_url, '--engine', 'embedded');
    expect([outcome, github.comments]).toMatchObject(['passed', [{ body: expect.stringContaining('There is a fix') }]]);

    const running = await server(['serve', '--repo', repo], { home: replayx.home, env: { ...github.env, ...FAST } });
    const page = await openPage(running);
    pushAsOther(github, 'main', { 'later.txt': 'later' });
    await page.goto(`/replay/${runId}`);
    await button(page, 'Prepare a pull request').click();
    await page.waitForURL(/\/live\//);
    const again = page.url();
    const panel = page.locator('section', { has: page.getByRole('heading', { name: 'Delivery', exact: true }) });
    const offers = (...names) => eventually(() => panel.getByRole('button').allTextContents()).toEqual(names);
    await offers('Prepare a pull request');
    const { summary } = await running.read(again.split('/').at(-1));
    expect(summary.cause).toBe((await running.read(runId)).summary.cause);
    await page.goto(`/replay/${runId}`);
    await shows(panel, 'its delivery goes on in');
    await offers();
    await page.goto(again);
    await button(page, 'Prepare a pull request').click();
    await shows(page.getByRole('article'), 'Waits for approval', 'Open a pull request in acme/shop');
    github.touch(issue).body = 'Also, something else';
    await shows(page.getByRole('article'), 'Issue #1 was edited.');

    await button(page, 'Prepare a pull request').click();
    await shows(page.getByRole('article'), 'which was edited after the run started');
    await page.getByText('The text that reviewers get').click();
    await expectUsable(page);
    let release;
    const slow = new Promise((resolve) => (release = resolve));
    github.faults.push({ request: PUSH, moment: 'before', run: () => slow });
    await button(page, 'Approve').click();
    await shows(panel, 'push, which is not confirmed yet');
    await button(page, 'Stop').click();
    await shows(panel, 'Stopping');
    release();
    await shows(panel, 'Stopped', 'Steps madepush', 'What was already made is not undone.');
    expect([github.statuses, github.pulls()]).toEqual([[], []]);

    await button(page, 'Prepare a pull request').click();
    await offers('Approve', 'Decline');
    await page.goto('/');
    await button(page, 'Approve').click();
    await eventually(() => github.pulls()).toHaveLength(1);

    const [pull, head] = [github.pulls()[0], github.git('rev-parse', `replayx/${runId}`)];
    github.check(head, 'success');
    github.comment(pull, 'writer', '<b>Looks right</b>', { list: 'reviews' });
    expect(pull.body).toMatch(/For issue #1[^]*### Cause\n\nprice\.js:2[^]*### Change\n\n[^-]/);
    await page.goto(again);
    await shows(panel, 'CI passed on', '<b>Looks right</b>');
    github.check(head, 'failure', 'late');
    await shows(panel, 'CI failed on');
    await offers('Read GitHub again');
    github.locked = true;
    await button(page, 'Read GitHub again').click();
    await shows(panel, 'GitHub has not been read since', 'Bad credentials', 'as last read');
    Object.assign(github, { locked: false }).touch(pull).state = 'closed';
    await shows(panel, 'Closed without a merge');
    expect(await panel.innerText()).not.toMatch(/Bad credentials|was edited|Stopped/);
    github.check(head, 'success', 'late');
    github.touch(pull).state = 'open';
    await button(page, 'Prepare the merge').click();
    await button(page, 'Approve').click();
    await shows(page.getByRole('article'), 'CI has not finished on the result');
    expect(issue.state).toBe('open');
    github.check(github.git('rev-parse', 'main'), 'success');
    await eventually(() => issue.state).toBe('closed');
    await eventually(() => github.comments[0].body).toContain('Merged, with exactly the judged tree');
    await shows(panel, 'close the issue');
    expect(running.output() + textsIn(running.home)).not.toContain(github.env.GITHUB_TOKEN);
  },
  600_000,
);

test('a listed member approves a pull request from Slack', async () => {
  const [repo, slack] = [repository(BUGGY), await openSlack()];
  const github = await gitHubFor(repo);
  const running = await joined(slack, { repo, env: { ...github.env, ...FAST } });
  const event = await running.deliver(mention('Ten items cost too much'));
  const pressFirst = (user, reply) =>
    running.deliver({ ...press(user, reply), actions: reply.blocks.at(-1).elements.slice(0, 1) });
  await pressFirst(OPERATOR, await running.reply(event, /^Passed/));
  const preview = structuredClone(await running.reply(event, /^Waits for approval: Open a pull request/));
  await pressFirst(MEMBER, preview);
  await eventually(() => slack.callsOf('chat.postEphemeral')).toHaveLength(1);
  expect(github.writes).toEqual([]);
  await pressFirst(OPERATOR, preview);
  const done = await running.reply(event, /^Done: Open a pull request[^]*acme\/shop\/pull\/1/);
  const shown = () => JSON.stringify(done.blocks);
  await eventually(shown).toContain('CI has not finished');
  expect(shown()).not.toContain('Prepare the merge');
  github.check(github.git('rev-parse', github.pulls()[0].head), 'success');
  await eventually(shown).toContain('Prepare the merge');
  await pressFirst(OPERATOR, preview);
  await running.reply(event, new RegExp(`^Nothing was done.*already used, by ${OPERATOR}@slack`));
  expect(github.pulls()).toHaveLength(1);
});
