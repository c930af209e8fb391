import { expect, test } from 'vitest';
import { approve, ask as askFor } from '../../orchestrator/delivery/approvals.ts';
import { git, scratch, write } from '../support/repository.ts';
import { REGRESSION, SETTINGS, world } from './support.ts';

const REQUIRED = { 'replayx.yaml': `${SETTINGS['replayx.yaml']}require: proven\n` };

test('a passed patch is delivered as passed, and nothing calls it proven', async () => {
  const made = await world();
  const { action } = await made.deliver();
  expect(action).toMatchObject({ verdict: 'passed', body: expect.stringMatching(/\*\*Passed\*\*[^]*To prove it/) });
  const { statuses } = made.github;
  expect(statuses).toMatchObject([{ state: 'success', description: expect.stringContaining(': passed (') }]);
  expect(JSON.stringify([action, statuses, git(made.repo, 'log', '-1', action.commit)])).not.toMatch(/proven/i);
});

test('a project that requires proven gets the pull request, a failing status, and no merge or statement', async () => {
  const made = await world();
  write(made.repo, REQUIRED);
  expect((await made.deliver()).action.body).toContain('The requirement is not met');
  expect(made.github.statuses).toMatchObject([
    { state: 'failure', description: expect.stringContaining('must be proven, and only passed') },
  ]);
  for (const kind of ['merge', 'statement'])
    await expect(made.ask({ kind })).rejects.toThrow(/only passed[^]*--replaces/);
});

test('once the same tree is proven, that run takes the pull request over', async () => {
  const { ask, context, deliver, github, replayx, repo, runId } = await world();
  const hidden = scratch();
  write(hidden, { 'hidden.test.js': REGRESSION['ten.test.js'] });
  write(repo, REQUIRED);
  const first = (await deliver()).action;
  const proven = await replayx.json(
    'prove',
    '--ref',
    'fix',
    '--hidden',
    hidden,
    '--no-sandbox',
    '--engine',
    'embedded',
  );
  const { action } = await approve(context(), 'grace', (await ask({ replaces: runId }, proven.runId)).id);
  expect(action).toMatchObject({ verdict: 'proven', tree: first.tree, branch: first.branch });
  expect(github.pulls()).toMatchObject([{ body: expect.stringContaining('**Proven**') }]);
  expect(new Set(github.statuses.map(({ state }) => state))).toEqual(new Set(['failure', 'success']));
  await expect(ask({ kind: 'statement' }, proven.runId)).resolves.toMatchObject({ state: 'pending' });
});

test('an approval from when every accepted patch was called proven is void', async () => {
  const { ask, context, github, repo, runId } = await world();
  const { verdict: _, ...action } = (await ask()).action;
  const { id } = await askFor(context(), 'ada', { runId, repo, action });
  await expect(approve(context(), 'grace', id)).rejects.toThrow(/is void.*its verdict is passed/);
  expect(github.writes).toEqual([]);
});
