import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { WorkerSettings, Settings } from '../../orchestrator/contracts/settings.ts';
import type { Transcript } from '../../orchestrator/contracts/worker.ts';
import { Codex } from '../../orchestrator/workers/pool.ts';
import { codexStatus } from '../../orchestrator/agents/codex/status.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Workspace } from '../../orchestrator/workspace/workspace.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, scratch } from '../support/repository.ts';
import { scriptedCodex, status } from '../support/scripted-codex.ts';
import type { Script } from '../support/scripted-codex.ts';
import { USAGE } from '../support/scripted-model.ts';

const Answer = z.object({ count: z.int() });
const GOOD = { answer: { count: 1 } };
const stream = (finish) => ({
  raw: (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write('data: {"type":"response.created","response":{"id":"r"}}\n\n', () => finish(response));
  },
});
const failsWith = (code) =>
  stream((response) =>
    response.end(
      `data: ${JSON.stringify({ type: 'response.failed', response: { error: { code, message: code } } })}\n\n`,
    ),
  );

function useEnv(variables) {
  for (const [name, value] of Object.entries<string>(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Workers on the real Codex, whose provider answers with `turns`. */
async function workers(turns: Script[string], { settings = {}, provider = '' } = {}) {
  const model = await scriptedCodex({ ask: turns }, { provider });
  useEnv(model.env);
  const controller = new AbortController();
  const { signal } = controller;
  const project = await openProject(repository({}));
  const workspace = await Workspace.open({
    project,
    settings: Settings.parse({}),
    home: scratch(),
    concurrency: 1,
    signal,
    onReceipt: () => undefined,
  });
  const transcripts = new Set<Transcript>();
  const codex = new Codex({
    settings: WorkerSettings.parse(settings),
    signal,
    onTranscript: (one) => transcripts.add(one),
  });
  onTestFinished(() => codex.close().finally(() => workspace.close()));
  const desk = await codex.sharedDesk({ workspace, tree: project.head });
  const ask = (role: Transcript['role'] = 'ask') =>
    codex.work({ name: role, role, desk, access: 'write' }, (worker) =>
      worker.ask('# Answer a question about a run\n', Answer),
    );
  return { model, codex, controller, desk, ask, last: () => [...transcripts].at(-1) };
}

describe.runIf(hasSandbox())('a worker', () => {
  test.for([
    [
      'a used-up quota',
      status(429, { type: 'insufficient_quota', code: 'insufficient_quota', message: 'Pay' }),
      'quota is used up',
      1,
    ],
    ['a refused login', status(401), "refused Codex's login", 1],
    [
      'a bad request',
      status(400, { message: 'Unsupported parameter' }),
      /refused the request.*Unsupported parameter/,
      2,
    ],
    ['an unknown model', status(404, { code: 'model_not_found', message: 'No such model' }), 'no such model', 2],
    ['a server error', status(500), 'provider failed', 2],
    ['a cut stream', stream((response) => response.destroy()), 'connection to the model provider failed', 2],
    ['a full context', failsWith('context_length_exceeded'), 'context is full', 2],
    ['two answers that are not JSON', { answer: 'Done!' }, 'does not fit its schema', 4],
  ] as const)('names %s, and a fault that will last stops the next worker too', async ([, reply, cause, requests]) => {
    const { model, ask, last } = await workers([[reply]]);
    await expect(ask()).rejects.toThrow(cause);
    await expect(ask()).rejects.toThrow(cause);
    expect(last()?.stop?.cause).toMatch(cause);
    expect(model.requests).toHaveLength(requests);
  });

  test('names a provider that nobody listens for', async () => {
    const { model, ask } = await workers([[GOOD]]);
    model.close();
    await expect(ask()).rejects.toThrow('connection to the model provider failed');
  });

  test.for([
    ['sends no headers', { raw: () => undefined }],
    ['falls silent', stream(() => undefined)],
  ] as const)('ends at its deadline when the provider %s', async ([, reply]) => {
    const { ask } = await workers([[reply]], { settings: { workerSeconds: 1 } });
    await expect(ask()).rejects.toThrow('did not finish within 1 s');
  });

  test.for([{}, { 'retry-after': '1' }])('waits out a rate limit with the headers %j', async (headers) => {
    const { ask, last } = await workers([[status(429, { message: 'Slow down' }, headers)], [GOOD]]);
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

  test('edits its copy through the JavaScript tool that newer models use', async () => {
    const patch = '*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch';
    const input = `await tools.apply_patch(${JSON.stringify(patch)}); text(await tools.exec_command({ cmd: 'cat new.txt' }))`;
    const call = { item: { type: 'custom_tool_call', name: 'exec', input } };
    const { ask, last } = await workers([[call, GOOD]], { settings: { model: 'gpt-6.2-sol' } });
    await ask();
    expect(last()?.turns[0]?.commands).toMatchObject([{ command: 'edit new.txt', exitCode: 0 }, { output: 'hello\n' }]);
  });

  test('leaves no command running after its turn', async () => {
    const holder = { run: 'flock lock sh -c "touch held; sleep 600"', yieldMs: 250 };
    const waits = { run: 'until [ -e held ]; do sleep 0.1; done' };
    const openings = [holder, { run: 'flock -w 20 lock true' }];
    const { ask, last } = await workers([[() => openings.shift() ?? GOOD, waits, GOOD]]);
    await ask();
    await ask();
    expect(last()?.turns[0]?.commands[0]).toMatchObject({ command: expect.stringContaining('flock -w'), exitCode: 0 });
  });

  test('names a crash of the server', async () => {
    const crash = async () => {
      const Diagnostics = z.object({ process: z.object({ id: z.int() }) });
      const { server } = await codex.connect();
      process.kill((await server.request('server/diagnostics', {}, Diagnostics)).process.id, 'SIGKILL');
      return { raw: () => undefined };
    };
    const { ask, codex } = await workers([[crash]]);
    await expect(ask()).rejects.toThrow("Codex's server ended unexpectedly");
    await expect(ask()).rejects.toThrow("Codex's server ended unexpectedly");
  });

  test('is cancelled with its run', async () => {
    const { ask, controller, last } = await workers([[() => ({ raw: () => controller.abort() })]]);
    await expect(ask()).rejects.toThrow(/aborted|ended/);
    expect(last()?.stop?.cause).toBe('It was cancelled.');
  });

  test('logs in with CODEX_API_KEY, which is never saved', async () => {
    const { model, ask } = await workers([[GOOD]], { provider: 'requires_openai_auth = true' });
    expect(await codexStatus()).toMatchObject({ available: false, problem: expect.stringContaining('codex login') });
    useEnv({ CODEX_API_KEY: 'made-up-key' });
    await ask();
    expect(model.requests[0]?.headers.authorization).toBe('Bearer made-up-key');
    expect(fs.existsSync(path.join(model.home, 'auth.json'))).toBe(false);
  });
});

test.for([
  ['is missing', null, 'not installed'],
  [
    'is too old',
    `read line; echo '{"id":1,"result":{"userAgent":"replayx/0.99.0 (Linux)"}}'; read line`,
    'version 0.99.0',
  ],
  [
    'speaks another protocol',
    `read line; echo '{"id":1,"result":{}}'; read line`,
    'reply to initialize is not understood',
  ],
  ['prints no JSON', 'echo Usage: codex; read line', 'not compatible'],
  ['cannot start', 'echo "config.toml:3: bad key" >&2; exit 1', 'config.toml:3: bad key'],
] as const)('a Codex that %s is named', async ([, script, problem]) => {
  const programs = scratch();
  if (script) fs.writeFileSync(path.join(programs, 'codex'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  useEnv({ PATH: programs });
  expect(await codexStatus()).toEqual({ available: false, problem: expect.stringContaining(problem) });
});
