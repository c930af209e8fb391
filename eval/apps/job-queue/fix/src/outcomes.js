import { delayAfter } from './backoff.js';

const holds = (worker, job) => job.state === 'running' && job.worker === worker;

export function complete({ jobs }, worker, id, result) {
  if (!holds(worker, jobs.get(id))) return false;
  Object.assign(jobs.get(id), { state: 'done', result });
  return true;
}

export function fail({ jobs, now }, worker, id, error) {
  const job = jobs.get(id);
  if (!holds(worker, job)) return false;
  job.error = error;
  job.state = job.attempts < job.maxAttempts ? 'waiting' : 'dead';
  job.dueAt = now() + delayAfter(job.attempts);
  return true;
}
