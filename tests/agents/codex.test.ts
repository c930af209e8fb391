// What only Codex does. The rest is in contract.test.ts.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkAgent } from '../../orchestrator/agents/agent.ts';
import { codex } from '../../orchestrator/agents/codex/index.ts';
import { Diagnostics } from '../../orchestrator/agents/codex/protocol.ts';
import { openSession } from '../../orchestrator/agents/codex/session.ts';
import { startThread } from '../../orchestrator/agents/codex/thread.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch } from '../support/repository.ts';
import { emptyCopy, GOOD, recorded, startCodex, useEnv } from './stand-ins.ts';

async function openThread(model?: string) {
  const [copy, session] = [await emptyCopy(), await openSession()];
  onTestFinished(() => session.server.close());
  return {
    ...session,
    ...recorded(await startThread(session, { copy, access: 'write', instructions: 'Be brief.', model })),
  };
}

describe.runIf(hasSandbox())('Codex', () => {
  test('edits its copy through the JavaScript tool that newer models use', async () => {
    const patch = '*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch';
    const input = `await tools.apply_patch(${JSON.stringify(patch)}); text(await tools.exec_command({ cmd: 'cat new.txt' }))`;
    await startCodex([[{ item: { type: 'custom_tool_call', name: 'exec', input } }, GOOD]]);
    const { turn, seen } = await openThread('gpt-6.2-sol');
    await turn();
    expect(seen.commands).toMatchObject([{ command: 'edit new.txt', exitCode: 0 }, { output: 'hello\n' }]);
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
    useEnv({ CODEX_API_KEY: 'made-up-key' });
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
  useEnv({ PATH: programs });
  expect(await checkAgent(codex)).toMatchObject({ message: expect.stringContaining(problem) });
});
