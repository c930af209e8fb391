// The command line with Claude Code as its agent.
import { execFileSync } from 'node:child_process';
import { describe, expect, test, vi } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { findRun } from '../../orchestrator/bundle/runs.ts';
import { isAlive } from '../../orchestrator/contracts/is-alive.ts';
import { revise } from '../../orchestrator/delivery/again.ts';
import { approve } from '../../orchestrator/delivery/approvals.ts';
import { GOOD_WORKERS, project, REPORT } from '../codex/project.ts';
import { world } from '../delivery/support.ts';
import { CHECKS, cli, FIX, patchFile, withoutSandbox } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch } from '../support/repository.ts';
import { scriptedClaude } from '../support/scripted-claude.ts';

const RUN = ['run', '--text', REPORT, '--engine', 'claude'];
const settings = (more) => ({
  'replayx.yaml': `commands: { suite: node --test }\nbudgets: { trials: 0, runs: 2 }\n${more}`,
});

describe.runIf(hasSandbox())('with Claude Code', () => {
  test("a report ends proven, by its own settings and none of Codex's or the repository's", async () => {
    const claude = await scriptedClaude({
      ...GOOD_WORKERS,
      'fix.minimal': [[{ run: 'env; cat initials.js' }, ...GOOD_WORKERS['fix.minimal'][0]]],
      ask: [[{ answer: 'Only two words were read.' }]],
    });
    const repo = project({
      ...settings('codex: { model: for-codex, changedLines: 1 }\nclaude: { roles: { fix: { model: for-fixes } } }'),
      'CLAUDE.md': 'made-up-text',
      '.claude/settings.json': '{ "env": { "ANTHROPIC_BASE_URL": "http://127.0.0.1:9" } }',
    });
    const replayx = claude.cli(repo);
    const result = await replayx.json(...RUN);
    expect(result).toMatchObject({ status: 0, outcome: 'proven', engine: 'claude', codex: null });
    expect(result.claude.tokens.total).toBe(750 * claude.requests.length);
    expect(result.claude.workers).toContainEqual(expect.objectContaining({ worker: 'fix.safe', model: 'for-fixes' }));
    expect(new Set(claude.requests.map(({ body }) => body.model))).toEqual(new Set(['scripted', 'for-fixes']));
    expect(claude.askedOf('fix.minimal')[1]?.outputs[0]).toContain('exports.initials');
    expect(JSON.stringify(claude.requests.map(({ body }) => body))).not.toMatch(/made-up-(text|key)/);

    expect((await replayx.run('show', 'last')).stdout).toMatch(/Engine +claude, .*tokens/);
    expect(await replayx.json('verify', 'last')).toMatchObject({ status: 0, intact: true });
    expect((await replayx.run('ask', 'last', 'Why?')).stdout).toBe('Only two words were read.\n');
    expect((await replayx.run('ask', 'last', 'Why?', '--engine', 'codex')).stderr).toMatch(/Codex is not/);
  });

  test('`auto` never chooses it, and a budget is named by its key', async () => {
    const claude = await scriptedClaude({ ask: [[{ run: 'true' }, { answer: 'Late' }]] });
    const replayx = claude.cli(project(settings('claude: { workerTokens: 1 }')));
    expect(await replayx.json('run', '--text', REPORT, '--until', 'intake')).toMatchObject({ engine: 'embedded' });
    expect((await replayx.run('ask', 'last', 'Why?', '--engine', 'claude')).stderr).toContain('`claude.workerTokens`');
  });

  test("review comments go back to the run's own agent", async () => {
    const { github, context, ask, repo, home } = await world();
    const replayx = (await scriptedClaude({})).cli(repo, { REPLAYX_HOME: home });
    const { runId } = await replayx.json('prove', '--patch', patchFile(repo, FIX), ...CHECKS, '--engine', 'claude');
    await approve(context(), 'grace', (await ask({}, runId)).id);
    github.comment(github.pulls()[0], 'writer', 'Name the ten');
    const revision = await revise({ ...context(), engine: 'auto' }, 'ada', runId);
    expect(Bundle.open(findRun(home, revision)).request.engine).toBe('claude');
  });

  test('no process is left when ReplayX is killed in the middle of a turn', async () => {
    const claude = await scriptedClaude({ repro: [[{ raw: () => undefined }]] });
    const { child } = claude.cli(project()).start(RUN);
    await vi.waitFor(() => expect(claude.askedOf('repro')).toHaveLength(1), 60_000);
    const workers = execFileSync('pgrep', ['-P', String(child.pid), '-f', 'stream-json'], { encoding: 'utf8' });
    child.kill('SIGKILL');
    await vi.waitFor(() => expect(workers.trim().split('\n').map(Number).filter(isAlive)).toEqual([]), 20_000);
  });
});

test('doctor describes Claude Code without calling a model, and does not warn of its absence', async () => {
  const claude = await scriptedClaude({});
  const findingOf = async (replayx) => (await replayx.json('doctor')).checks.find(({ name }) => name === 'claude');
  expect(await findingOf(claude.cli(scratch()))).toMatchObject({
    status: 'ok',
    text: expect.stringMatching(/^2\.1\.358, provider anthropic, logged in \(ANTHROPIC_API_KEY\); model scripted/),
  });
  expect(claude.requests).toEqual([]);
  expect(await findingOf(cli(scratch(), withoutSandbox()))).toMatchObject({
    status: 'ok',
    text: expect.stringContaining('not installed'),
  });
});
