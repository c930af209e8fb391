import { sourceOf } from '../candidates/index.ts';
import type { PhaseStep } from '../run/run.ts';

/** Takes the candidates from the run's source, best first, and stores their diffs for the review. */
export const fix: PhaseStep<'fix'> = async (run) => {
  const proposed = await sourceOf(run).propose(run);
  if ('skipped' in proposed) return proposed;
  const { candidates, declined, text } = proposed;
  for (const { candidate, diff } of candidates) run.bundle.writeFile(candidate.patch, diff);
  return { data: { candidates: candidates.map(({ candidate }) => candidate), declined }, text };
};
