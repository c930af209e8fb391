import { FORMAT_VERSION } from '../../contracts/common.ts';
import type { Stop } from '../../contracts/common.ts';
import { messageOf } from '../../contracts/errors.ts';
import type { NewEvent } from '../../contracts/events.ts';
import type { CodexSettings } from '../../contracts/settings.ts';
import { sumTokens } from '../../contracts/worker.ts';
import type { Role, Tokens, Transcript } from '../../contracts/worker.ts';
import type { Subject } from '../../checks/subject.ts';
import { redact } from '../../text/redact.ts';
import type { WorkerCopy } from '../../workspace/worker-copy.ts';
import { connect } from './connection.ts';
import type { Connection } from './connection.ts';
import { CodexFault, overBudget } from './faults.ts';
import { Ignored } from './protocol.ts';
import { startThread } from './thread.ts';
import type { Place } from './thread.ts';
import { Worker } from '../../workers/worker.ts';

export interface CodexOptions {
  settings: CodexSettings;
  signal: AbortSignal;
  /** What the run used before it was resumed. */
  spentBefore?: Tokens;
  onEvent?: (event: NewEvent) => void;
  /** Hears a worker's transcript whenever it has spent more, and at its end. */
  onTranscript?: (transcript: Transcript) => void;
}

export interface Job extends Place {
  name: string;
  role: Role;
}

/** The Codex of one run: one server, started on first use, and a thread for each worker. */
export class Codex {
  readonly #transcripts: Transcript[] = [];
  #sharedDesk: Promise<WorkerCopy> | undefined;
  #connecting: Promise<Connection> | undefined;
  /** Once the quota or the login is gone, no later worker is started. */
  #lasting: CodexFault | undefined;

  constructor(private readonly options: CodexOptions) {}

  /** Throws a `CodexFault` when Codex cannot be used. */
  connect(): Promise<Connection> {
    return (this.#connecting ??= connect(this.options.signal));
  }

  /** One copy for all the workers that only read the reproduced bug. */
  sharedDesk({ workspace, tree }: Pick<Subject, 'workspace' | 'tree'>): Promise<WorkerCopy> {
    return (this.#sharedDesk ??= workspace.openWorkerCopy(tree));
  }

  /** Does `task` with a new worker, and records it however it ends. */
  async work<T>(job: Job, task: (worker: Worker) => Promise<T>): Promise<T> {
    const { name: worker, role } = job;
    const blank = { model: null, effort: null, turns: [], tokens: sumTokens([]), stop: null };
    const transcript: Transcript = { formatVersion: FORMAT_VERSION, worker, role, ...blank };
    this.#transcripts.push(transcript);
    try {
      if (this.#lasting) throw this.#lasting;
      return await this.#inThread(job, transcript, task);
    } catch (error) {
      if (error instanceof CodexFault && error.scope === 'run') this.#lasting ??= error;
      transcript.stop = this.#stopOf(error);
      throw error;
    } finally {
      this.options.onTranscript?.(transcript);
    }
  }

  async close(): Promise<void> {
    const [connected, desk] = await Promise.allSettled([this.#connecting, this.#sharedDesk]);
    if (connected.status === 'fulfilled') await connected.value?.server.close();
    if (desk.status === 'fulfilled') desk.value?.remove();
  }

  async #inThread<T>(job: Job, transcript: Transcript, task: (worker: Worker) => Promise<T>): Promise<T> {
    const { settings, signal, onEvent, onTranscript } = this.options;
    const { model, effort } = { ...settings, ...settings.roles[job.role] };
    const connection = await this.connect();
    const { server } = connection;
    const thread = await startThread(connection, job, model);
    Object.assign(transcript, { model: thread.model, effort: effort ?? thread.effort });
    const worker = new Worker({
      server,
      threadId: thread.id,
      root: job.desk.root,
      effort,
      seconds: settings.workerSeconds,
      signal,
      transcript,
      onAction: (text) => onEvent?.({ type: 'worker.acted', worker: job.name, text }),
      onSpent: () => {
        onTranscript?.(transcript);
        onEvent?.({ type: 'worker.spent', worker: job.name, tokens: transcript.tokens, runTokens: this.#runTokens() });
      },
      exhausted: () => this.#exhausted(transcript),
    });
    try {
      return await task(worker);
    } finally {
      // This only frees memory. A server that has died since must not take the answer with it.
      await Promise.allSettled([server.request('thread/unsubscribe', { threadId: thread.id }, Ignored)]);
    }
  }

  #runTokens(): Tokens {
    const { spentBefore = sumTokens([]) } = this.options;
    return sumTokens([spentBefore, ...this.#transcripts.map(({ tokens }) => tokens)]);
  }

  #exhausted({ tokens }: Transcript): CodexFault | null {
    const { workerTokens, runTokens } = this.options.settings;
    const over = (who: string, most: number) => `${who} used more than its ${most.toLocaleString('en-US')} tokens.`;
    if (this.#runTokens().total > runTokens) return overBudget('run', over('The run', runTokens), 'runTokens');
    return tokens.total > workerTokens ? overBudget('worker', over('It', workerTokens), 'workerTokens') : null;
  }

  #stopOf(error: unknown): Stop {
    if (this.options.signal.aborted) return { cause: 'It was cancelled.', next: 'Start again when you are ready.' };
    if (error instanceof CodexFault) return error.stop;
    return { cause: redact(messageOf(error)), next: 'Run `replayx doctor`. If it finds nothing, report this.' };
  }
}
