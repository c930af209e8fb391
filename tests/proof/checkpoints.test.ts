// Entire's checkpoints, written as each of its versions lays them out.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findCheckpoints } from '../../orchestrator/run/checkpoints/find.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Store } from '../../orchestrator/workspace/store.ts';
import { checkpoint, inFolder, PRIVATE, storeAt, trailer, usage } from '../support/checkpoints.ts';
import { CHECKS, cli, FIX, SHOP } from '../support/cli.ts';
import { commit, git, repository, scratch } from '../support/repository.ts';

const [A, B, C, D, E, F] = ['a', 'b', 'c', 'd', 'e', 'f'].map((letter) => `${letter}0123456789${letter}`);
const ULID = '01K7ZQ4M8XW2V5T9R3N6B1CDHJ';
const BRANCH = 'refs/heads/entire/checkpoints/v1';

/** A repository on `main`, with a branch `work` of commits that have these messages. */
function withCommits(messages: string[], files = {}) {
  const repo = repository(files);
  commit(repo, {}, `Already merged\n\n${trailer('000000000000')}`);
  git(repo, 'switch', '--quiet', '--create', 'work');
  const commits = messages.map((message) => commit(repo, FIX, message));
  git(repo, 'switch', '--quiet', 'main');
  return { repo, commits };
}

async function found(repo, ref = 'work') {
  const project = await openProject(repo);
  const store = new Store(project, scratch());
  return findCheckpoints({ project, store }, project.head, git(repo, 'rev-parse', ref).trim(), ['made-up-known']);
}

test('finds the checkpoints of all judged commits, wherever a version of Entire keeps them', async () => {
  const { repo, commits } = withCommits([
    `One\n\n${trailer(A)}`,
    `Squashed\n\n* Two\n\n${trailer(B)}\n\n    Three\n\n    ${trailer(C)}\n\n${trailer(A)}\nSigned-off-by: Test`,
    `Explain what "${trailer(F)}" means\n\n${trailer('../../secret')}\n${trailer(`${F}0`)}`,
    `Four\n\n${trailer(ULID)}\n${trailer(D)}`,
  ]);
  const helped = { ...usage(1), subagent_tokens: { ...usage(10), subagent_tokens: usage(100) } };
  storeAt(repo, BRANCH, inFolder(A, checkpoint(A, [{ token_usage: helped }, { token_usage: usage(2) }], usage(3))));
  storeAt(repo, 'refs/remotes/fork/entire/checkpoints/v1', inFolder(B, checkpoint(B, [{ agent: 'Gemini CLI' }])));
  const first = { checkpoint_id: C, session_count: 2, token_usage: usage(1) };
  const earlier = { 'metadata.json': first, '1/metadata.json': { token_usage: usage(2) } };
  storeAt(repo, 'refs/remotes/origin/entire/sessions', inFolder(C, earlier));
  storeAt(repo, 'refs/entire/checkpoints/v2/main', inFolder(D, checkpoint(D, [{ token_usage: usage(1) }])));
  const whole = { ...usage(1), subagent_tokens: usage(10) };
  storeAt(repo, `refs/entire/checkpoints/HJ/${ULID}`, checkpoint(ULID, [{ token_usage: whole }], whole));

  const { checkpoints = [] } = await found(repo);
  expect(checkpoints.map(({ id, status, totalTokens }) => [id, status, totalTokens])).toEqual([
    [A, 'found', 1130],
    [B, 'found', null],
    [C, 'found', 30],
    [ULID, 'found', 110],
    [D, 'found', 10],
  ]);
  expect(checkpoints[0]).toMatchObject({
    commits: commits.slice(0, 2),
    tokens: { input: 3, cacheWrite: 6, cacheRead: 9, output: 12 },
    subagentTokens: { input: 110 },
  });
  expect(checkpoints[1]).toMatchObject({ ref: expect.stringContaining('fork'), sessions: [{ agent: 'Gemini CLI' }] });
});

