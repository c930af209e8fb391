import fs from 'node:fs';
import path from 'node:path';
import { artifactsFolder } from '../../bundle/home.ts';
import { removeLeftovers } from '../../bundle/leftovers.ts';
import { SEAL_FILE } from '../../contracts/seal.ts';
import { removeLeftoverScratch } from '../../workspace/scratch.ts';
import { MOST_CRASHES, PAUSE_MILLISECONDS } from './orders.ts';
import type { Attempt, Launch, Order } from './orders.ts';
import { startProcess } from './run-process.ts';
import type { ProcessOptions } from './run-process.ts';

export interface QueueOptions extends ProcessOptions {
  /** The most runs at once. */
  workers: number;
  isCancelled: (runId: string) => boolean;
  /** In place of a process on this machine. */
  launch?: Launch;
  onSealed?: (runId: string) => void;
}

/** Executes runs in the order they came. It stores nothing: their folders are the state. */
export class Queue {
  readonly waiting: string[] = [];
  readonly #attempts = new Map<string, Attempt>();
  readonly #crashes = new Map<string, number>();
  /** Set while nothing can be executed, as on a full disk. */
  #pause: NodeJS.Timeout | undefined;
  #started = false;

  constructor(private readonly options: QueueOptions) {}

  get running(): string[] {
    return [...this.#attempts.keys()];
  }

  add(runId: string): void {
    this.waiting.push(runId);
    // Starting a process takes milliseconds, which the caller's answer need not wait for.
    setImmediate(() => this.#advance());
  }

  /** Acts on a cancellation that `isCancelled` already knows of. */
  cancel(runId: string): void {
    const attempt = this.#attempts.get(runId);
    if (attempt) attempt.cancel();
    else if (!this.waiting.includes(runId)) this.waiting.push(runId);
    this.#advance();
  }

  start(): void {
    removeLeftovers(this.options.home);
    removeLeftoverScratch();
    this.#started = true;
    this.#advance();
  }

  /** Halts the running runs where they are. The next start resumes them. */
  async stop(): Promise<void> {
    this.#started = false;
    clearTimeout(this.#pause);
    const attempts = [...this.#attempts.values()];
    for (const attempt of attempts) attempt.halt();
    await Promise.all(attempts.map(({ ended }) => ended));
  }

  #advance(): void {
    const { workers, isCancelled } = this.options;
    while (this.#started && !this.#pause) {
      // Sealing a cancelled run takes a moment, so it has a place of its own and never waits for a long one.
      const cancelled = this.waiting.find(isCancelled);
      const runId = cancelled ?? this.waiting[0];
      if (!runId || this.#attempts.size >= workers + (cancelled ? 1 : 0)) return;
      this.waiting.splice(this.waiting.indexOf(runId), 1);
      void this.#execute(runId);
    }
  }

  async #execute(runId: string): Promise<void> {
    const { home, isCancelled, launch, onSealed, log } = this.options;
    const before = this.#crashes.get(runId) ?? 0;
    const order: Order = isCancelled(runId) ? 'cancel' : before >= MOST_CRASHES ? 'give-up' : 'run';
    const attempt = launch?.(runId, order) ?? startProcess(this.options, runId, order);
    this.#attempts.set(runId, attempt);
    log(`Run ${runId} has left the queue.`, { event: 'run.started', runId, order });
    const { text, crashes } = await attempt.ended;
    this.#attempts.delete(runId);
    this.#crashes.delete(runId);
    setImmediate(() => this.#advance());
    if (fs.existsSync(path.join(artifactsFolder(home), runId, SEAL_FILE))) {
      if (crashes > 0) removeLeftovers(home);
      return onSealed?.(runId);
    }
    if (!this.#started) return;
    const again = crashes === 0 || before < MOST_CRASHES;
    if (again) {
      this.#crashes.set(runId, before + crashes);
      this.waiting.unshift(runId);
    }
    if (order === 'run' && isCancelled(runId)) return;
    const next = again ? 'Resuming it.' : 'It waits for a restart.';
    log(`The process of run ${runId} ended early (${text}). ${next}`, { runId });
    if (crashes === 0)
      this.#pause ??= setTimeout(() => ((this.#pause = undefined), this.#advance()), PAUSE_MILLISECONDS);
  }
}
