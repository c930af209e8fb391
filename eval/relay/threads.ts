import type { Call } from './cost.ts';
import { type Request, textOf } from './request.ts';

const WORKER_LINE = /(?:^|\n)You are the worker ([\w.-]+)\.\s*$/;

/** Tells each request's worker, turn and step. */
export class Threads {
  readonly #threads = new Map<string, { name: string; worker: string; prompts: number; turn: number; step: number }>();

  /** `onlyName` is for an agent whose prompts name no worker. */
  constructor(private readonly onlyName?: string) {}

  /** `prompts` counts the user's messages so far, so one more begins a turn. */
  place(id: string, request: Request, prompts: number): Pick<Call, 'worker' | 'turn' | 'step'> {
    const thread = this.#threads.get(id) ?? this.#begin(request);
    const isNewTurn = prompts !== thread.prompts;
    const place = {
      worker: thread.worker,
      turn: thread.turn + (isNewTurn ? 1 : 0),
      step: isNewTurn ? 1 : thread.step + 1,
    };
    this.#threads.set(id, { ...thread, ...place, prompts });
    return place;
  }

  #begin({ input }: Request) {
    const named = input.flatMap((item) => (item.role === 'user' && WORKER_LINE.exec(textOf(item))?.[1]) || []);
    const name = this.onlyName ?? named.at(-1);
    if (!name)
      throw new Error('A first prompt does not end with the line "You are the worker NAME.", which the relay needs.');
    const namesakes = [...this.#threads.values()].filter((thread) => thread.name === name).length;
    return { name, worker: namesakes > 0 ? `${name}~${namesakes + 1}` : name, prompts: -1, turn: 0, step: 0 };
  }
}
