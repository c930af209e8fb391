// What workers rely on, of every agent in the list.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkAgent } from '../../orchestrator/agents/agent.ts';
import { AGENTS } from '../../orchestrator/agents/index.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch, write } from '../support/repository.ts';
import { emptyCopy, GOOD, PROMPT, recorded, STAND_INS, stream, useEnv } from './stand-ins.ts';
import type { Turns } from './stand-ins.ts';

describe.each(AGENTS)('$name', (agent) => {
  const { start, choicesIn, troubles } = STAND_INS[agent.id];

  async function connected(turns: Turns) {
    const [model, copy] = await Promise.all([start(turns), emptyCopy()]);
    const connection = await agent.connect();
    onTestFinished(connection.close);
    const thread = async (options = {}) =>
      recorded(await connection.startThread({ copy, access: 'write', instructions: 'Be brief.', ...options }));
    return { model, copy, connection, thread };
  }

  test('says that it is not installed', async () => {
    useEnv({ PATH: scratch() });
    expect(await checkAgent(agent)).toMatchObject({ scope: 'run', stop: { cause: `${agent.name} is not installed.` } });
  });

  describe.runIf(hasSandbox())('in a sandbox', () => {
    test('reports its status with no call to a model', async () => {
      const { connection, model } = await connected([]);
      expect(await connection.status()).toMatchObject({
        version: expect.stringMatching(/^\d+\.\d+/),
        model: 'scripted',
        sandboxProblem: null,
      });
      expect(model.requests).toEqual([]);
    });

    test('passes on the instructions, choices and schema, and counts tokens over the turns of a thread', async () => {
      const { model, thread } = await connected([[GOOD], [{ answer: 'Not JSON' }]]);
      const { turn, seen } = await thread({ model: 'gpt-5.5', effort: 'high' });
      const schema = { type: 'object', properties: { count: { type: 'integer' } } };
      expect(await turn({ outputSchema: schema })).toBe('{"count":1}');
      expect(await turn({ prompt: 'And now?' })).toBe('Not JSON');
      const [first, second] = model.requests;
      expect(choicesIn(first)).toEqual({ model: 'gpt-5.5', effort: 'high', schema });
      expect(JSON.stringify(first.body)).toContain('Be brief.');
      expect(second.prompts).toEqual([PROMPT, 'And now?']);
      expect(seen.tokens).toEqual({ input: 1400, cached: 600, output: 100, total: 1500 });
    });

    test('keeps commands to the copy, which they change only with write access', async () => {
      const outside = scratch();
      write(outside, { 'private.txt': 'made-up-text' });
      useEnv({ SOME_SETTING: 'made-up-text' });
      const run = `env; cat ${outside}/private.txt; touch ${outside}/new.txt; touch new.txt`;
      const { copy, thread, model } = await connected([[{ run }, GOOD]]);
      for (const access of ['read', 'write']) {
        const { turn, seen } = await thread({ access });
        await turn();
        expect(fs.existsSync(path.join(copy.cwd, 'new.txt'))).toBe(access === 'write');
        expect(model.requests.at(-1)?.outputs[0]).toContain('PATH=');
        if (access === 'write')
          expect(seen.commands).toMatchObject([{ command: expect.stringContaining('touch new.txt'), exitCode: 0 }]);
      }
      expect(JSON.stringify(model.requests)).not.toContain('made-up-text');
      expect(fs.readdirSync(outside)).toEqual(['private.txt']);
    });

    test('leaves no command running after a turn', async () => {
      const holder = { run: 'flock lock sh -c "touch held; sleep 600"', yieldMs: 250 };
      const waits = { run: 'until [ -e held ]; do sleep 0.1; done' };
      const { thread } = await connected([
        [holder, waits, GOOD],
        [{ run: 'flock -w 20 lock true' }, GOOD],
      ]);
      const { turn, seen } = await thread();
      await turn();
      await turn();
      expect(seen.commands.at(-1)).toMatchObject({ command: expect.stringContaining('flock -w'), exitCode: 0 });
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
