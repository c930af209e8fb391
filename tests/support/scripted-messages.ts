// A stand-in for Anthropic's Messages API, on loopback. The real Claude Code binary talks to it.
import type http from 'node:http';
import { json } from 'node:stream/consumers';
import { USAGE } from './scripted-model.ts';
import type { Asked, Reply } from './scripted-model.ts';
import { serveModel } from './serve-model.ts';

const ANSWER_TOOL = 'StructuredOutput';

/** The variables of a Claude Code that nobody has logged in to, which keeps all in `home` and calls nothing but `url`. */
export const offlineClaude = (home: string, url = 'http://127.0.0.1:9') => ({
  CLAUDE_CONFIG_DIR: home,
  ANTHROPIC_CONFIG_DIR: home,
  ANTHROPIC_BASE_URL: url,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_MAX_RETRIES: '0',
});

export async function scriptedMessages(script: (asked: Asked) => Reply | Promise<Reply>) {
  const requests: Asked[] = [];
  const respond = async (request: http.IncomingMessage, response: http.ServerResponse) => {
    if (!/^\/v1\/messages(\?|$)/.test(request.url ?? '')) return void response.writeHead(404).end();
    const asked = askedIn(await json(request), request.headers);
    const id = `call_${requests.push(asked)}`;
    const reply = await script(asked);
    if ('raw' in reply) return reply.raw(response);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of eventsOf(reply, id, asked.body))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  };
  return { ...(await serveModel(respond)), requests };
}

const blocksOf = (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

function askedIn(body, headers): Asked {
  const prompts: string[] = [];
  let outputs: string[] = [];
  for (const { content } of body.messages.filter(({ role }) => role === 'user')) {
    const blocks = blocksOf(content);
    const results = blocks.filter(({ type }) => type === 'tool_result');
    outputs.push(...results.map((result) => JSON.stringify(result.content)));
    // Claude Code adds texts of its own, in tags and brackets.
    const prompt = blocks.map(({ text = '' }) => (/^[<[]/.test(text) ? '' : text)).join('');
    if (!prompt) continue;
    prompts.push(prompt);
    outputs = [];
  }
  return { prompts, step: outputs.length, outputs, body, headers };
}

function eventsOf(reply, id: string, { model, tools = [] }) {
  const call = (name, input) => [
    { type: 'tool_use', id, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ];
  const say = (text) => [
    { type: 'text', text: '' },
    { type: 'text_delta', text },
  ];
  const answer = (value) => {
    if (typeof value === 'string') return say(value);
    return tools.some(({ name }) => name === ANSWER_TOOL) ? call(ANSWER_TOOL, value) : say(JSON.stringify(value));
  };
  const { run, tool = 'run', input = { command: run } } = reply;
  const [block, delta] = 'answer' in reply ? answer(reply.answer) : call(tool, input);
  const usage = {
    input_tokens: USAGE.input - 200,
    cache_creation_input_tokens: 200,
    cache_read_input_tokens: USAGE.cached,
    output_tokens: 1,
  };
  const ending = { stop_reason: block?.type === 'text' ? 'end_turn' : 'tool_use' };
  return [
    {
      type: 'message_start',
      message: { id, type: 'message', role: 'assistant', model: reply.by ?? model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: ending, usage: { output_tokens: USAGE.output } },
    { type: 'message_stop' },
  ];
}
