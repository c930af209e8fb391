// One harness's share of the search.
import type { Clues, Outcome } from '../languages/scenarios.ts';
import type { Trial } from './compare.ts';
import { confirm } from './confirm.ts';
import type { Bench, Confirmed } from './confirm.ts';
import { explainer } from './explain.ts';
import { explore, reachOf } from './explore.ts';
import { firstTrials } from './first-trials.ts';
import { shrink } from './shrink.ts';
import { Vocabulary } from './vocabulary.ts';
import type { Outlined } from './vocabulary.ts';

/** Each costs a start of the runner on both sides. */
const MOST = { shown: 2, confirmed: 6 };
const MOST_RERUN_AT_ONCE = 6;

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

  const show = async (trial: Trial, holds: (trial: Trial) => boolean) => {
    const short = await shrink({ sides, language, vocabulary }, trial, holds);
    const [steady] = await sides.steady([short]);
    const isKnown = progress.confirmed.some(
      ({ difference }) => difference.call === language.readable(short.scenario.text),
    );
    if (!steady || isKnown || progress.attempts >= MOST.confirmed) return;
    const found = await confirm(bench, steady, `difference-${++progress.attempts}`, isExplained(steady));
    if (found) progress.confirmed.push(found);
  };
  const tried = new Set<string>();
  const isDone = () =>
    progress.confirmed.length >= (change.intent ? MOST.shown : 1) || progress.attempts >= MOST.confirmed;
  const look = async (trials: Trial[]) => {
    const distinct = new Map(
      trials
        .filter(isUnexplained)
        .sort(longestFirst)
        .map((trial) => [wayOf(trial), trial]),
    );
    const fresh = [...distinct]
      .filter(([way]) => !tried.has(way))
      .map(([, trial]) => trial)
      .sort(longestFirst)
      .reverse();
    for (const trial of await sides.steady(fresh.slice(0, MOST_RERUN_AT_ONCE), 2)) {
      tried.add(wayOf(trial));
      if (!isDone()) await show(trial, isUnexplained);
    }
  };

  await look(seeds);
  const rest = { sides, vocabulary, language, budget: change.budget };
  if (!isDone())
    for await (const trials of explore(seeds, rest)) {
      await look(trials);
      if (isDone()) break;
    }
  const example: Trial<Outlined> | undefined = meant.toSorted(longestFirst).at(-1);
  if (example)
    await show(
      example,
      (trial) => JSON.stringify(sides.anyDifferences(trial)[0]) === JSON.stringify(sides.anyDifferences(example)[0]),
    );
}

const longestFirst = (a: Trial, b: Trial): number => b.scenario.text.length - a.scenario.text.length;

/** Two scenarios that take the same ways through the changed code most likely show the same thing. */
const wayOf = ({ base, patch }: Trial): string => [base, patch].map(marksOf).join(' ');
const marksOf = (outcome: Outcome | null): string =>
  (outcome?.path ?? [])
    .map((step) => Math.floor(step / 8))
    .sort((a, b) => a - b)
    .join();
