import type { ThreadOptions, Turn } from '../agent.ts';
import { isSameModel } from '../models.ts';
import { switched } from '../provider-faults.ts';
import { turnFault, unknownEffort, wrongTools } from './faults.ts';
import type { Signs } from './faults.ts';
import type { Launch } from './launch.ts';
import { Meter } from './meter.ts';
import { ClaudeProcess } from './process.ts';
import { Applied, Assistant, Initialized, RateLimit, Result, StreamEvent, TurnStarted } from './protocol.ts';
import type { Message } from './protocol.ts';
import { SERVER, serveTools } from './tool-server.ts';

/** The tool through which Claude Code takes an answer that has a schema. */
const ANSWER_TOOL = 'StructuredOutput';

/** In place of a model's name, on a message that Claude Code made itself. */
const OWN_MESSAGE = '<synthetic>';

/** Aliases that leave the choice to Claude Code, and that it need not list. */
const OPEN_ALIASES = ['best', 'opusplan'];

export interface Started extends Initialized {
  model: string;
  effort: string | null;
}

interface Heard extends Signs {
  /** The model's last try at an answer that has a schema. */
  attempt?: unknown;
}

/** One conversation, in a process of its own. */
export class Session {
  readonly #process: ClaudeProcess;
  readonly #meter = new Meter();
  #turn: Turn | undefined;
  /** The model that replies should name. A cloud's deployments and the user's overrides are named freely, so there it stays unknown. */
  #expected: string | undefined;

  constructor(
    private readonly launch: Launch,
    private readonly options: ThreadOptions,
  ) {
    const { model, effort, tools } = options;
    const flags = [...launch.flags, `--allowedTools=mcp__${SERVER}`, ...(model ? [`--model=${model}`] : [])];
    const env = {
      ...launch.env,
      // This variable would outrank the flag.
      ...(effort && { CLAUDE_CODE_EFFORT_LEVEL: effort }),
      // Claude Code would put its newest model in place of an old one.
      ...(model && { CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: '1' }),
    };
    const callTool: Turn['callTool'] = (name, input) =>
      this.#turn?.callTool(name, input) ?? Promise.resolve({ text: 'The turn has ended.', isError: true });
    this.#process = new ClaudeProcess({ ...launch, flags, env }, (request) => serveTools(request, tools, callTool));
  }

  /** Calls no model. */
  async start(): Promise<Started> {
    const { instructions, outputSchema, model, effort } = this.options;
    // Claude Code refuses a schema that names a draft after the seventh.
    const jsonSchema = outputSchema && { ...outputSchema, $schema: undefined };
    const setUp = { systemPrompt: [instructions], sdkMcpServers: [SERVER], jsonSchema };
    const initialized = await this.#process.request('initialize', setUp, Initialized);
    const { applied } = await this.#process.request('get_settings', {}, Applied);
    // Claude Code would go on without it.
    const known = [...new Set(initialized.models.flatMap(({ supportedEffortLevels = [] }) => supportedEffortLevels))];
    if (effort && known.length > 0 && !known.includes(effort)) throw unknownEffort(effort, known);
    // It also goes on with its default where a policy forbids the model.
    if (model && !means(model, applied.model, initialized)) throw switched(applied.model);
    const { apiProvider = 'firstParty' } = initialized.account;
    const isOverridden = this.launch.overridden.some((name) => isSameModel(name, applied.model));
    if (apiProvider === 'firstParty' && !isOverridden) this.#expected = applied.model;
    return { ...initialized, model: applied.model, effort: applied.effort?.toString() ?? null };
  }

  /** With `marksShared`, the provider is asked to cache the conversation up to the end of the shared text. */
  async runTurn(turn: Turn, marksShared: boolean): Promise<string> {
    const signal = AbortSignal.any([turn.signal, this.#process.ended]);
    signal.throwIfAborted();
    const heard: Heard = {};
    this.#turn = turn;
    const result = await new Promise<Result | null>((resolve) => {
      signal.addEventListener('abort', () => resolve(null));
      this.#process.onMessage = (message) => {
        if (message.type !== 'result') return this.#hear(message, turn, heard);
        const ending = Result.parse(message);
        this.#meter.endTurn(ending);
        turn.onTokens(this.#meter.tokens);
        resolve(ending);
      };
      const mark = marksShared && { cache_control: { type: 'ephemeral' } };
      const shared = turn.shared ? [{ type: 'text', text: `${turn.shared}\n\n`, ...mark }] : [];
      const content = [...shared, { type: 'text', text: turn.prompt }];
      // `client_composed` keeps `@path` and `/command` in the text as text.
      this.#process.send({ type: 'user', message: { role: 'user', content }, client_composed: true });
    });
    this.#turn = this.#process.onMessage = undefined;
    if (signal.aborted || !result) {
      await this.close();
      throw signal.reason;
    }
    return answerIn(result, heard);
  }

  close(): Promise<void> {
    return this.#process.close();
  }

  #hear(message: Message, turn: Turn, heard: Heard): void {
    if (message.type === 'system' && message.subtype === 'init') this.#checkTools(TurnStarted.parse(message).tools);
    if (message.type === 'rate_limit_event')
      heard.isOverLimit = RateLimit.parse(message).rate_limit_info.status === 'rejected';
    if (message.type === 'assistant') {
      const { error, message: reply } = Assistant.parse(message);
      heard.error = error;
      heard.attempt = reply.content.findLast(({ name }) => name === ANSWER_TOOL)?.input ?? heard.attempt;
      if (!error) turn.onResponse();
      const { model = OWN_MESSAGE } = reply;
      if (this.#expected && model !== OWN_MESSAGE && !isSameModel(this.#expected, model)) turn.onSwitch(model);
    }
    if (message.type !== 'stream_event') return;
    const { event } = StreamEvent.parse(message);
    if (event.type === 'message_start') {
      this.#meter.startReply(event.message?.usage ?? {});
      turn.onResponse();
    } else if (event.type === 'message_delta') {
      this.#meter.updateReply(event.usage ?? {});
      turn.onTokens(this.#meter.tokens);
    }
  }

  /** Claude Code goes on without a server that it could not use, and a policy can add tools. */
  #checkTools(offered: string[]): void {
    const tools = offered.filter((name) => name !== ANSWER_TOOL);
    const wanted = this.options.tools.map(({ name }) => name);
    if (tools.toSorted().join() !== wanted.toSorted().join()) throw wrongTools(tools);
  }
}

/** Whether `name` is the `applied` model, or an alias of it. */
function means(name: string, applied: string, { models }: Initialized): boolean {
  const aliases = models.filter(({ value }) => isSameModel(name, value)).flatMap((each) => each.resolvedModel ?? []);
  const isOpen = OPEN_ALIASES.some((alias) => isSameModel(alias, name));
  return isOpen || [name, ...aliases].some((each) => isSameModel(each, applied));
}

function answerIn(result: Result, heard: Heard): string {
  // The worker checks an answer itself, and asks for a better one.
  if (result.subtype === 'error_max_structured_output_retries') return JSON.stringify(heard.attempt ?? null);
  if (result.is_error) throw turnFault(result, heard);
  return result.structured_output === undefined ? (result.result ?? '') : JSON.stringify(result.structured_output);
}
