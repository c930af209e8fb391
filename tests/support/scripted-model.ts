// A stand-in for a model provider, on loopback. The real Codex binary talks to it. It exists for tests and benchmarks only.
import fs from 'node:fs';
import type http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { serveModel } from './serve-model.ts';

export const CODEX_PROGRAMS = path.resolve(import.meta.dirname, '../../node_modules/.bin');
export const USAGE = { input: 700, cached: 300, output: 50, total: 750 };

const OFFLINE_FEATURES = [
  'plugins',
  'remote_plugin',
  'apps',
  'tool_suggest',
  'skill_mcp_dependency_install',
  'api_key_model_discovery',
  'daemon_auto_start',
  'daemon_updates',
  'in_app_updates',
];

/** Writes a Codex home that calls nothing but `url`. Without `provider` it is a Codex that nobody has logged in to. */
export function writeCodexHome(
  dir: string,
  { url = 'http://127.0.0.1:9', top = '', provider = null as string | null },
) {
  const lines = [
    top,
    provider === null ? '' : 'model_provider = "scripted"',
    `chatgpt_base_url = "${url}/"`,
    `openai_base_url = "${url}/v1"`,
    'cli_auth_credentials_store = "file"',
    'check_for_update_on_startup = false',
    'web_search = "disabled"',
    'analytics.enabled = false',
    'feedback.enabled = false',
    'otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }',
    ...OFFLINE_FEATURES.map((feature) => `features.${feature} = false`),
    '[model_providers.scripted]',
    `name = "Scripted"\nbase_url = "${url}/v1"\nwire_api = "responses"`,
    provider ?? '',
  ];
  fs.mkdirSync(dir, { recursive: true });
  fs.writeFileSync(path.join(dir, 'config.toml'), `${lines.join('\n')}\n`);
  return dir;
}

/** What the model is asked. `step` counts the tool calls since the last prompt, and `outputs` holds their results. */
export interface Asked {
  prompts: string[];
  step: number;
  outputs: string[];
  body: {
    model: string;
    input: Item[];
    tools?: { name?: string; type: string }[];
    reasoning?: { effort?: string };
    text?: { format?: { schema?: object } };
  };
  headers: http.IncomingHttpHeaders;
}
type Item = { type: string; role?: string; content?: { text?: string }[]; output?: unknown };

/** A shell command, a call of another tool, a final answer (`by` another model than was asked), or a hand on the raw response. */
export type Reply =
  | { run: string }
  | { tool: string; input: object }
  | { item: object }
  | { answer: unknown; by?: string }
  | { raw: (response: http.ServerResponse) => void };

export async function scriptedModel(script: (asked: Asked) => Reply | Promise<Reply>) {
  const requests: Asked[] = [];
  const respond = async (request: http.IncomingMessage, response: http.ServerResponse) => {
    if (request.url !== '/v1/responses') return void response.writeHead(404).end();
    const asked = askedIn((await json(request)) as Asked['body'], request.headers);
    const id = `call-${requests.push(asked)}`;
    const reply = await script(asked);
    if ('raw' in reply) return reply.raw(response);
    const usage = {
      input_tokens: USAGE.input + USAGE.cached,
      input_tokens_details: { cached_tokens: USAGE.cached },
      output_tokens: USAGE.output,
      total_tokens: USAGE.total + USAGE.cached,
    };
    const events = [
      { type: 'response.output_item.done', item: itemOf(reply, id) },
      { type: 'response.completed', response: { id, usage } },
    ];
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      ...('by' in reply && { 'openai-model': reply.by }),
    });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  };
  return { ...(await serveModel(respond)), requests };
}

function askedIn(body: Asked['body'], headers: Asked['headers']): Asked {
  const textOf = ({ content = [] }: Item) => content.map(({ text }) => text).join('');
  // Codex adds messages of its own, in tags.
  const isPrompt = (item: Item) => item.role === 'user' && !/^(<|# AGENTS)/.test(textOf(item));
  const outputs = body.input
    .slice(body.input.findLastIndex(isPrompt))
    .filter(({ type }) => type.endsWith('_call_output'))
    .map(({ output }) => (typeof output === 'string' ? output : JSON.stringify(output)));
  return { prompts: body.input.filter(isPrompt).map(textOf), step: outputs.length, outputs, body, headers };
}

function itemOf(reply: Exclude<Reply, { raw: unknown }>, id: string): object {
  if ('item' in reply) return { call_id: id, ...reply.item };
  if ('run' in reply) return itemOf({ tool: 'run', input: { command: reply.run } }, id);
  if ('tool' in reply)
    return { type: 'function_call', call_id: id, name: reply.tool, arguments: JSON.stringify(reply.input) };
  const text = typeof reply.answer === 'string' ? reply.answer : JSON.stringify(reply.answer);
  return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] };
}
