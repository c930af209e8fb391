import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { FIX, NO_FIX, SHOP } from '../support/cli.ts';
import { REPOSITORY } from '../support/github-routes.ts';
import { loopbackGitHub } from '../support/loopback-github.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { commit, git, repository, ROOT, scratch, write } from '../support/repository.ts';

const text = fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8');
const action = parse(text);

test.skipIf(!has('actionlint', 'actionlint -version'))(
  "actionlint passes the action, its steps and the manual's workflow",
  () => {
    const [, example] = /```yaml\n([^]*?)```/.exec(fs.readFileSync(path.join(ROOT, 'Docs/GITHUB.md'), 'utf8'))!;
    const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
    // actionlint reads only the metadata of an action, so its steps are also given as a workflow's.
    const steps = {
      on: { workflow_call: { inputs } },
      jobs: { prove: { 'runs-on': 'ubuntu-latest', steps: action.runs.steps } },
    };
    const repo = repository({
      'action.yml': text,
      '.github/workflows/example.yml': example.replace('OWNER/replayx@COMMIT', './'),
      '.github/workflows/steps.yml': stringify(steps),
    });
    expect(spawnSync('actionlint', { cwd: repo, encoding: 'utf8' })).toMatchObject({
      stdout: '',
      stderr: '',
      status: 0,
    });
  },
);

/** Runs the action's own scripts as a runner would, on a checkout of the pull request's head. */
function job(changes, event = 'pull_request', inputs = {}) {
  const { 'repro.js': _, ...files } = SHOP;
  const repo = repository({
    ...files,
    'replayx.yaml':
      'commands:\n  suite: node --test\nbudgets: { scenarios: 600, runs: 2 }\nenv: [DEPLOY_KEY, CARGO_REGISTRY_TOKEN]\n',
  });
  const base = git(repo, 'rev-parse', 'HEAD').trim();
  git(repo, 'switch', '--quiet', '--detach');
  const temp = scratch();
  write(temp, { output: '', summary: '' });
  const read = (name) => fs.readFileSync(path.join(temp, name), 'utf8');
  const outputs = () =>
    Object.fromEntries(
      read('output')
        .split('\n')
        .map((line) => line.split('=')),
    );
  const pull = { 'base.sha': base, 'head.sha': commit(repo, changes), title: `--no-sandbox $(touch ${temp}/ran) "` };
  const valueOf = (name) =>
    pull[name.replace('github.event.pull_request.', '')] ??
    inputs[name.replace('inputs.', '')] ??
    action.inputs[name.replace('inputs.', '')]?.default ??
    outputs()[name.split('.').at(-1)];
  const runner = {
    PATH: process.env.PATH,
    HOME: temp,
    DEPLOY_KEY: 'a secret of the job',
    CARGO_REGISTRY_TOKEN: 'another',
    RUSTUP_TOOLCHAIN: 'nightly',
    RUSTFLAGS: '-D warnings',
    LD_LIBRARY_PATH: '/opt/hostedtoolcache/lib',
    RUNNER_TEMP: temp,
    GITHUB_EVENT_NAME: event,
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: '77',
    GITHUB_OUTPUT: path.join(temp, 'output'),
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
  };
  let log = '';
  const failed = ['event', 'base', 'prove', 'verdict'].find((id) => {
    const step = action.runs.steps.find((each) => each.id === id);
    const own = Object.entries<string>(step.env ?? {}).map(([name, value]) => [name, valueOf(value.slice(4, -3))]);
    const env = { ...runner, ...Object.fromEntries(own) };
    const { status, output } = spawnSync('bash', ['-e', '-o', 'pipefail', '-c', step.run], { cwd: repo, env });
    log += output.join('');
    return status !== 0;
  });
  expect(fs.existsSync(path.join(temp, 'ran'))).toBe(false);
  return { failed, log, ...outputs(), summary: read('summary') };
}

const TEN = {
  'ten.test.js': `const assert = require('node:assert');
require('node:test').test('ten', () => {
  const { DEPLOY_KEY, CARGO_REGISTRY_TOKEN, RUSTUP_TOOLCHAIN, RUSTFLAGS, LD_LIBRARY_PATH } = process.env;
  assert.equal(DEPLOY_KEY ?? CARGO_REGISTRY_TOKEN, undefined);
  assert.equal([RUSTUP_TOOLCHAIN, RUSTFLAGS, LD_LIBRARY_PATH].join(), 'nightly,-D warnings,/opt/hostedtoolcache/lib');
  assert.equal(require('./price.js').price(10), 90);
});
`,
};

