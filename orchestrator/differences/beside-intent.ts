// Which differences are shown beside a fix or a feature: a few, each unlike the others.
import type { Collector } from './collect.ts';
import type { Trial } from './compare.ts';
import type { Bench } from './confirm.ts';
import { resultsOf } from './explain.ts';
import { unlikeness } from './unlike.ts';

/** Each that is shown costs a start of the runner on both sides. */
const MOST_SHOWN = 4;
const LEAST_UNLIKE = 0.1;

interface Found {
  /** The tests that show what is meant to change, and the other trials that differ, the shortest first. */
  meant: Trial[];
  differing: Trial[];
  edges: number[];
  isExplained: (trial: Trial) => boolean;
}

export async function collectBesideIntent(
  bench: Bench,
  collector: Collector,
  { meant, differing, edges, isExplained }: Found,
): Promise<void> {
  const { sides } = bench;
  const differsAs = (explained: boolean) => (trial: Trial) =>
    sides.differences(trial).length > 0 && isExplained(trial) === explained;
  // The example of what is meant to change has the results that its test has.
  const known = new Set(meant.flatMap((trial) => sides.anyDifferences(trial).map((results) => resultsOf([results]))));
  const isExample = (trial: Trial) => sides.anyDifferences(trial).some((results) => known.has(resultsOf([results])));
  const [examples, holds] = meant.length > 0 ? [meant, isExample] : [differing, differsAs(true)];
  const shown = [
    await collector.collect(differing, { holds: differsAs(false), isExplained: false, tries: 4 }),
    await collector.collect(examples, { holds, isExplained: true, tries: 1 }),
  ].filter((trial) => trial !== undefined);

  // Likeness calls many a side effect explained, so a reader gets those too, after the unexplained.
  const howUnlike = unlikeness(bench, edges);
  const isUnlike = (trial: Trial) => howUnlike(trial, shown) >= LEAST_UNLIKE;
  const worthOf = (trial: Trial) => howUnlike(trial, shown) + Number(!isExplained(trial));
  while (shown.length < MOST_SHOWN) {
    const unlike = differing.filter(isUnlike);
    const worths = unlike.map(worthOf);
    const next = unlike[worths.indexOf(Math.max(...worths))];
    if (!next) return;
    const explained = isExplained(next);
    const isKept = (trial: Trial) => differsAs(explained)(trial) && isUnlike(trial);
    // One that comes to nothing still counts, so that its like is not tried again.
    shown.push((await collector.collect([next], { holds: isKept, isExplained: explained, tries: 1 })) ?? next);
  }
}
