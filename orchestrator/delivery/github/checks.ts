import type { Checks } from '../../contracts/delivery.ts';
import type { Remote } from './remote.ts';
import { CheckRun, Status } from './shapes.ts';

/** The commit status that holds the proof. It is no CI. */
export const PROOF_CONTEXT = 'replayx/proof';
/** CI needs a moment to announce itself, so silence counts as "no CI" only after this long. */
const START_MILLISECONDS = 120_000;
const FINE = ['success', 'neutral', 'skipped'];

/** What CI says of exactly this commit, which reached GitHub at the time `since`. */
export async function checksOf({ api }: Remote, commit: string, since: string): Promise<Checks> {
  const [runs, statuses] = await Promise.all([
    api.all('/commits/{ref}/check-runs', CheckRun, { ref: commit, filter: 'latest' }),
    api.all('/commits/{ref}/statuses', Status, { ref: commit }),
  ]);
  // Statuses come newest first, and the newest of each name counts.
  const latest = new Map(statuses.toReversed().map(({ context, state }) => [context, state]));
  latest.delete(PROOF_CONTEXT);
  const results = [
    ...runs.flatMap(({ name, head_sha, conclusion }) =>
      head_sha === commit ? { name, result: conclusion ?? 'pending' } : [],
    ),
    ...[...latest].map(([name, result]) => ({ name, result })),
  ];
  const open = results.filter(({ result }) => !FINE.includes(result));
  const failed = open.filter(({ result }) => result !== 'pending');
  if (failed.length > 0) return { state: 'failed', names: failed.map(({ name }) => name) };
  if (open.length > 0) return { state: 'pending', names: open.map(({ name }) => name) };
  if (results.some(({ result }) => result === 'success')) return { state: 'passed', names: [] };
  return { state: Date.now() - Date.parse(since) < START_MILLISECONDS ? 'pending' : 'none', names: [] };
}
