// Deadlines, budgets and repairs, which are the same whatever the agent.
import { describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { agentFor } from '../../orchestrator/agents/index.ts';
import { WorkerSettings } from '../../orchestrator/contracts/settings.ts';
import type { Transcript } from '../../orchestrator/contracts/worker.ts';
import { WorkerPool } from '../../orchestrator/workers/pool.ts';
import { hasSandbox } from '../support/programs.ts';
import { status } from '../support/scripted-codex.ts';
import { USAGE } from '../support/scripted-model.ts';
import { GOOD, openDraft, PROMPT, STAND_INS } from './stand-ins.ts';
import type { Turns } from './stand-ins.ts';

const Answer = z.object({ count: z.int() });
const agent = agentFor();
const { start, troubles } = STAND_INS[agent.id];

async function workers(turns: Turns, { settings = {} } = {}) {
  const [model, draft] = await Promise.all([start(turns), openDraft()]);
  const controller = new AbortController();
  const transcripts = new Set<Transcript>();
  const pool = new WorkerPool(agent, {
    settings: WorkerSettings.parse(settings),
    signal: controller.signal,
    onTranscript: (one) => transcripts.add(one),
  });
  onTestFinished(() => pool.close());
  const ask = (role: Transcript['role'] = 'ask') =>
    pool.work({ name: 'ask', role, draft, schema: Answer }, (worker) => worker.ask(PROMPT, Answer));
  return { model, controller, ask, last: () => [...transcripts].at(-1) };
}

describe.runIf(hasSandbox())('a worker', () => {
  test.for([
    ['a used-up quota', troubles.quota, 'quota is used up', 1],
    ['two answers that are not JSON', { answer: 'Done!' }, 'cannot be used', 4],
  ] as const)('names %s, and a fault that will last stops the next worker too', async ([, reply, cause, requests]) => {
    const { model, ask, last } = await workers([[reply]]);
    await expect(ask()).rejects.toThrow(cause);
    await expect(ask()).rejects.toThrow(cause);
    expect(last()?.stop?.cause).toMatch(cause);
    expect(model.requests).toHaveLength(requests);
  });

  test('ends at its deadline', async () => {
    const { ask } = await workers([[{ raw: () => undefined }]], { settings: { workerSeconds: 1 } });
    await expect(ask()).rejects.toThrow('did not finish within 1 s');
  });

  test('waits out a rate limit', async () => {
    const { ask, last } = await workers([[troubles.rateLimit], [GOOD]]);
    expect(await ask()).toEqual(GOOD.answer);
    expect(last()?.turns.map(({ answer }) => answer)).toEqual([null, '{"count":1}']);
  });

  test('names a rate limit that would outlast its deadline', async () => {
    const { ask } = await workers([[status(429)]], { settings: { workerSeconds: 5.9 } });
    await expect(ask()).rejects.toThrow('is limiting requests');
  });

  test('repairs an answer of the wrong shape in one more turn', async () => {
    const { model, ask, last } = await workers([[{ answer: { count: 'one' } }], [GOOD]]);
    expect(await ask()).toEqual(GOOD.answer);
    expect(model.requests.at(-1)?.prompts[1]).toMatch(/expected number[^]*count/);
    expect(last()?.tokens).toEqual({ input: 1400, cached: 600, output: 100, total: 1500 });
  });

  test('that loops is stopped by its own tokens, and later ones by those of the run', async () => {
    const settings = { workerTokens: 2 * USAGE.total, runTokens: 3 * USAGE.total + 1 };
    const { ask, last } = await workers([Array.from({ length: 200 }, () => ({ run: 'true' }))], { settings });
    await expect(ask()).rejects.toThrow(/workerTokens|runTokens/);
    await expect(ask()).rejects.toThrow('The run used more than its 2,251 tokens');
    await expect(ask()).rejects.toThrow('codex.runTokens');
    expect(last()?.turns).toEqual([]);
  });

  test('is stopped by its own tokens while the run has more', async () => {
    const { ask } = await workers([[{ run: 'true' }, GOOD]], { settings: { workerTokens: USAGE.total - 1 } });
    await expect(ask()).rejects.toThrow('It used more than its 749 tokens. Raise `codex.workerTokens`');
  });

  test("takes its role's model and effort over the pin for all", async () => {
    const settings = { model: 'pinned', effort: 'low', roles: { fix: { model: 'gpt-5.5', effort: 'high' } } };
    const { model, ask, last } = await workers([[GOOD]], { settings });
    await ask('diagnosis');
    expect(last()).toMatchObject({ model: 'pinned', effort: 'low' });
    await ask('fix');
    expect(model.requests.map(({ body }) => body)).toMatchObject([
      { model: 'pinned' },
      { model: 'gpt-5.5', reasoning: { effort: 'high' } },
    ]);
  });

  test('whose pinned model is refused or replaced ends all workers, and one request that fails later does not', async () => {
    const settings = { roles: { fix: { model: 'pinned' } } };
    const replies = [GOOD, troubles.serverError, { ...GOOD, by: 'other' }, { ...GOOD, by: 'other' }];
    const { ask, last, model } = await workers([[() => replies.shift()!]], { settings });
    await ask('fix');
    await expect(ask('fix')).rejects.toThrow(/^The model provider failed/);
    await ask('diagnosis');
    expect(last()).toMatchObject({ model: 'other', stop: null });
    await expect(ask('fix')).rejects.toThrow(/`codex.roles.fix.model`.* is unavailable.* put other in its place/);
    await expect(ask('diagnosis')).rejects.toThrow('is unavailable');
    expect(model.requests).toHaveLength(4);
  });

  test('is cancelled with its run', async () => {
    const { ask, controller, last } = await workers([[() => ({ raw: () => controller.abort() })]]);
    await expect(ask()).rejects.toThrow(/aborted|ended/);
    expect(last()?.stop?.cause).toBe('It was cancelled.');
  });
});
