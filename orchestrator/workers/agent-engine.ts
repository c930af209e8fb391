import type { WorkerPool } from './pool.ts';
import { diagnose } from './diagnose.ts';
import type { Engine } from './engine.ts';
import { fix } from './fix.ts';

export const agentEngine = (workers: WorkerPool): Engine => ({
  name: workers.agent.id,
  diagnose: (domain, brief) => diagnose(workers, domain, brief),
  fix: (strategy, brief) => fix(workers, strategy, brief),
});