test('names what is missing or damaged, bounds and redacts summaries, and follows no path to a prompt', async () => {
  const { repo } = withCommits([`All\n\n${[A, B, C, D, E, F].map(trailer).join('\n')}`]);
  const summary = { intent: `Use made-up-known\nand password=made-up-word ${'x'.repeat(900)}`, outcome: 'Done' };
  storeAt(repo, BRANCH, {
    ...inFolder(B, { 'metadata.json': `{ "${PRIVATE}` }),
    ...inFolder(C, checkpoint(A, [])),
    ...inFolder(D, checkpoint(D, [{ summary }, { token_usage: usage(-1) }], usage(1))),
    ...inFolder(E, {
      'metadata.json': { checkpoint_id: E, sessions: [{ metadata: `/e0/${E.slice(2)}/0/full.jsonl` }] },
      '0/full.jsonl': { agent: PRIVATE },
    }),
    ...inFolder(F, checkpoint(F, [{ agent: 'x'.repeat(2 ** 20) }])),
  });
  const { checkpoints = [] } = await found(repo);
  expect(checkpoints.map(({ status, problem }) => `${status}: ${problem}`)).toEqual([
    expect.stringMatching(/^missing: This clone does not hold it/),
    "damaged: Its metadata.json is not in Entire's format.",
    'damaged: Its metadata.json is that of another checkpoint.',
    "damaged: Its 1/metadata.json is not in Entire's format.",
    'damaged: Its 0/metadata.json is not there.',
    'damaged: Its 0/metadata.json is over 1 MB.',
  ]);
  expect(checkpoints[3]).toMatchObject({ totalTokens: 10, sessions: [{ summary: { outcome: 'Done' } }] });
  expect(checkpoints[3]?.sessions[0]?.summary?.intent).toHaveLength(500);
  expect(JSON.stringify(checkpoints)).not.toContain('made-up');
});

test('a partial clone fetches nothing', async () => {
  const { repo } = withCommits([`One\n\n${trailer(A)}`]);
  storeAt(repo, BRANCH, inFolder(A, checkpoint(A, [{}])));
  git(repo, 'config', 'uploadpack.allowFilter', 'true');
  const clone = scratch();
  git(clone, 'clone', '--quiet', '--filter=blob:none', `file://${repo}`, '.');
  const packs = () => fs.readdirSync(path.join(clone, '.git/objects/pack'));
  const before = packs();
  expect(await found(clone, 'origin/work')).toMatchObject({ checkpoints: [{ status: 'missing' }] });
  expect(packs()).toEqual(before);
});

test('a proof records them and no transcript, and a missing one leaves the verdict alone', async () => {
  const { repo } = withCommits([`Fix\n\n${trailer(A)}\n${trailer(B)}`], SHOP);
  const session = { agent: 'Claude Code', summary: { intent: 'Start the discount at ten', outcome: 'It does.' } };
  storeAt(repo, BRANCH, inFolder(A, checkpoint(A, [session], usage(100))));
  const replayx = cli(repo);
  const result = await replayx.json('prove', '--ref', 'work', ...CHECKS, '--no-sandbox');
  expect(result).toMatchObject({
    verdict: 'passed',
    checkpoints: [
      { id: A, totalTokens: 1000, sessions: [session] },
      { id: B, status: 'missing' },
    ],
  });
  expect((await replayx.run('show', 'last')).stdout).toContain(
    `- ${A}  Claude Code, 1,000 tokens\n    "Start the discount at ten"\n  - ${B}  missing`,
  );
  const files = fs.readdirSync(result.bundle, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  expect(files.map((file) => fs.readFileSync(path.join(file.parentPath, file.name))).join('')).not.toContain(PRIVATE);
  expect(fs.readFileSync(`${result.bundle}/postmortem.md`, 'utf8')).not.toContain('Start the discount');
  expect(await replayx.json('verify', 'last')).toMatchObject({ status: 0, intact: true });
});
