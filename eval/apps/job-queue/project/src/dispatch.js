export function take({ jobs, now }, _worker) {
  const open = jobs.inState('waiting', 'running');
  const isFirstOfKey = (job) => job.key === null || open.find((other) => other.key === job.key) === job;
  const job = open.find((each) => each.state === 'waiting' && each.dueAt <= now() && isFirstOfKey(each));
  if (!job) return null;
  job.state = 'running';
  job.attempts += 1;
  return { id: job.id, type: job.type, payload: job.payload };
}
