// Listing and pinning models, with the agents' real programs.
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { claude } from '../../orchestrator/agents/claude/index.ts';
import { isSameModel, tryModel } from '../../orchestrator/agents/models.ts';
import { WorkerSettings } from '../../orchestrator/contracts/settings.ts';
import { pinOf } from '../../orchestrator/workers/pins.ts';
import { CHECKS, cli, FIX, patchFile, SHOP, withoutSandbox } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, write } from '../support/repository.ts';
import { scriptedCodex, status } from '../support/scripted-codex.ts';
import { STAND_INS, startClaude } from './stand-ins.ts';

test.for([
  ['gpt-5.5', 'GPT-5.5-2026-04-23', true],
  ['claude-sonnet-4-5[1m]', 'claude-sonnet-4-5-20250929', true],
  ['us.anthropic.claude-opus-4-5-20251101-v1:0', 'claude-opus-4-5@20251101', true],
  ['anthropic/claude-sonnet-4.5', 'anthropic/claude-4.5-sonnet-20250929', true],
  ['claude-sonnet-4-0', 'claude-sonnet-4-20250514', true],
  ['global.anthropic.claude-opus-4-6-v1[1m]', 'claude-opus-4-6', true],
  ['openai/gpt-5.5:nitro', 'openai/gpt-5.5', true],
  ['mistral-large-latest', 'mistral-large-2411', true],
  ['gemini-2.0-flash', 'google/gemini-2.0-flash-001', true],
  ['claude-sonnet-4-0', 'claude-sonnet-4-5', false],
  ['deepseek-v3', 'deepseek-v4', false],
  ['qwen3:8b', 'qwen3:32b', false],
  ['gpt-oss-120b', 'gpt-oss', false],
  ['mistral-large-2407', 'mistral-large-2411', false],
  ['gpt-5.5', 'gpt-5.5-mini', false],
  ['claude-opus-4-5', 'claude-opus-5-4', false],
  ['claude-opus-5', 'claude-opus-5-1', false],
  ['gpt-4o-2024-08-06', 'gpt-4o-2024-11-20', false],
] as const)('%s and %s are the same model: %s', ([asked, answering, isSame]) => {
  expect(isSameModel(asked, answering)).toBe(isSame);
});

test('the way out of a pin removes that very pin, and names no engine that cannot answer a question', () => {
  const settings = WorkerSettings.parse({ model: 'big', roles: { ask: { model: 'small' } } });
  expect(pinOf('claude', settings, 'ask')?.wayOut).toBe('run `replayx models unpin ask --engine claude`');
  expect(pinOf('claude', settings, 'fix')?.wayOut).toMatch(/unpin --engine claude.*--engine embedded/);
});

test('Claude Code asks for an old model itself, and takes aliases and overrides for what they mean', async () => {
  const { requests, home } = await startClaude([[{ answer: 'OK' }]]);
  write(home, { 'settings.json': JSON.stringify({ modelOverrides: { 'claude-sonnet-4-6': 'our-deployment' } }) });
  const connection = await claude.connect();
  onTestFinished(connection.close);
  for (const model of ['claude-opus-4-1', 'sonnet[1m]', 'claude-sonnet-4-6'])
    expect(await tryModel(connection, { model })).toBeNull();
  const { aliasOf } = (await connection.status()).models.find(({ name }) => name === 'sonnet')!;
  expect(requests.map(({ body }) => body.model)).toEqual(['claude-opus-4-1', aliasOf, 'our-deployment']);
});

test('models lists, chooses and pins what the provider serves, and keeps the rest of the file', async () => {
  const served = ({ body }) => (body.model === 'gone' ? STAND_INS.codex.troubles.noModel : { answer: 'OK' });
  const codex = await scriptedCodex({ ask: [[served]] });
  const original = '# Ours\ncodex:\n    effort:  low   # cheap\n\nenv: [A,B]\n';
  const repo = repository({ 'replayx.yaml': original });
  const [replayx, text] = [codex.cli(repo), () => fs.readFileSync(`${repo}/replayx.yaml`, 'utf8')];

  const [{ models, roles }] = (await replayx.json('models', 'list', '--engine', 'codex')).agents;
  expect(models).toContainEqual(expect.objectContaining({ name: 'gpt-5.5' }));
  expect(roles[0]).toEqual({ role: 'repro', model: 'scripted', effort: 'low', pinnedBy: null, isListed: false });
  expect(codex.requests).toEqual([]);

  const refused = await replayx.json('models', 'pin', 'gone', 'fix');
  expect([refused.status, refused.error.cause, text()]).toEqual([2, expect.stringMatching(/no such model/), original]);
  expect(STAND_INS.codex.choicesIn(codex.requests[0]!)).toMatchObject({ model: 'gone', effort: 'low' });
  const { stdout } = await replayx.start(['models', 'choose', 'repro', 'fix', 'ask'], '1\nunlisted\n\n').ended;
  expect(stdout).toMatch(/fix +patches +unlisted +low +pinned by codex.roles.fix.model/);
  expect(text()).toContain(`# cheap\n    roles:\n        repro:\n            model: ${models[0].name}\n`);

  await replayx.run('models', 'pin', 'gone', '--force');
  const checked = await replayx.json('models', '--engine', 'codex', '--check');
  expect(checked.status).toBe(2);
  expect(checked.agents[0].roles.map(({ isAvailable }) => isAvailable)).toEqual([true, false, false, true, false]);
  await replayx.run('models', 'unpin');
  expect(text()).toBe(original);
});

test.runIf(hasSandbox())('a run fails when the provider will not serve its pinned model', async () => {
  const refusal = [[status(400, { message: 'This model is not supported with your account' })]];
  const codex = await scriptedCodex({ repro: refusal, 'hidden-tests': refusal });
  const repo = repository({ 'a.js': '', 'replayx.yaml': 'codex: { model: gone }' });
  const replayx = codex.cli(repo);
  const { status: code, error } = await replayx.json('run', '--text', 'It is wrong', '--suite', 'true');
  expect([code, error.cause]).toEqual([2, expect.stringMatching(/^The model gone, .*not supported with your account/)]);
  expect(await replayx.json('show', 'last')).toMatchObject({
    outcome: 'failed',
    codex: { workers: expect.arrayContaining([expect.objectContaining({ model: 'gone' })]) },
  });
});

test('auto goes without the agent only where no role of the run has its own pin', async () => {
  const repo = repository({
    ...SHOP,
    'replayx.yaml':
      'budgets: { runs: 2 }\ncodex: { model: usual, roles: { fix: { model: big } } }\nclaude: { model: opus }',
  });
  const replayx = cli(repo, withoutSandbox());
  const run = ['run', '--text', 'It is wrong', '--until', 'intake', '--no-sandbox'];
  expect(await replayx.json(...run)).toMatchObject({
    status: 2,
    error: { cause: expect.stringMatching(/big.*unavailable. Codex is not installed/) },
  });
  const prove = ['prove', '--patch', patchFile(repo, FIX), ...CHECKS, '--engine', 'auto', '--no-sandbox'];
  expect((await replayx.run(...prove)).stdout).toMatch(
    /PASSED[^]*embedded[^]*was\s+not\s+used[^]*needs\s+--engine\s+claude/,
  );
});
