// One harness's share of the search.
import { Collector } from './collect.ts';
import type { Progress } from './collect.ts';
import type { Trial } from './compare.ts';
import type { Bench } from './confirm.ts';
import { explainer, resultsOf } from './explain.ts';
import { explore, reachOf } from './explore.ts';
import type { Varied } from './explore.ts';
import { firstTrials } from './first-trials.ts';
import type { Plan } from './plan.ts';
import { Vocabulary } from './vocabulary.ts';

const REMEMBERED = 5000;
/** To tell whether one is explained, its text must be read. */
const MOST_SORTED = 400;

export interface Aim extends Omit<Plan, 'harnesses'> {
  /** Other tests wait for the budget, so these are varied only if one enters the changed functions. */
  mustReach: boolean;
}

export async function search(bench: Bench, { clues, edges, mustReach }: Aim, progress: Progress): Promise<void> {
  const {
    change: { intent, budget },
    language,
    sides,
  } = bench;
  const seeds = await firstTrials(bench, clues.functions);
  progress.tests += seeds.length;
  const reaching = seeds.filter((trial) => reachOf(sides, trial) > 0).length;
  progress.reaching += reaching;
  if (mustReach && reaching === 0) return;
  const vocabulary = new Vocabulary(
    seeds.map(({ scenario }) => scenario),
    clues,
  );
  const batches = explore(seeds, { sides, vocabulary, language, budget });
  const differs = (trial: Trial) => sides.differences(trial).length > 0;

  const varied: Trial<Varied>[] = [];
  // What a scenario leaves behind shows from the first that differs on.
  const earlier = (trial: Trial) => {
    const all: Trial[] = [...seeds, ...varied];
    const first = all.findIndex((other) => differs(other) && other.scenario.origin === trial.scenario.origin);
    return all
      .slice(0, first + 1)
      .filter((other) => reachOf(sides, other) === 2)
      .map(({ scenario }) => scenario)
      .reverse();
  };
  const collector = new Collector(bench, vocabulary, progress, earlier);

  if (!intent) {
    const one = { holds: differs, isExplained: false, most: 1, tries: 3 };
    if (await collector.collect(seeds.filter(differs), one)) return;
    for await (const trials of batches) {
      varied.splice(0, varied.length - REMEMBERED);
      varied.push(...trials);
      if (await collector.collect(trials.filter(differs), one)) return;
    }
    return;
  }

  for await (const trials of batches) varied.push(...trials);
  const meant = seeds.filter(
    (trial) => intent.files.includes(trial.scenario.file) && sides.anyDifferences(trial).length > 0,
  );
  const others = seeds.filter((trial) => !meant.includes(trial));
  const isExplained = explainer({ language, sides, intent, edges, meant, others, varied });
  const differing = [...others, ...varied]
    .filter(differs)
    .sort((a, b) => a.scenario.text.length - b.scenario.text.length)
    .slice(0, MOST_SORTED);
  await collector.collect(differing, {
    holds: (trial) => differs(trial) && !isExplained(trial),
    isExplained: false,
    most: 2,
    tries: 4,
  });

  // One example of what is meant to change, with the results that its test has.
  const known = new Set(meant.flatMap((trial) => sides.anyDifferences(trial).map((results) => resultsOf([results]))));
  const isExample = (trial: Trial) =>
    meant.length > 0
      ? sides.anyDifferences(trial).some((results) => known.has(resultsOf([results])))
      : differs(trial) && isExplained(trial);
  await collector.collect(meant.length > 0 ? meant : differing, {
    holds: isExample,
    isExplained: true,
    most: 1,
    tries: 1,
  });
}
