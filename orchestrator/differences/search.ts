// One harness's share of the search.
import { collectBesideIntent } from './beside-intent.ts';
import { Collector } from './collect.ts';
import type { Progress } from './collect.ts';
import type { Trial } from './compare.ts';
import type { Bench } from './confirm.ts';
import { explainer } from './explain.ts';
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
  const meant = seeds.filter(
    (trial) => intent?.files.includes(trial.scenario.file) && sides.anyDifferences(trial).length > 0,
  );
  const batches = explore(seeds, { sides, vocabulary, language, budget, meant });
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
    const one = { holds: differs, isExplained: false, tries: 3 };
    if (await collector.collect(seeds.filter(differs), one)) return;
    for await (const trials of batches) {
      varied.splice(0, varied.length - REMEMBERED);
      varied.push(...trials);
      if (await collector.collect(trials.filter(differs), one)) return;
    }
    return;
  }

  for await (const trials of batches) varied.push(...trials);
  const others = seeds.filter((trial) => !meant.includes(trial));
  const isExplained = explainer({ language, sides, intent, edges, meant, others, varied });
  const differing = [...others, ...varied]
    .filter(differs)
    .sort((a, b) => a.scenario.text.length - b.scenario.text.length)
    .slice(0, MOST_SORTED);
  await collectBesideIntent(bench, collector, { meant, differing, edges, isExplained });
}
