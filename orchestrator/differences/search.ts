// One harness's share of the search.
import type { Clues, Outcome } from '../languages/scenarios.ts';
import type { Trial } from './compare.ts';
import { confirm } from './confirm.ts';
import type { Bench, Confirmed } from './confirm.ts';
import { explainer } from './explain.ts';
import { explore, reachOf } from './explore.ts';
import { firstTrials } from './first-trials.ts';
import { reduce } from './reduce.ts';
import { Vocabulary } from './vocabulary.ts';

/** To confirm one costs a start of the runner on both sides. Of those that take one way through the code, few are tried. */
const MOST = { shown: 2, confirmed: 6, aBatch: 3, aWay: 3 };
const RECENT = 200;

/** What a search has come to. It is kept up to date, since a server may fail at any point. */
export interface Progress {
  confirmed: Confirmed[];
  /** The tests that ran as scenarios, and those of them that enter the changed functions. */
  tests: number;
  reaching: number;
  attempts: number;
}

export async function search(bench: Bench, clues: Clues, progress: Progress): Promise<void> {
  const { change, language, sides } = bench;
  const seeds = await firstTrials(bench, clues.functions);
  progress.tests += seeds.length;
  progress.reaching += seeds.filter((trial) => reachOf(sides, trial) > 0).length;
  const vocabulary = new Vocabulary(
    seeds.map(({ scenario }) => scenario),
    clues,
  );
  const meant = seeds.filter(
    (trial) => change.intent?.files.includes(trial.scenario.file) && sides.anyDifferences(trial).length > 0,
  );
  const isExplained = change.intent ? explainer() : () => false;
  const isUnexplained = (trial: Trial) => sides.differences(trial).length > 0 && !isExplained(trial);

  const history: Trial[] = [];
  const earlier = () =>
    history
      .filter((trial) => reachOf(sides, trial) === 2)
      .map(({ scenario }) => scenario)
      .reverse();

  const show = async (trial: Trial, holds: (trial: Trial) => boolean) => {
    const short = await reduce({ sides, language, vocabulary, holds, earlier }, trial);
    const call = short && language.readable(short.scenario.text);
    if (!short || progress.confirmed.some(({ difference }) => difference.call === call)) return;
    const found = await confirm(bench, short, `difference-${++progress.attempts}`, isExplained(short));
    if (found) progress.confirmed.push(found);
  };
  const tries = new Map<string, number>();
  const isDone = () =>
    progress.confirmed.length >= (change.intent ? MOST.shown : 1) || progress.attempts >= MOST.confirmed;
  const look = async (trials: Trial[]) => {
    const differing = trials.filter(isUnexplained);
    history.splice(0, history.length - RECENT);
    history.push(...(differing[0] ? trials.slice(0, trials.indexOf(differing[0])) : trials));
    const shortest = new Map(differing.sort(longestFirst).map((trial) => [wayOf(trial), trial]));
    for (const [way, trial] of [...shortest].sort(([, a], [, b]) => longestFirst(b, a)).slice(0, MOST.aBatch)) {
      if (isDone() || (tries.get(way) ?? 0) >= MOST.aWay) continue;
      const before = progress.confirmed.length;
      await show(trial, isUnexplained);
      tries.set(way, progress.confirmed.length > before ? MOST.aWay : (tries.get(way) ?? 0) + 1);
    }
  };

  await look(seeds);
  if (!isDone())
    for await (const trials of explore(seeds, { sides, vocabulary, language, budget: change.budget })) {
      await look(trials);
      if (isDone()) break;
    }
  const example = meant.toSorted(longestFirst).at(-1);
  const resultsOf = (trial: Trial) =>
    JSON.stringify(sides.anyDifferences(trial).map(({ base, patch }) => [base, patch])[0]);
  if (example) await show(example, (trial) => resultsOf(trial) === resultsOf(example));
}

const longestFirst = (a: Trial, b: Trial): number => b.scenario.text.length - a.scenario.text.length;

/** Two scenarios that take the same ways through the changed code most likely show the same thing. */
const wayOf = ({ base, patch }: Trial): string => [base, patch].map(marksOf).join(' ');
const marksOf = (outcome: Outcome | null): string =>
  (outcome?.path ?? [])
    .map((step) => Math.floor(step / 8))
    .sort((a, b) => a - b)
    .join();
