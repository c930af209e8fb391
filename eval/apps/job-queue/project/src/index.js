import { take } from './dispatch.js';
import { complete, fail } from './outcomes.js';
import { status } from './status.js';
import { JobStore } from './store.js';
import { Workers } from './workers.js';

export function createQueue({ now = Date.now } = {}) {
  const state = { now, jobs: new JobStore(now), workers: new Workers(now) };
  const fromWorker =
    (call) =>
    (worker, ...rest) => {
      state.workers.seen(worker);
      return call(state, worker, ...rest);
    };
  return {
    add: (type, payload, options) => state.jobs.add(type, payload, options).id,
    get: (id) => ({ ...state.jobs.get(id) }),
    heartbeat: fromWorker(() => undefined),
    take: fromWorker(take),
    complete: fromWorker(complete),
    fail: fromWorker(fail),
    status: () => status(state),
  };
}
