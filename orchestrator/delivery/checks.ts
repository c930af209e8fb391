import type { Checks } from '../contracts/delivery.ts';
import type { Remote } from './remote.ts';

/** CI needs a moment to announce itself, so silence counts as "no CI" only after this long. */
const START_MILLISECONDS = 120_000;

/** What CI says of exactly this commit, which reached the forge at the time `since`. */
export async function checksOf({ api }: Remote, commit: string, since: string): Promise<Checks> {
  const checks = await api.ci.checks(commit);
  for (const state of ['failed', 'pending', 'passed'] as const) {
    const names = checks.filter(({ result }) => result === state).map(({ name }) => name);
    if (names.length > 0) return { state, names: state === 'passed' ? [] : names };
  }
  return { state: Date.now() - Date.parse(since) < START_MILLISECONDS ? 'pending' : 'none', names: [] };
}
