/** Does one job with the handler of its type. False when none is due. */
export async function runOne(queue, worker, handlers) {
  const job = queue.take(worker);
  if (!job) return false;
  const beating = setInterval(() => queue.heartbeat(worker), 5000);
  try {
    queue.complete(worker, job.id, await handlers[job.type](job.payload));
  } catch (error) {
    queue.fail(worker, job.id, error.message);
  } finally {
    clearInterval(beating);
  }
  return true;
}
