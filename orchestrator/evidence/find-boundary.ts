/** `different` fails, but not as the bug does: usually the feature did not exist yet. `skipped` cannot run at all. */
export type Seen = 'good' | 'bad' | 'different' | 'skipped';

/** Most regressions are recent, and a short good stretch must not be jumped over. */
const ONE_BY_ONE = 8;
const MOST_SKIPS = 24;
const MOST_FORESEEN = 7;

export interface SearchOptions {
  /** The commits to try until one is good. */
  steps?: number[];
  /** Hears which commit is probed next and which may follow it, the likeliest first. */
  foresee?: (indexes: number[]) => void;
}

/**
 * Among `count` commits, newest first and the first one bad, finds a good commit and the nearest newer one that fails.
 * They are neighbours unless the commits between cannot run. Which commits are probed never depends on timing.
 */
export async function findBoundary(
  count: number,
  probe: (index: number) => Promise<Seen>,
  { steps = backwardSteps(count), foresee }: SearchOptions = {},
): Promise<{ good: number; bad: number } | null> {
  const seen = new Map<number, Seen>([[0, 'bad']]);
  const look = async (indexes: number[]) => {
    const results = await Promise.all(indexes.map(probe));
    indexes.forEach((index, position) => seen.set(index, results[position] ?? 'skipped'));
  };
  const where = (...kinds: Seen[]) => [...seen].filter(([, kind]) => kinds.includes(kind)).map(([index]) => index);

  for (let step = 0; step < steps.length && where('good').length === 0; step += 2) {
    // Most searches end with the first two.
    if (step > 0) foresee?.(steps.slice(step));
    await look(steps.slice(step, step + 2));
  }

  // A good stretch may lie between the oldest commit with the bug and the first that is too old for the repro.
  while (where('good').length === 0) {
    const oldestBad = Math.max(...where('bad'));
    const tooOld = Math.min(...where('different', 'skipped').filter((index) => index > oldestBad));
    if (!Number.isFinite(tooOld) || tooOld - oldestBad < 2) return null;
    await look([(oldestBad + tooOld) >> 1]);
  }

  for (let skips = 0; ;) {
    const good = Math.min(...where('good'));
    const bad = Math.max(...where('bad', 'different').filter((index) => index < good));
    const open = Array.from({ length: good - bad - 1 }, (_, offset) => bad + 1 + offset).filter(
      (index) => !seen.has(index),
    );
    const coming = middles(open);
    const [next] = coming;
    if (next === undefined || skips > MOST_SKIPS) return { good, bad };
    foresee?.(coming);
    await look([next]);
    if (seen.get(next) === 'skipped') skips++;
  }
}

/** The middle of `open`, then those of its halves, and so on. */
function middles(open: number[]): number[] {
  const [parts, found] = [[open], [] as number[]];
  for (const part of parts) {
    const middle = part.length >> 1;
    if (part[middle] === undefined || found.length === MOST_FORESEEN) continue;
    found.push(part[middle]);
    parts.push(part.slice(0, middle), part.slice(middle + 1));
  }
  return found;
}

function backwardSteps(count: number): number[] {
  const steps: number[] = [];
  for (let index = 1; index < count - 1; index = index < ONE_BY_ONE ? index + 1 : index * 2) steps.push(index);
  return count > 1 ? [...steps, count - 1] : [];
}
