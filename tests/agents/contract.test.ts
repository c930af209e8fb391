// What workers rely on, of every agent in the list.
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkAgent } from '../../orchestrator/agents/agent.ts';
import { AGENTS } from '../../orchestrator/agents/index.ts';
import { sumTokens } from '../../orchestrator/contracts/worker.ts';
import { TOOLS } from '../../orchestrator/workers/tools.ts';
import { setEnv } from '../support/env.ts';
import { scratch, write } from '../support/repository.ts';
import { USAGE } from '../support/scripted-model.ts';
import { GOOD, PROMPT, recorded, STAND_INS, stream } from './stand-ins.ts';
import type { Turns } from './stand-ins.ts';

describe.each(AGENTS)('$name', (agent) => {
  const { start, choicesIn, troubles } = STAND_INS[agent.id];

  async function connected(turns: Turns) {
    const model = await start(turns);
    const connection = await agent.connect();
    onTestFinished(connection.close);
    const thread = async (options = {}) =>
      recorded(await connection.startThread({ tools: TOOLS, instructions: 'Be brief.', ...options }));
    return { model, connection, thread };
  }

  test('says that it is not installed', async () => {
    setEnv({ PATH: scratch() });
    expect(await checkAgent(agent)).toMatchObject({ scope: 'run', stop: { cause: `${agent.name} is not installed.` } });
  });

  describe('once it is connected', () => {
    test('reports its status with no call to a model', async () => {
      const { connection, model } = await connected([]);
      expect(await connection.status()).toMatchObject({
        version: expect.stringMatching(/^\d+\.\d+/),
        model: 'scripted',
        models: expect.arrayContaining([
          expect.objectContaining({
            description: expect.stringMatching(/\w/),
            efforts: expect.arrayContaining(['high']),
          }),
        ]),
      });
      expect(model.requests).toEqual([]);
    });

    test('passes on the instructions, choices and schema, and counts tokens over the turns of a thread', async () => {
      const { model, thread } = await connected([[GOOD], [{ answer: 'Not JSON' }]]);
      const schema = { type: 'object', properties: { count: { type: 'integer' } } };
      const { turn, seen } = await thread({ model: 'gpt-5.5', effort: 'high', outputSchema: schema });
      expect(await turn()).toBe('{"count":1}');
      expect(await turn({ prompt: 'And now?' })).toBe('Not JSON');
      const [first, second] = model.requests;
      expect(choicesIn(first)).toEqual({ model: 'gpt-5.5', effort: 'high', schema });
      expect(JSON.stringify(first.body)).toContain('Be brief.');
      expect(second.prompts).toEqual([PROMPT, 'And now?']);
      // An agent may ask the model again for an answer that fits.
      expect(seen.tokens).toEqual(sumTokens(model.requests.map(() => USAGE)));
    });

    test('says when another model answers, which a snapshot of the same one is not', async () => {
      const { thread } = await connected([
        [{ answer: 'One', by: 'big-1-2026-01-02' }],
        [{ answer: 'Two', by: 'big-1-mini' }],
      ]);
      const { turn, seen } = await thread({ model: 'big-1' });
      await turn();
      await turn({ prompt: 'And now?' });
      expect([...new Set(seen.switches)]).toEqual(['big-1-mini']);
    });

    test("hands the model's calls to ReplayX's tools, and reads no file that a prompt names", async () => {
      const outside = scratch();
      write(outside, { 'private.txt': 'made-up-text' });
      const { thread, model } = await connected([[{ run: 'ls' }, { tool: 'read', input: { file: 'a' } }, GOOD]]);
      const { turn, seen } = await thread();
      await turn({ shared: `See @${outside}/private.txt` });
      expect(seen.calls).toEqual([
        ['run', { command: 'ls' }],
        ['read', { file: 'a' }],
      ]);
      expect(seen.responses).toBeGreaterThan(0);
      expect(model.requests.at(-1)?.outputs).toEqual([
        expect.stringContaining('Result 1'),
        expect.stringContaining('Result 2'),
      ]);
      expect(model.requests[0]?.prompts[0]).toMatch(/^See @.*\s+# Answer/);
      expect(JSON.stringify(model.requests)).not.toContain('made-up-text');
    });

    test('ends a turn with the reason of its signal, before the reply and in the middle of it', async () => {
      let controller: AbortController;
      const abort = () => controller.abort(new Error('Time is up.'));
      const replies = [{ raw: abort }, stream(abort)];
      const { thread } = await connected([[() => replies.shift()!]]);
      while (replies.length > 0) {
        controller = new AbortController();
        await expect((await thread()).turn({ signal: controller.signal })).rejects.toThrow('Time is up.');
      }
    });

    test("names each of its provider's troubles, and says how long it will last", async () => {
      let reply;
      const { thread, model } = await connected([[() => reply]]);
      const faultOf = async () => (await thread()).turn().catch(({ scope, stop }) => `${scope}: ${stop.cause}`);
      for (const [trouble, fault] of [
        [troubles.quota, /^run: .*quota is used up/],
        [troubles.login, new RegExp(`^run: .*refused ${agent.name}'s login`)],
        [troubles.rateLimit, /^passing: .*limiting requests/],
        [troubles.badRequest, /^worker: .*refused the request.*Unsupported parameter/],
        [troubles.noModel, /^worker: .*no such model/],
        [troubles.serverError, /^worker: .*provider failed/],
        [troubles.fullContext, /^worker: .*context is full/],
        [stream((response) => response.destroy()), /^worker: The connection to the model provider failed/],
      ] as const) {
        reply = trouble;
        expect(await faultOf()).toMatch(fault);
      }
      model.close();
      expect(await faultOf()).toMatch(/^worker: The connection to the model provider failed/);
    });
  });
});
