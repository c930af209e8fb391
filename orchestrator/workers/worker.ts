import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { messageOf } from '../contracts/errors.ts';
import type { Tokens, Transcript, WorkerCommand, WorkerTurn } from '../contracts/worker.ts';
import { redact } from '../text/redact.ts';
import { AgentFault } from '../agents/agent.ts';
import type { Thread } from '../agents/agent.ts';
import { WORKER_SETTINGS_KEY } from '../contracts/settings.ts';
import { prompt } from './prompt.ts';

const FIRST_WAIT_SECONDS = 2;
const LONGEST_WAIT_SECONDS = 60;
const OUTPUT_CHARACTERS = 4000;
const EVENT_CHARACTERS = 200;

export interface WorkerOptions {
  thread: Thread;
  seconds: number;
  signal: AbortSignal;
  /** Filled in as the worker goes. */
  transcript: Transcript;
  onAction: (text: string) => void;
  /** Called when the transcript has new tokens. */
  onSpent: () => void;
  /** The budget that is used up, if one is. */
  exhausted: () => AgentFault | null;
}

/** One thread of an agent. Its deadline and budgets are kept here, outside the model's reach. */
export class Worker {
  readonly #cutShort = new AbortController();
  /** Time passes only in turns, and not while ReplayX judges an answer. */
  #millisecondsLeft: number;

  constructor(private readonly options: WorkerOptions) {
    this.#millisecondsLeft = options.seconds * 1000;
  }

  get transcript(): Transcript {
    return this.options.transcript;
  }

  /** An answer that fits `schema`. An agent only passes the schema on, so a wrong answer gets one repair turn. */
  async ask<T>(question: string, schema: z.ZodType<T>): Promise<T> {
    const outputSchema = z.toJSONSchema(schema);
    const first = parseAnswer(await this.say(question, outputSchema), schema);
    if ('value' in first) return first.value;
    const second = parseAnswer(await this.say(prompt('repair', { Problem: first.problem }), outputSchema), schema);
    if ('value' in second) return second.value;
    throw new AgentFault(
      'worker',
      `The model twice gave an answer that does not fit its schema (${second.problem}).`,
      'Choose a model that supports structured output.',
    );
  }

  /** An answer in free text. Rate limits are waited out within the deadline. */
  async say(question: string, outputSchema?: object): Promise<string> {
    const { seconds, onAction } = this.options;
    const signal = AbortSignal.any([this.options.signal, this.#cutShort.signal]);
    const late = overBudget('worker', `It did not finish within ${seconds} s.`, 'workerSeconds');
    const ends = performance.now() + this.#millisecondsLeft;
    const timer = setTimeout(() => this.#cutShort.abort(late), this.#millisecondsLeft);
    try {
      for (let wait = FIRST_WAIT_SECONDS, text = question; ; wait = Math.min(2 * wait, LONGEST_WAIT_SECONDS)) {
        try {
          return await this.#turn(text, outputSchema, signal);
        } catch (error) {
          const canWait = performance.now() + wait * 1000 < ends;
          if (!(error instanceof AgentFault && error.scope === 'passing' && canWait)) throw error;
        }
        onAction(`waiting ${wait} s for the provider's rate limit`);
        await sleep(wait * 1000, undefined, { signal: this.options.signal });
        text = prompt('continue');
      }
    } finally {
      clearTimeout(timer);
      this.#millisecondsLeft = Math.max(0, ends - performance.now());
    }
  }

  async #turn(text: string, outputSchema: object | undefined, signal: AbortSignal): Promise<string> {
    const { thread, transcript, onAction, onSpent, exhausted } = this.options;
    const spent = exhausted();
    if (spent) throw spent;
    const record: WorkerTurn = { prompt: redact(text), commands: [], answer: null };
    transcript.turns.push(record);
    const onCommand = ({ command, exitCode, output }: WorkerCommand) => {
      // Twice the tail is redacted, so that the cut cannot leave half of a secret.
      const tail = redact(output.slice(-2 * OUTPUT_CHARACTERS)).slice(-OUTPUT_CHARACTERS);
      const shown = redact(command);
      record.commands.push({ command: shown, exitCode, output: tail });
      onAction(shown.slice(0, EVENT_CHARACTERS));
    };
    const onTokens = (tokens: Tokens) => {
      transcript.tokens = tokens;
      onSpent();
      const fault = exhausted();
      if (fault) this.#cutShort.abort(fault);
    };
    const answer = await thread.runTurn({ prompt: text, outputSchema, signal, onCommand, onTokens });
    record.answer = redact(answer);
    return answer;
  }
}

export const overBudget = (scope: 'worker' | 'run', cause: string, setting: string): AgentFault =>
  new AgentFault(scope, cause, `Raise \`${WORKER_SETTINGS_KEY}.${setting}\` in replayx.yaml.`);

function parseAnswer<T>(answer: string, schema: z.ZodType<T>): { value: T } | { problem: string } {
  try {
    return { value: schema.parse(JSON.parse(answer)) };
  } catch (error) {
    return { problem: error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error) };
  }
}
