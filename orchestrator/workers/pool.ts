import * as z from 'zod';
import { FORMAT_VERSION } from '../contracts/common.ts';
import type { Stop } from '../contracts/common.ts';
import { messageOf, OperatorError } from '../contracts/errors.ts';
import type { NewEvent } from '../contracts/events.ts';
import type { WorkerSettings } from '../contracts/settings.ts';
import { sumTokens } from '../contracts/worker.ts';
import type { Role, Tokens, Transcript } from '../contracts/worker.ts';
import { redact } from '../text/redact.ts';
import { AgentFault } from '../agents/agent.ts';
import type { Agent, Connection } from '../agents/agent.ts';
import { switched } from '../agents/provider-faults.ts';
import type { Draft } from './draft.ts';
import { choiceFor, pinOf, unavailable } from './pins.ts';
import { promptFile } from './prompt.ts';
import { TOOLS } from './tools.ts';
import { overBudget, Worker } from './worker.ts';

interface PoolOptions {
  settings: WorkerSettings;
  signal: AbortSignal;
  /** What the run used before it was resumed. */
  spentBefore?: Tokens;
  onEvent?: (event: NewEvent) => void;
  /** Hears a worker's transcript whenever it has spent more, and at its end. */
  onTranscript?: (transcript: Transcript) => void;
}

interface Job {
  name: string;
  role: Role;
  draft: Draft;
  /** Begins its first prompt. Workers that have the same text and schema share it in the provider's cache. */
  shared?: string;
  /** What it answers. */
  schema?: z.ZodType;
}

/** The workers of one run, each a thread of an agent that is started on first use. */
export class WorkerPool {
  readonly #transcripts: Transcript[] = [];
  /** For each start of a prompt: when the provider has read it. */
  readonly #cached = new Map<string, Promise<void>>();
  readonly #working = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();
  /** The models that have answered, as the settings name them. */
  readonly #served = new Set<string | undefined>();
  readonly #lostPin = new AbortController();
  #connecting: Promise<Connection> | undefined;
  /** Once the quota or the login is gone, no later worker is started. */
  #lasting: AgentFault | undefined;

  constructor(
    readonly agent: Agent,
    private readonly options: PoolOptions,
  ) {}

