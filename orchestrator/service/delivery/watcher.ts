import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../contracts/errors.ts';
import type { Context } from '../../delivery/context.ts';
import { chores } from '../../delivery/sweep.ts';
import type { Memory } from '../../delivery/sweep.ts';
import { redact } from '../../text/redact.ts';

const DEFAULT_SECONDS = 60;
/** However many webhooks come, rounds are this far apart. */
const LEAST_SECONDS = 2;

/** Does delivery's chores in rounds. A webhook only brings the next round forward, so a lost one loses little. */
export class Watcher {
  readonly memory: Memory = { seenIssues: new Set(), touched: new Set() };
  readonly #stop = new AbortController();
  #woken = new AbortController();
  #rounds: Promise<void> | undefined;

  constructor(
    private readonly dirs: string[],
    private readonly log: (text: string) => void,
  ) {}

  start(context: Context): void {
    this.#rounds = this.#repeat(context);
  }

  readonly wake = (): void => this.#woken.abort();

  /** A chore may be waiting out a rate limit. Cutting it short is safe, as a kill would be. */
  async close(): Promise<void> {
    this.#stop.abort();
    this.wake();
    await Promise.race([this.#rounds, sleep(5000, undefined, { ref: false })]);
  }

  async #repeat(context: Context): Promise<void> {
    const seconds = context.forge?.pollSeconds ?? DEFAULT_SECONDS;
    const least = Math.min(seconds, LEAST_SECONDS);
    let told = new Set<string>();
    while (!this.#stop.signal.aborted) {
      this.#woken = new AbortController();
      const problems = await this.#round(context);
      for (const problem of problems) if (!told.has(problem)) this.log(`Delivery: ${redact(problem)}`);
      told = problems;
      await pause(least, this.#stop.signal);
      await pause(seconds - least, this.#woken.signal);
    }
  }

  async #round(context: Context): Promise<Set<string>> {
    const problems = new Set<string>();
    const note = (error: unknown) => problems.add(messageOf(error));
    try {
      for (const chore of chores(context, this.dirs, this.memory)) {
        if (this.#stop.signal.aborted) break;
        await chore().catch(note);
      }
    } catch (error) {
      note(error);
    }
    return problems;
  }
}

/** Ends early, and without an error, when the signal comes. */
const pause = (seconds: number, signal: AbortSignal): Promise<void> =>
  sleep(seconds * 1000, undefined, { signal }).catch(() => undefined);
