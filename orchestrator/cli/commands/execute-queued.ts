import { executeQueued } from '../../service/queue/worker.ts';
import { DEFAULT_CONCURRENCY } from '../concurrency.ts';

/** What a server or a worker starts for each run. */
export const execute = (dir: string, order: string, assignment?: string): Promise<number> =>
  executeQueued(dir, order, DEFAULT_CONCURRENCY, assignment);
