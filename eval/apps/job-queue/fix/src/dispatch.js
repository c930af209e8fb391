import { fail } from './outcomes.js';

export function take(state, worker) {
  const { jobs, workers, now } = state;
  for (const { name } of workers.list().filter(({ gone }) => gone)) {
    for (const { id } of jobs.inState('running')) fail(state, name, id, 'Its worker is gone');
  }
  const open = jobs.inState('waiting', 'running');
  const isFirstOfKey = (job) => job.key === null || open.find((other) => other.key === job.key) === job;
  const job = open.find((each) => each.state === 'waiting' && each.dueAt <= now() && isFirstOfKey(each));
  if (!job) return null;
  job.state = 'running';
  job.worker = worker;
  job.attempts += 1;
  return { id: job.id, type: job.type, payload: job.payload };
}
