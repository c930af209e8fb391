import { delayAfter } from './backoff.js';

export function complete({ jobs }, _worker, id, result) {
  Object.assign(jobs.get(id), { state: 'done', result });
  return true;
}

export function fail({ jobs, now }, _worker, id, error) {
  const job = jobs.get(id);
  if (job.state !== 'running') return false;
  job.error = error;
  job.state = job.attempts < job.maxAttempts ? 'waiting' : 'dead';
  job.dueAt = now() + delayAfter(job.attempts);
  return true;
}
