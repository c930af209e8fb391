import type { Checks } from '../contracts/delivery.ts';
import type { CommitChecks } from './forges/forge.ts';

/** CI needs a moment to announce itself, so silence counts as "no CI" only after this long. */
const START_MILLISECONDS = 120_000;

/** What CI says of a commit that reached the forge at the time `since`. Each of `required` must have reported. */
export function checksOf({ results, isPartial }: CommitChecks, since: string, required: string[] = []): Checks {
  const named = (wanted: string): string[] => results.filter(({ result }) => result === wanted).map(({ name }) => name);
  const saying = (state: Checks['state'], names: string[] = []): Checks => ({
    state,
    names: [...new Set(names)],
    ...(isPartial && { isPartial }),
  });
  const failed = [...named('failed'), ...named('cancelled').map((name) => `${name} (cancelled)`)];
  const missing = required.filter((wanted) => !results.some(({ name }) => name === wanted));
  if (failed.length > 0) return saying('failed', failed);
  if (named('pending').length > 0) return saying('pending', named('pending'));
  if (missing.length > 0) return saying(isPartial ? 'unseen' : 'pending', missing);
  if (named('passed').length > 0) return saying('passed');
  if (Date.now() - Date.parse(since) < START_MILLISECONDS) return saying('pending');
  return saying(isPartial ? 'unseen' : 'none');
}
