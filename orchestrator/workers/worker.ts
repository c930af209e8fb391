import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { AgentId } from '../contracts/adapters.ts';
import { messageOf } from '../contracts/errors.ts';
import type { Tokens, Transcript, WorkerTurn } from '../contracts/worker.ts';
import { redact } from '../text/redact.ts';
import { AgentFault } from '../agents/agent.ts';
import type { Thread, ToolResult } from '../agents/agent.ts';
import { Clock } from './clock.ts';
import type { Draft } from './draft.ts';
import { prompt } from './prompt.ts';
import type { TextEdit } from './text-edits.ts';
import { useTool } from './tools.ts';

const FIRST_WAIT_SECONDS = 2;
const LONGEST_WAIT_SECONDS = 60;
const OUTPUT_CHARACTERS = 4000;
const EVENT_CHARACTERS = 200;

export interface WorkerOptions {
  agent: AgentId;
  thread: Thread;
  draft: Draft;
  /** Begins its first prompt, as it does other workers'. */
  shared: string;
  seconds: number;
  signal: AbortSignal;
  /** Filled in as the worker goes. */
  transcript: Transcript;
  onAction: (text: string) => void;
  onResponse: () => void;
  /** Hears of a model that answers in place of the thread's, and gives the fault if that ends the worker. */
  onSwitch: (model: string) => AgentFault | undefined;
  /** Called when the transcript has new tokens. */
  onSpent: () => void;
  /** The budget that is used up, if one is. */
  exhausted: () => AgentFault | null;
}

/** One thread of an agent. Its deadline and budgets are kept here, outside the model's reach. */
export class Worker {
  readonly #cutShort = new AbortController();
  readonly #clock: Clock;

  constructor(private readonly options: WorkerOptions) {
    const late = overBudget(
      'worker',
      `It did not finish within ${options.seconds} s.`,
      `${options.agent}.workerSeconds`,
    );
    this.#clock = new Clock(options.seconds * 1000, () => this.#cutShort.abort(late));
  }

  get transcript(): Transcript {
    return this.options.transcript;
  }

  /** An answer that fits `schema`, with its edits made. An agent only passes the schema on, so a wrong answer gets one repair turn. */
  async ask<T extends object>(question: string, schema: z.ZodType<T & { edits?: TextEdit[] }>): Promise<T> {
    const attempt = async (text: string) => {
      const parsed = parseAnswer(await this.say(text), schema);
      const problem = 'value' in parsed && (await this.options.draft.edit(parsed.value.edits ?? []));
      return problem ? { problem: `${problem} None of its edits was made.` } : parsed;
    };
    const first = await attempt(question);
    if ('value' in first) return first.value;
    const second = await attempt(prompt('repair', { Problem: first.problem }));
    if ('value' in second) return second.value;
    throw new AgentFault(
      'worker',
      `The model twice gave an answer that cannot be used (${second.problem}).`,
      'Choose a stronger model, and one that supports structured output.',
    );
  }

  /** An answer in free text. Rate limits are waited out within the deadline. */
  async say(question: string): Promise<string> {
    const { transcript, onAction } = this.options;
    const signal = AbortSignal.any([this.options.signal, this.#cutShort.signal]);
    const first = transcript.turns.length > 0 ? question : `${question}\n\nYou are the worker ${transcript.worker}.`;
    this.#clock.resume();
    try {
      for (let wait = FIRST_WAIT_SECONDS, text = first; ; wait = Math.min(2 * wait, LONGEST_WAIT_SECONDS)) {
        try {
          return await this.#turn(text, signal);
        } catch (error) {
          const canWait = wait * 1000 < this.#clock.left;
          if (!(error instanceof AgentFault && error.scope === 'passing' && canWait)) throw error;
        }
        onAction(`waiting ${wait} s for the provider's rate limit`);
        await sleep(wait * 1000, undefined, { signal: this.options.signal });
        text = prompt('continue');
      }
    } finally {
      this.#clock.pause();
    }
  }

  async #turn(text: string, signal: AbortSignal): Promise<string> {
    const { thread, transcript, onResponse, onSpent, exhausted } = this.options;
    const spent = exhausted();
    if (spent) throw spent;
    const shared = transcript.turns.length > 0 ? '' : this.options.shared;
    const record: WorkerTurn = { prompt: redact(`${shared}\n\n${text}`.trimStart()), commands: [], answer: null };
    transcript.turns.push(record);
    const onTokens = (tokens: Tokens) => {
      transcript.tokens = tokens;
      onSpent();
      const fault = exhausted();
      if (fault) this.#cutShort.abort(fault);
    };
    const onSwitch = (model: string) => {
      // An agent may say so with every reply.
      if (transcript.model === model) return;
      transcript.model = model;
      const fault = this.options.onSwitch(model);
      if (fault) this.#cutShort.abort(fault);
    };
    const callTool = (name: string, input: unknown) =>
      this.#callTool(record, name, input).catch((error: unknown) => {
        // The fault is not the model's, such as a service that is gone, so the worker ends with it.
        this.#cutShort.abort(error);
        return { text: 'The tool failed.', isError: true };
      });
    const answer = await thread.runTurn({ shared, prompt: text, signal, callTool, onResponse, onTokens, onSwitch });
    record.answer = redact(answer);
    return answer;
  }

  /** A command may queue behind the project's suite, so only its own time counts. */
  async #callTool(record: WorkerTurn, name: string, input: unknown): Promise<ToolResult> {
    this.#clock.pause();
    try {
      const { command, exitCode, output, milliseconds = 0, isError } = await useTool(this.options.draft, name, input);
      this.#clock.charge(milliseconds);
      // Twice the tail is redacted, so that the cut cannot leave half of a secret.
      const tail = redact(output.slice(-2 * OUTPUT_CHARACTERS)).slice(-OUTPUT_CHARACTERS);
      record.commands.push({ command: redact(command), exitCode, output: tail });
      this.options.onAction(redact(command).slice(0, EVENT_CHARACTERS));
      return { text: output, isError };
    } finally {
      this.#clock.resume();
    }
  }
}

export const overBudget = (scope: 'worker' | 'run', cause: string, setting: string): AgentFault =>
  new AgentFault(scope, cause, `Raise \`${setting}\` in replayx.yaml.`);

function parseAnswer<T>(answer: string, schema: z.ZodType<T>): { value: T } | { problem: string } {
  try {
    return { value: schema.parse(JSON.parse(answer)) };
  } catch (error) {
    return { problem: error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error) };
  }
}
