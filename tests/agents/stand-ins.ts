// For each agent, what the contract tests need: its real program, with a scripted model on loopback.
import { onTestFinished } from 'vitest';
import type { AgentId } from '../../orchestrator/contracts/adapters.ts';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { Draft } from '../../orchestrator/workers/draft.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Workspace } from '../../orchestrator/workspace/workspace.ts';
import { setEnv } from '../support/env.ts';
import { repository, scratch } from '../support/repository.ts';
import { refusal, scriptedClaude } from '../support/scripted-claude.ts';
import { scriptedCodex, status } from '../support/scripted-codex.ts';
import type { Script } from '../support/scripted-codex.ts';
import type { Asked, Reply } from '../support/scripted-model.ts';

/** For each turn, the model's replies in order. */
export type Turns = Script[string];
type Trouble = 'quota' | 'login' | 'rateLimit' | 'badRequest' | 'noModel' | 'serverError' | 'fullContext';

interface StandIn {
  /** Points the agent at a model that follows `turns`, for the rest of the test. */
  start: (turns: Turns) => Promise<{ requests: Asked[]; close: () => void }>;
  /** The model, the effort and the schema that a request names. */
  choicesIn: (asked: Asked) => object;
  /** How its provider says that something is wrong. */
  troubles: Record<Trouble, Reply>;
}

export const PROMPT = '# Answer a question about a run\n';
export const GOOD = { answer: { count: 1 } };

/** A reply that begins, and goes on as `finish` has it. */
export const stream = (finish): Reply => ({
  raw: (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(': begun\n\n', () => finish(response));
  },
});

export async function startCodex(turns: Turns, provider = '') {
  const model = await scriptedCodex({ ask: turns }, { provider });
  setEnv(model.env);
  return model;
}

export async function startClaude(turns: Turns) {
  const model = await scriptedClaude({ ask: turns });
  setEnv(model.env);
  return model;
}

const FULL = { type: 'response.failed', response: { error: { code: 'context_length_exceeded', message: 'Full' } } };

export const STAND_INS: Record<AgentId, StandIn> = {
  codex: {
    start: startCodex,
    choicesIn: ({ body }) => ({ model: body.model, effort: body.reasoning?.effort, schema: body.text?.format?.schema }),
    troubles: {
      quota: status(429, { type: 'insufficient_quota', code: 'insufficient_quota', message: 'Pay' }),
      login: status(401),
      rateLimit: status(429, { message: 'Slow down' }, { 'retry-after': '1' }),
      badRequest: status(400, { message: 'Unsupported parameter' }),
      noModel: status(404, { code: 'model_not_found', message: 'No such model' }),
      serverError: status(500),
      fullContext: stream((response) => response.end(`data: ${JSON.stringify(FULL)}\n\n`)),
    },
  },
  claude: {
    start: startClaude,
    choicesIn: ({ body }) => ({
      model: body.model,
      effort: body.output_config?.effort,
      schema: body.tools.find(({ name }) => name === 'StructuredOutput')?.input_schema,
    }),
    troubles: {
      quota: refusal(400, 'invalid_request_error', 'Your credit balance is too low to access the Anthropic API.'),
      login: refusal(401, 'authentication_error', 'invalid x-api-key'),
      rateLimit: refusal(429, 'rate_limit_error', 'Slow down'),
      badRequest: refusal(400, 'invalid_request_error', 'Unsupported parameter'),
      noModel: refusal(404, 'not_found_error', 'model: scripted'),
      serverError: refusal(500, 'api_error', 'Internal server error'),
      fullContext: refusal(400, 'invalid_request_error', 'prompt is too long: 300000 tokens > 200000 maximum'),
    },
  },
};

/** A worker's draft of a repository with these files. */
export async function openDraft(files = {}) {
  const project = await openProject(repository(files));
  const workspace = await Workspace.open({
    project,
    settings: Settings.parse({}),
    home: scratch(),
    concurrency: 1,
    signal: new AbortController().signal,
    onReceipt: () => undefined,
  });
  onTestFinished(() => workspace.close());
  return new Draft(workspace, project.head);
}

/** Turns that keep what the agent reports of them. */
export function recorded(thread) {
  const seen = { calls: [] as unknown[][], responses: 0, tokens: {}, switches: [] as string[] };
  const turn = (given = {}) =>
    thread.runTurn({
      prompt: PROMPT,
      signal: new AbortController().signal,
      callTool: (name, input) => Promise.resolve({ text: `Result ${seen.calls.push([name, input])}`, isError: false }),
      onResponse: () => seen.responses++,
      onTokens: (tokens) => (seen.tokens = tokens),
      onSwitch: (model) => seen.switches.push(model),
      ...given,
    });
  return { seen, turn };
}