test.skipIf(!hasSandbox())(
  "a pull request's new test is its repro, and sees the job's toolchains but none of its secrets",
  () => {
    const result = job({ ...FIX, ...TEN });
    expect(result).toMatchObject({
      failed: undefined,
      verdict: 'passed',
      reach: 'own-test',
      summary: expect.stringMatching(/^## ReplayX: passed\n[^]*<details><summary>What was checked/),
      kind: 'fix',
      differences: '0',
    });
    expect(fs.readdirSync(result.replay)).toEqual(['bundle', 'replay.html']);
  },
);

test.skipIf(!hasSandbox())('a pull request that only passed fails a job that requires proven', () => {
  const result = job({ ...FIX, ...TEN }, 'pull_request', {
    require: 'proven',
    'accept-check': ' price.test.js\n\nten.test.js',
  });
  const request = JSON.parse(fs.readFileSync(path.join(result.replay, 'bundle/request.json'), 'utf8'));
  expect(request.acceptedChecks).toEqual(['price.test.js', 'ten.test.js']);
  expect(result).toMatchObject({ failed: 'verdict', verdict: 'passed' });
  expect(result.summary).toContain('The requirement is not met');
});

test.skipIf(!hasSandbox()).for([
  ['proven', 90, undefined],
  ['rejected', 80, 'verdict'],
])('hidden tests make a pull request %s, and its author cannot read them', ([verdict, price, failed]) => {
  const hidden = scratch();
  write(hidden, { 'more.js': `require('node:assert').equal(require('./price.js').price(10), ${price});\n// Zebra\n` });
  const result = job({ ...FIX, ...TEN }, 'pull_request', { hidden, require: 'proven' });
  expect(result).toMatchObject({ failed, verdict });
  expect(fs.readdirSync(result.replay)).toEqual(['replay.html']);
  const page = fs.readFileSync(path.join(result.replay, 'replay.html'), 'utf8');
  expect([result.log, result.summary, page].map((each) => each.includes('Zebra'))).toEqual([false, false, false]);
});

test.each([
  ['proven', 'false', 'true', 0],
  ['inconclusive', 'false', '', 1],
  ['inconclusive', 'true', '', 0],
  ['inconclusive', 'true', 'false', 1],
  ['rejected', 'true', '', 1],
])('%s, with allow-inconclusive %s and the requirement met "%s", exits %i', (outcome, allow, met, status) => {
  const { run } = action.runs.steps.find(({ id }) => id === 'verdict');
  const env = { PATH: process.env.PATH, OUTCOME: outcome, ALLOW_INCONCLUSIVE: allow, REQUIREMENT_MET: met };
  expect(spawnSync('bash', ['-e', '-c', run], { env }).status).toBe(status);
});

test.skipIf(!hasSandbox())('a pull request cannot choose the commands that judge it', () => {
  const own = { 'replayx.yaml': 'commands:\n  failing: grep -q "1 +" price.js\n  suite: "true"\n' };
  const result = job({ ...NO_FIX, ...TEN, ...own });
  expect(result).toMatchObject({ failed: 'verdict', verdict: 'rejected' });
  const request = JSON.parse(fs.readFileSync(path.join(result.replay, 'bundle/request.json'), 'utf8'));
  expect(request).toMatchObject({ settings: { commands: { suite: 'node --test' } }, noSandbox: false });
});

test.skipIf(!hasSandbox())('a refactor that changes behaviour fails the job, and its comment offers the test', () => {
  const result = job(FIX, 'pull_request', { kind: 'refactor', failing: 'node repro.js' });
  expect(result).toMatchObject({ failed: 'verdict', verdict: 'rejected', kind: 'refactor', differences: '1' });
  expect(result.summary).toMatch(/```js\nprice\(10\)\n```\n\n<table>.*<pre>100<.*<pre>90</);
  expect(result.summary).toContain('gh run download 77 --name replayx-replay-tests');
  expect(result.summary).not.toMatch(/\b(bug|repro)\b/i);
  const [saved] = fs.readdirSync(result.tests);
  expect(fs.readFileSync(path.join(result.tests, saved), 'utf8')).toContain('price(10), 100');
});

test.skipIf(!hasSandbox())('a pull request that changes only documents passes', () => {
  expect(job({ 'README.md': 'A shop.\n' })).toMatchObject({ failed: undefined, verdict: 'passed', differences: '0' });
});

test("a later job replaces its own comment and nobody else's, and a token that may not write only warns", async () => {
  const github = await loopbackGitHub(repository(SHOP), scratch());
  onTestFinished(github.close);
  const [pull, dir] = [github.addIssue({ title: 'A change', body: '' }), scratch()];
  const mark = '<!-- replayx action replay -->';
  const post = async (comment) => {
    write(dir, { 'comment.md': comment });
    const given = {
      GITHUB_REPOSITORY: REPOSITORY,
      PULL: `${pull.number}`,
      ARTIFACT: 'replay',
      COMMENT: `${dir}/comment.md`,
    };
    const { run } = action.runs.steps.find(({ id }) => id === 'comment');
    const env = { PATH: process.env.PATH, ...github.env, ...given };
    return (await execa('bash', ['-ec', run], { cwd: ROOT, env, extendEnv: false })).stdout;
  };
  github.comment(pull, 'reader', `${mark}\nMine`);
  await post('First');
  github.comments[1].user.login = 'github-actions[bot]';
  await post('Second');
  github.locked = true;
  expect(await post('Third')).toMatch(/^::warning::.*pull-requests: write.*$/);
  expect(github.comments.map(({ body }) => body)).toEqual([`${mark}\nMine`, `${mark}\nSecond`]);
});

test('an event that carries secrets is refused before anything is checked out', () => {
  expect(job(FIX, 'pull_request_target').failed).toBe('event');
  expect(action.runs.steps[0].id).toBe('event');
});

test("AppArmor's restriction is lifted on a runner that is thrown away, and on no other", () => {
  const dir = scratch();
  fs.writeFileSync(path.join(dir, 'sudo'), '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
  const { run } = action.runs.steps.find(({ id }) => id === 'sandbox');
  const asRoot = (RUNNER_ENVIRONMENT) =>
    spawnSync('/bin/bash', ['-ec', run], { env: { PATH: dir, RUNNER_ENVIRONMENT }, encoding: 'utf8' }).stdout;
  expect(asRoot('github-hosted')).toMatch(/install .*bubblewrap\nsysctl .*apparmor_restrict_unprivileged_userns=0/);
  expect(asRoot('self-hosted')).toBe('');
});
