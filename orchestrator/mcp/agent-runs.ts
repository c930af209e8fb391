import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bundle } from '../bundle/bundle.ts';
import { artifactsFolder } from '../bundle/home.ts';
import { isLocked } from '../bundle/lock.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { NewRun } from '../intake/request.ts';
import { Queue } from '../service/queue/queue.ts';
import type { QueueOptions } from '../service/queue/queue.ts';
import type { Project } from '../workspace/project.ts';

const [WORKERS, MOST_WAITING, POLL_MILLISECONDS] = [2, 10, 100];

type RunOptions = Pick<QueueOptions, 'home' | 'workerCommand' | 'log'>;

/** The runs of one session. Each executes in a child process, which has no hold on standard output. */
export class AgentRuns {
  readonly #queue: Queue;
  readonly #taken = new Set<string>();

  constructor(private readonly options: RunOptions) {
    this.#queue = new Queue({ ...options, workers: WORKERS, isCancelled: () => false });
    this.#queue.start();
  }

  start({ request, files }: NewRun): string {
    if (this.#queue.waiting.length >= MOST_WAITING) {
      throw new OperatorError(`${MOST_WAITING} runs are waiting already.`, 'Wait for them with `status`.');
    }
    Bundle.create(this.options.home, request, files);
    this.#take(request.runId);
    return request.runId;
  }

  /** A run of this project, whoever started it. The home also holds those of other repositories. */
  open(project: Project, runId: string): Bundle {
    const bundle = Bundle.open(path.join(artifactsFolder(this.options.home), runId));
    if (bundle.request.repo === project.dir) return bundle;
    throw new OperatorError(`Run ${runId} is not of ${project.dir}.`, 'Give the id of a run of this project.');
  }

  /** Whether a process works on the run, or will. */
  isActive({ dir, request: { runId } }: Bundle): boolean {
    return this.#queue.waiting.includes(runId) || this.#queue.running.includes(runId) || isLocked(dir);
  }

  /** Waits until the run or the time is over. An agent's run that an earlier session left goes on first. */
  async wait(bundle: Bundle, isTimeUp: () => boolean): Promise<void> {
    const { runId, incident, filing } = bundle.request;
    const isLeft = incident.source === 'agent' && !filing && !this.#taken.has(runId);
    if (isLeft && !bundle.sealed && !this.isActive(bundle)) this.#take(runId);
    while (!isTimeUp() && !bundle.sealed && this.isActive(bundle)) await sleep(POLL_MILLISECONDS);
  }

  /** Halts the runs and their commands where they are. */
  stop(): Promise<void> {
    return this.#queue.stop();
  }

  #take(runId: string): void {
    this.#taken.add(runId);
    this.#queue.add(runId);
  }
}
