// A Responses provider on loopback for the real Codex, whose answers come from the queue or from a recording.
import fs from 'node:fs';
import type { ServerResponse } from 'node:http';
import path from 'node:path';
import { quote } from 'shell-quote';
import * as z from 'zod';
import { type Asked, CODEX_PROGRAMS, scriptedModel, writeCodexHome } from '../../tests/support/scripted-model.ts';
import { Answers, type RelayOptions } from './answers.ts';
import { type Call, type Cost, costOf } from './cost.ts';
import { itemsOf, Request, textOf } from './request.ts';
import { Threads } from './threads.ts';
import { outputTokens, PromptCache } from './tokens.ts';

/** A request may wait this long in the queue. It is the most that `workerSeconds` allows. */
export const PATIENCE_SECONDS = 86_400;

/** Later models call their tools from JavaScript. This one gets plain function tools. */
const MODEL = 'gpt-5.5';

export interface Run {
  /** Holds the run's homes. Its path must not name the case, since a model sees paths. */
  scratch: string;
  /** The folder, inside a recording, of a worker's answers. */
  folderOf: (worker: string) => string;
  /** For an agent whose prompts name no worker. */
  worker?: string;
}

/** The options of `execa` that start a program with nothing but the relay to call. */
export interface Launch {
  env: Record<string, string>;
  extendEnv: false;
  cancelSignal: AbortSignal;
  timeout: number;
}

/** Serves one run. When a request cannot be answered, the run is ended and the cause is thrown. */
export async function relayed<T>(
  options: RelayOptions,
  run: Run,
  use: (launch: Launch) => Promise<T>,
): Promise<T & { cost: Cost }> {
  const [answers, threads, cache] = [new Answers(options, run.scratch), new Threads(run.worker), new PromptCache()];
  const calls: Call[] = [];
  const failure = new AbortController();
  let events = 0;

  async function respond({ body, headers }: Asked, response: ServerResponse, signal: AbortSignal) {
    const request = Request.parse(body);
    const thread = z.string({ error: 'Codex sent no thread-id header.' }).parse(headers['thread-id']);
    const prompts = request.input.filter((item) => item.role === 'user' && !isCodexNote(textOf(item))).length;
    const { worker, turn, step } = threads.place(thread, request, prompts);
    const call: Call = { worker, turn, step, asked: ++events, ...cache.admit(request), output: 0 };
    calls.push(call);

    const id = `${turn}_${step}`;
    const send = (type: string, fields: object) => response.write(`data: ${JSON.stringify({ type, ...fields })}\n\n`);
    const reasoning = { type: 'reasoning', id: `rs_${id}`, summary: [] };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    send('response.created', { response: { id } });
    send('response.output_item.added', { item: reasoning });

    const key = path.join(run.folderOf(worker), `${worker}.${turn}.${step}`);
    const answer = await answers.to({ key, worker, turn, request, signal });
    const items = itemsOf(answer, id);
    Object.assign(call, { answered: ++events, output: outputTokens(items) });
    for (const item of [reasoning, ...items]) send('response.output_item.done', { item });
    send('response.completed', { response: { id, usage: usageOf(call) } });
  }

  const model = await scriptedModel((asked) => ({
    raw(response) {
      const left = new AbortController();
      response.on('close', () => left.abort());
      void respond(asked, response, left.signal)
        .catch((error: unknown) => left.signal.aborted || failure.abort(error))
        .finally(() => response.end());
    },
  }));
  try {
    const env = environment(run.scratch, model.url);
    const launch = { env, extendEnv: false, cancelSignal: failure.signal, timeout: PATIENCE_SECONDS * 1000 } as const;
    const result = await use(launch).finally(() => failure.signal.throwIfAborted());
    return { ...result, cost: costOf(calls) };
  } finally {
    model.close();
    answers.close();
  }
}

/** Codex adds messages of its own, each one whole element. */
const isCodexNote = (text: string) => /^<(\w+)>[^]*<\/\1>\s*$/.test(text);

const usageOf = ({ prompt, cached, output }: Call) => ({
  input_tokens: prompt,
  input_tokens_details: { cached_tokens: cached },
  output_tokens: output,
  total_tokens: prompt + output,
});

function environment(scratch: string, url: string): Record<string, string> {
  const [HOME, TMPDIR] = [path.join(scratch, 'user'), path.join(scratch, 'tmp')];
  const PATH = `${CODEX_PROGRAMS}:${process.env.PATH}`;
  for (const folder of [HOME, TMPDIR]) fs.mkdirSync(folder, { recursive: true });
  // Plain Codex runs commands in a login shell, which would otherwise find other toolchains than ReplayX does.
  fs.writeFileSync(path.join(HOME, '.profile'), `export PATH=${quote([PATH])}\n`);
  const provider = [
    'env_key = "RELAY_KEY"',
    'request_max_retries = 0',
    'stream_max_retries = 0',
    `stream_idle_timeout_ms = ${PATIENCE_SECONDS * 1000}`,
  ].join('\n');
  const CODEX_HOME = writeCodexHome(path.join(scratch, 'codex'), { url, top: `model = "${MODEL}"`, provider });
  return { PATH, HOME, TMPDIR, CODEX_HOME, LANG: 'C.UTF-8', RELAY_KEY: 'made-up' };
}
