import { setTimeout as sleep } from 'node:timers/promises';
import { Conversation } from './queue.ts';
import { Recording } from './recording.ts';
import type { Answer, Request } from './request.ts';

/** The folders of `--relay`, `--record` and `--playback`. */
export interface RelayOptions {
  relay?: string;
  record?: string;
  playback?: string;
}

interface Question {
  /** Names its answer in a recording. */
  key: string;
  worker: string;
  turn: number;
  request: Request;
  /** Aborted when Codex no longer waits. */
  signal: AbortSignal;
}

/** How long a playback waits for a run to give up a request again. */
const CANCEL_MILLISECONDS = 300_000;

/** The answers of one run: from the recording when it has them, and otherwise from the queue. */
export class Answers {
  readonly #recording: Recording | null;
  readonly #open = new Map<string, { turn: number; conversation: Conversation }>();

  constructor(
    private readonly options: RelayOptions,
    scratch: string,
  ) {
    const dir = options.playback ?? options.record;
    this.#recording = dir === undefined ? null : new Recording(dir, scratch);
  }

  async to({ key, worker, turn, request, signal }: Question): Promise<Answer> {
    const recorded = this.#recording?.read(key);
    if (recorded && !('cancelled' in recorded)) return recorded;
    const { relay } = this.options;
    if (relay === undefined) {
      if (recorded) await sleep(CANCEL_MILLISECONDS, undefined, { signal });
      throw new Error(`No answer is recorded in ${this.#recording?.fileOf(key)}. Add it with --relay and --record.`);
    }

    if (this.#open.get(worker)?.turn !== turn) this.#end(worker);
    const conversation = this.#open.get(worker)?.conversation ?? new Conversation(relay);
    this.#open.set(worker, { turn, conversation });
    try {
      const answer = await conversation.ask(worker, request, signal);
      this.#recording?.write(key, answer);
      if ('answer' in answer) this.#end(worker);
      return answer;
    } catch (error) {
      if (signal.aborted) this.#recording?.write(key, { cancelled: true });
      this.#end(worker);
      throw error;
    }
  }

  close(): void {
    for (const worker of this.#open.keys()) this.#end(worker);
  }

  #end(worker: string): void {
    this.#open.get(worker)?.conversation.end();
    this.#open.delete(worker);
  }
}