  /** Throws an `AgentFault` when the agent cannot be used. */
  connect(): Promise<Connection> {
    return (this.#connecting ??= this.agent.connect(this.options.signal));
  }

  /** Whether the run has ended, and has dismissed the workers that it did not need after all. */
  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Throws once a pinned model has proved unavailable, since whatever the run found after that, it found without it. */
  refuseLostPin(): void {
    this.#lostPin.signal.throwIfAborted();
  }

  /** Does `task` with a new worker, and records it however it ends. */
  work<T>(job: Job, task: (worker: Worker) => Promise<T>): Promise<T> {
    if (this.isClosed) return Promise.reject(new Error('The run has ended.'));
    const working = this.#record(job, task);
    this.#working.add(working);
    return working;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#working);
    const [connected] = await Promise.allSettled([this.#connecting]);
    if (connected.status === 'fulfilled') await connected.value?.close();
  }

  async #record<T>(job: Job, task: (worker: Worker) => Promise<T>): Promise<T> {
    const { name: worker, role } = job;
    const blank = { model: null, effort: null, turns: [], tokens: sumTokens([]), stop: null };
    const transcript: Transcript = { formatVersion: FORMAT_VERSION, worker, role, ...blank };
    this.#transcripts.push(transcript);
    const { first, onResponse } = this.#takeTurn(job);
    try {
      await first;
      if (this.#lasting) throw this.#lasting;
      return await this.#inThread(job, transcript, task, onResponse);
    } catch (thrown) {
      const error = this.#lossOfPin(transcript, thrown) ?? thrown;
      if (error instanceof AgentFault && error.scope === 'run') this.#lasting ??= error;
      transcript.stop = this.#stopOf(error);
      throw error;
    } finally {
      onResponse();
      this.options.onTranscript?.(transcript);
    }
  }

  /** A provider has a prompt in its cache once it begins to respond. So one worker goes first, and the others wait for that. */
  #takeTurn({ role, shared, schema }: Job): { first?: Promise<void>; onResponse: () => void } {
    const key = JSON.stringify([choiceFor(this.options.settings, role), shared, schema && z.toJSONSchema(schema)]);
    const first = this.#cached.get(key);
    let onResponse = (): void => undefined;
    if (shared && !first) this.#cached.set(key, new Promise((resolve) => (onResponse = resolve)));
    return { first, onResponse };
  }

  /** A pinned model that has answered may fail a request, as any other may. One that has not, or that is refused, ends all workers. */
  #lossOfPin(transcript: Transcript, error: unknown): AgentFault | undefined {
    const pin = pinOf(this.agent.id, this.options.settings, transcript.role);
    if (!pin || !(error instanceof AgentFault) || this.#lostPin.signal.aborted) return undefined;
    const isExcused = error.about === 'prompt' || this.#served.has(pin.model) || this.#exhausted(transcript);
    if (isExcused && error.about !== 'model') return undefined;
    const fault = unavailable(pin, error);
    this.#lostPin.abort(fault);
    return fault;
  }

  async #inThread<T>(
    job: Job,
    transcript: Transcript,
    task: (worker: Worker) => Promise<T>,
    onResponse: () => void,
  ): Promise<T> {
    const { settings, signal, onEvent, onTranscript } = this.options;
    const { role, draft, shared = '', schema } = job;
    const connection = await this.connect();
    const choice = choiceFor(settings, role);
    const thread = await connection.startThread({
      ...choice,
      instructions: promptFile('rules'),
      tools: TOOLS,
      outputSchema: schema && z.toJSONSchema(schema, this.agent.checksAnswers && { override: requireOnlyNeeded }),
    });
    Object.assign(transcript, { model: thread.model, effort: thread.effort });
    const worker = new Worker({
      agent: this.agent.id,
      thread,
      draft,
      shared,
      seconds: settings.workerSeconds,
      signal: AbortSignal.any([signal, this.#closing.signal, this.#lostPin.signal]),
      transcript,
      onResponse: () => {
        this.#served.add(choice.model);
        onResponse();
      },
      onSwitch: (model) => {
        onEvent?.({
          type: 'worker.acted',
          worker: job.name,
          text: redact(`${model} answers in place of ${thread.model}`),
        });
        return choice.model ? switched(model) : undefined;
      },
      onAction: (text) => onEvent?.({ type: 'worker.acted', worker: job.name, text }),
      onSpent: () => {
        onTranscript?.(transcript);
        onEvent?.({ type: 'worker.spent', worker: job.name, tokens: transcript.tokens, runTokens: this.#runTokens() });
      },
      exhausted: () => this.#exhausted(transcript),
    });
    return task(worker).finally(thread.close);
  }

  #runTokens(): Tokens {
    const { spentBefore = sumTokens([]) } = this.options;
    return sumTokens([spentBefore, ...this.#transcripts.map(({ tokens }) => tokens)]);
  }

  #exhausted({ tokens }: Transcript): AgentFault | null {
    const { workerTokens, runTokens } = this.options.settings;
    const { id } = this.agent;
    const over = (who: string, most: number) => `${who} used more than its ${most.toLocaleString('en-US')} tokens.`;
    if (this.#runTokens().total > runTokens) return overBudget('run', over('The run', runTokens), `${id}.runTokens`);
    return tokens.total > workerTokens ? overBudget('worker', over('It', workerTokens), `${id}.workerTokens`) : null;
  }

  #stopOf(error: unknown): Stop | null {
    if (this.options.signal.aborted) return { cause: 'It was cancelled.', next: 'Start again when you are ready.' };
    if (this.isClosed) return null;
    if (error instanceof OperatorError) return error.stop;
    return { cause: redact(messageOf(error)), next: 'Run `replayx doctor`. If it finds nothing, report this.' };
  }
}

/** A field that an answer may lack is required only for a provider's strict mode. */
const requireOnlyNeeded: z.core.ToJSONSchemaParams['override'] = ({ zodSchema, jsonSchema }) => {
  const { def } = zodSchema._zod;
  if (def.type === 'object')
    jsonSchema.required = Object.entries(def.shape).flatMap(([name, field]) =>
      z.safeParse(field, undefined).success ? [] : name,
    );
};
