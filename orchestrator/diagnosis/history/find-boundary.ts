/** `different` fails, but not as the bug does: usually the feature did not exist yet. `skipped` cannot run at all. */
export type Seen = 'good' | 'bad' | 'different' | 'skipped';

/** Most regressions are recent, and there a short good stretch must not be jumped over. */
const ONE_BY_ONE = 8;
const MOST_SKIPS = 24;
const MOST_FORESEEN = 8;

export interface SearchOptions {
  /** The commits to try until one is good. */
  steps?: number[];
  /** How many of the commits are recent. Older ones are crossed in longer steps. */
  recent?: number;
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
  { recent = count, steps = backwardSteps(count, recent), foresee }: SearchOptions = {},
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
    const next = thirds(open);
    if (next.length === 0 || skips > MOST_SKIPS) return { good, bad };
    foresee?.([...next, ...partsOf(open).flatMap(thirds)].slice(0, MOST_FORESEEN));
    await look(next);
    skips += next.filter((index) => seen.get(index) === 'skipped').length;
  }
}

const cutsOf = ({ length }: number[]): number[] => [Math.floor(length / 3), Math.floor((2 * length) / 3)];

/** Two commits are probed at once, and leave a third of `open`. */
const thirds = (open: number[]): number[] => [...new Set(cutsOf(open))].flatMap((at) => open[at] ?? []);

function partsOf(open: number[]): number[][] {
  const [first = 0, second = 0] = cutsOf(open);
  return [open.slice(0, first), open.slice(first + 1, second), open.slice(second + 1)];
}

/** When the long steps meet no good commit, those that they passed over are tried too. */
function backwardSteps(count: number, recent: number): number[] {
  const stepsBy = (next: (index: number) => number): number[] => {
    const steps: number[] = [];
    for (let index = next(0); index < count - 1; index = next(index)) steps.push(index);
    return count > 1 ? [...steps, count - 1] : [];
  };
  const short = (index: number) => (index < ONE_BY_ONE ? index + 1 : index * 2);
  const long = (index: number) => (short(index) <= recent ? short(index) : Math.max(1, index) * 4);
  const steps = stepsBy(long);
  // Steps are taken in pairs, so a last one that would be alone gets the middle of its stretch for company.
  const [before = 0, last = 0] = steps.slice(-2);
  if (steps.length % 2 === 1 && steps.length > 1) steps.splice(-1, 0, (before + last) >> 1);
  return [...new Set([...steps, ...stepsBy(short)])];
}
