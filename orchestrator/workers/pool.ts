import { FORMAT_VERSION } from '../contracts/common.ts';
import type { Stop } from '../contracts/common.ts';
import { messageOf } from '../contracts/errors.ts';
import type { NewEvent } from '../contracts/events.ts';
import type { WorkerSettings } from '../contracts/settings.ts';
import { sumTokens } from '../contracts/worker.ts';
import type { Role, Tokens, Transcript } from '../contracts/worker.ts';
import type { Subject } from '../checks/subject.ts';
import { redact } from '../text/redact.ts';
import type { WorkerCopy } from '../workspace/worker-copy.ts';
import { AgentFault } from '../agents/agent.ts';
import type { Agent, Connection, ThreadOptions } from '../agents/agent.ts';
import { promptFile } from './prompt.ts';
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

interface Job extends Pick<ThreadOptions, 'copy' | 'access'> {
  name: string;
  role: Role;
}

/** The workers of one run, each a thread of an agent that is started on first use. */
export class WorkerPool {
  readonly #transcripts: Transcript[] = [];
  #sharedCopy: Promise<WorkerCopy> | undefined;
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

  /** One copy for all the workers that only read the reproduced bug. */
  sharedCopy({ workspace, tree }: Pick<Subject, 'workspace' | 'tree'>): Promise<WorkerCopy> {
    return (this.#sharedCopy ??= workspace.openWorkerCopy(tree));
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
      if (error instanceof AgentFault && error.scope === 'run') this.#lasting ??= error;
      transcript.stop = this.#stopOf(error);
      throw error;
    } finally {
      this.options.onTranscript?.(transcript);
    }
  }

  async close(): Promise<void> {
    const [connected, copy] = await Promise.allSettled([this.#connecting, this.#sharedCopy]);
    if (connected.status === 'fulfilled') await connected.value?.close();
    if (copy.status === 'fulfilled') copy.value?.remove();
  }

  async #inThread<T>(job: Job, transcript: Transcript, task: (worker: Worker) => Promise<T>): Promise<T> {
    const { settings, signal, onEvent, onTranscript } = this.options;
    const { model, effort } = { ...settings, ...settings.roles[job.role] };
    const connection = await this.connect();
    const { copy, access } = job;
    const thread = await connection.startThread({ copy, access, model, effort, instructions: promptFile('rules') });
    Object.assign(transcript, { model: thread.model, effort: thread.effort });
    const worker = new Worker({
      thread,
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
    return task(worker).finally(thread.close);
  }

  #runTokens(): Tokens {
    const { spentBefore = sumTokens([]) } = this.options;
    return sumTokens([spentBefore, ...this.#transcripts.map(({ tokens }) => tokens)]);
  }

  #exhausted({ tokens }: Transcript): AgentFault | null {
    const { workerTokens, runTokens } = this.options.settings;
    const over = (who: string, most: number) => `${who} used more than its ${most.toLocaleString('en-US')} tokens.`;
    if (this.#runTokens().total > runTokens) return overBudget('run', over('The run', runTokens), 'runTokens');
    return tokens.total > workerTokens ? overBudget('worker', over('It', workerTokens), 'workerTokens') : null;
  }

  #stopOf(error: unknown): Stop {
    if (this.options.signal.aborted) return { cause: 'It was cancelled.', next: 'Start again when you are ready.' };
    if (error instanceof AgentFault) return error.stop;
    return { cause: redact(messageOf(error)), next: 'Run `replayx doctor`. If it finds nothing, report this.' };
  }
}
