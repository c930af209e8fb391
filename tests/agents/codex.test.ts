// What only Codex does. The rest is in contract.test.ts.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { checkAgent } from '../../orchestrator/agents/agent.ts';
import { codex } from '../../orchestrator/agents/codex/index.ts';
import { openSession } from '../../orchestrator/agents/codex/session.ts';
import { Threads } from '../../orchestrator/agents/codex/threads.ts';
import { TOOLS } from '../../orchestrator/workers/tools.ts';
import { setEnv } from '../support/env.ts';
import { scratch, write } from '../support/repository.ts';
import { GOOD, recorded, startCodex } from './stand-ins.ts';

const OPTIONS = { tools: TOOLS, instructions: 'Be brief.' };
const Diagnostics = z.object({ process: z.object({ id: z.int() }) });

async function openThread(model?: string) {
  const session = await openSession();
  onTestFinished(() => session.server.close());
  return { ...session, ...recorded(await new Threads(session.server).start({ ...OPTIONS, model })) };
}

describe('Codex', () => {
  test("reaches ReplayX's tools from the JavaScript that newer models write, and no file with its own", async () => {
    const outside = scratch();
    write(outside, { 'private.txt': 'made-up-text\n' });
    const patches = [
      `Add File: ${outside}/new.txt\n+hello`,
      `Update File: ${outside}/private.txt\n@@\n-made-up-text\n+other`,
    ];
    const scripts = [
      "text(await tools.run({ command: 'ls' }))",
      `text(await tools.exec_command({ cmd: 'cat ${outside}/private.txt' }))`,
      ...patches.map(
        (patch) => `text(await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n*** ${patch}\n*** End Patch`)}))`,
      ),
    ];
    const model = await startCodex([
      [...scripts.map((input) => ({ item: { type: 'custom_tool_call', name: 'exec', input } })), GOOD],
    ]);
    const { turn, seen } = await openThread('gpt-6.2-sol');
    await turn();
    expect(seen.calls).toEqual([['run', { command: 'ls' }]]);
    expect(model.requests.at(-1)?.outputs.join('\n')).not.toContain('made-up-text');
    expect([fs.readdirSync(outside), fs.readFileSync(`${outside}/private.txt`, 'utf8')]).toEqual([
      ['private.txt'],
      'made-up-text\n',
    ]);
  });

  test("gives its threads one key in the provider's cache and short instructions, and leaves no session", async () => {
    const model = await startCodex([[GOOD]]);
    const connection = await codex.connect();
    for (const prompt of ['One', 'Two']) await recorded(await connection.startThread(OPTIONS)).turn({ prompt });
    await connection.close();
    const [first, second] = model.requests.map(({ body }) => body);
    expect(second.prompt_cache_key).toBe(first.prompt_cache_key);
    expect(JSON.stringify(first.input).length).toBeLessThan(1000);
    expect(
      fs.readdirSync(model.home, { recursive: true }).filter((file) => /^sessions.*\.jsonl/.test(String(file))),
    ).toEqual([]);
  });

  test('names a crash of its server', async () => {
    const crash = async () => {
      process.kill((await server.request('server/diagnostics', {}, Diagnostics)).process.id, 'SIGKILL');
      return { raw: () => undefined };
    };
    await startCodex([[crash]]);
    const { turn, server } = await openThread();
    await expect(turn()).rejects.toThrow("Codex's server ended unexpectedly");
    await expect(turn()).rejects.toThrow("Codex's server ended unexpectedly");
  });

  test('logs in with CODEX_API_KEY, which is never saved', async () => {
    const model = await startCodex([[GOOD]], 'requires_openai_auth = true');
    expect(await checkAgent(codex)).toMatchObject({ message: expect.stringContaining('codex login') });
    setEnv({ CODEX_API_KEY: 'made-up-key' });
    await (await openThread()).turn();
    expect(model.requests[0]?.headers.authorization).toBe('Bearer made-up-key');
    expect(fs.existsSync(path.join(model.home, 'auth.json'))).toBe(false);
  });
});

test.for([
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
  fs.writeFileSync(path.join(programs, 'codex'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  setEnv({ PATH: programs });
  expect(await checkAgent(codex)).toMatchObject({ message: expect.stringContaining(problem) });
});
