export function status({ jobs, workers }) {
  const counts = ['waiting', 'running', 'done', 'dead'].map((state) => [state, jobs.inState(state).length]);
  return { ...Object.fromEntries(counts), workers: workers.list() };
}
