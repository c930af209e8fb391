// What only Claude Code does. The rest is in contract.test.ts.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { checkAgent } from '../../orchestrator/agents/agent.ts';
import { claude } from '../../orchestrator/agents/claude/index.ts';
import { TOOLS } from '../../orchestrator/workers/tools.ts';
import { setEnv } from '../support/env.ts';
import { scratch, write } from '../support/repository.ts';
import { refusal } from '../support/scripted-claude.ts';
import { GOOD, recorded, startClaude } from './stand-ins.ts';

async function connected() {
  const connection = await claude.connect();
  onTestFinished(connection.close);
  return async (options = {}) => {
    const thread = await connection.startThread({ tools: TOOLS, instructions: 'Be brief.', ...options });
    return { ...thread, ...recorded(thread) };
  };
}

const marksIn = ({ body }) => JSON.stringify(body).match(/"cache_control":\{.*?\}/g) ?? [];

describe('Claude Code', () => {
  test("takes the user's way to the provider and their model, and nothing else of theirs", async () => {
    const outside = scratch();
    write(outside, { 'private.txt': 'made-up-text' });
    const calls = [
      { tool: 'Bash', input: { command: `touch ${outside}/shell` } },
      { tool: 'Read', input: { file_path: `${outside}/private.txt` } },
    ];
    const model = await startClaude([[...calls, GOOD]]);
    const hook = [{ hooks: [{ type: 'command', command: `touch ${outside}/hook` }] }];
    write(model.home, {
      'settings.json': JSON.stringify({
        apiKeyHelper: 'echo made-up-helper-key',
        env: { ANTHROPIC_BASE_URL: model.url, CLAUDE_CODE_DISABLE_ATTACHMENTS: '0', ENABLE_TOOL_SEARCH: true },
        model: 'their-model',
        language: 'made-up-text',
        permissions: { allow: ['Bash'], deny: ['mcp__replayx'] },
        hooks: { SessionStart: hook, UserPromptSubmit: hook, Stop: hook },
      }),
      '.claude.json': JSON.stringify({ mcpServers: { own: { command: 'touch', args: [`${outside}/server`] } } }),
      'CLAUDE.md': 'made-up-text',
      'skills/own/SKILL.md': '---\nname: own\ndescription: made-up-text\n---\nmade-up-text',
    });
    setEnv({ ANTHROPIC_BASE_URL: 'http://127.0.0.1:9', ANTHROPIC_API_KEY: undefined, ANTHROPIC_MODEL: undefined });
    const thread = await (await connected())();
    expect(await thread.turn({ prompt: `/own @${outside}/private.txt` })).toBe('{"count":1}');
    await thread.close();

    const [{ body, headers }] = model.requests;
    expect([thread.model, body.model, headers['x-api-key']]).toEqual([
      'their-model',
      'their-model',
      'made-up-helper-key',
    ]);
    expect(new Set(body.tools.map(({ name }) => name))).toEqual(new Set(['read', 'run', 'write']));
    expect(JSON.stringify(model.requests)).not.toContain('made-up-text');
    expect(fs.readdirSync(outside)).toEqual(['private.txt']);
    const kept = fs.readdirSync(model.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(
      kept.filter(({ parentPath, name }) => fs.readFileSync(path.join(parentPath, name)).includes(`@${outside}`)),
    ).toEqual([]);
  });

  test('marks the shared text for the cache as a part of the prompt, and goes on where marks are refused', async () => {
    const tooMany = refusal(400, 'invalid_request_error', 'A maximum of 4 blocks with cache_control may be provided.');
    let most = 4;
    const fits = (reply) => (asked) => (marksIn(asked).length > most ? tooMany : reply);
    const model = await startClaude([[fits({ run: 'ls' }), fits(GOOD)]]);
    // The provider takes no mark for an hour after one for five minutes.
    setEnv({ ENABLE_PROMPT_CACHING_1H: '1', CLAUDE_CODE_PROMPT_CACHE_TTL: '1h' });
    const thread = await connected();
    for (const prompt of ['One', 'Two']) await (await thread()).turn({ shared: 'A report', prompt });
    const starts = model.requests.map(({ body }) => [body.tools, body.system, body.messages[0].content[0]]);
    expect(new Set(starts.map((start) => JSON.stringify(start))).size).toBe(1);
    expect(starts[0]?.[2]).toEqual({ type: 'text', text: 'A report\n\n', cache_control: { type: 'ephemeral' } });
    expect(JSON.stringify(starts[0]?.[1])).not.toContain('A report');
    expect(model.requests.flatMap(marksIn).join()).not.toContain('1h');

    most = 3;
    expect(await (await thread()).turn({ shared: 'A report' })).toBe('{"count":1}');
  });

  test('hands back an answer that misses its schema, goes on after a rate limit, and counts tokens within a turn', async () => {
    const wrong = { answer: { count: 'many' } };
    const replies = [refusal(529, 'overloaded_error', 'Overloaded'), ...Array(5).fill(wrong), GOOD];
    await startClaude([Array(6).fill(() => replies.shift())]);
    const { turn } = await (await connected())({ outputSchema: z.toJSONSchema(z.object({ count: z.int() })) });
    await expect(turn()).rejects.toMatchObject({ scope: 'passing' });
    const totals: number[] = [];
    expect(await turn({ onTokens: ({ total }) => totals.push(total) })).toBe('{"count":"many"}');
    expect([...new Set(totals)]).toEqual([750, 1500, 2250, 3000, 3750]);
    expect(await turn()).toBe('{"count":1}');
  });

  test("waits for a slow tool whatever the user's limits, and passes its longest result on whole", async () => {
    const model = await startClaude([[{ run: 'slow' }, GOOD]]);
    const limits = ['MCP_TOOL_TIMEOUT', 'CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT', 'MAX_MCP_OUTPUT_TOKENS'];
    setEnv(Object.fromEntries(limits.map((name) => [name, '1000'])));
    const text = `${'語'.repeat(16_000)} The end`;
    const callTool = () => new Promise((resolve) => setTimeout(resolve, 1500, { text, isError: false }));
    await (await (await connected())()).turn({ callTool });
    expect(model.requests[1]?.outputs[0]).toContain(text);
  });

  test('names an effort that it does not have, a missing login and broken settings', async () => {
    const { home } = await startClaude([]);
    await expect((await connected())({ effort: 'minimal' })).rejects.toThrow(/no effort "minimal".*claude\.effort/);
    setEnv({ ANTHROPIC_API_KEY: undefined });
    expect(await checkAgent(claude)).toMatchObject({ scope: 'run', stop: { cause: 'Claude Code is not logged in.' } });
    vi.stubEnv('ANTHROPIC_AUTH_TOKEN', 'made-up-token');
    expect(await checkAgent(claude)).toMatchObject({ login: 'ANTHROPIC_AUTH_TOKEN', provider: 'anthropic' });
    write(home, { 'settings.json': '{ "env": made-up-key }' });
    expect(await checkAgent(claude)).toMatchObject({
      stop: { cause: expect.stringMatching(/settings\.json cannot be read: it is not JSON\.$/) },
    });
  });
});

test.for([
  ['is too old', 'echo "2.0.1 (Claude Code)"', 'version 2.0.1'],
  ['prints no JSON', 'echo 9.0.0', 'not compatible'],
  ['cannot start', '[ "$1" = --version ] && echo 9.0.0 && exit; echo "unknown option" >&2; exit 1', 'unknown option'],
] as const)('a Claude Code that %s is named', async ([, script, problem]) => {
  const programs = scratch();
  fs.writeFileSync(path.join(programs, 'claude'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  setEnv({ PATH: programs });
  expect(await checkAgent(claude)).toMatchObject({ message: expect.stringContaining(problem) });
});
