// Turns trials that differ into confirmed differences, and spends little on those that come to nothing.
import type { Scenario } from '../languages/scenarios.ts';
import { marksOf } from './compare.ts';
import type { Trial } from './compare.ts';
import { confirm } from './confirm.ts';
import type { Bench, Confirmed } from './confirm.ts';
import { reduce } from './reduce.ts';
import type { Vocabulary } from './vocabulary.ts';

/** To confirm one costs a start of the runner on both sides. */
const MOST_ATTEMPTS = 6;
/** Trials that take the same ways through the changed code most likely show the same thing, or the same noise. */
const MOST_TRIES_A_WAY = 3;
const MOST_RERUN = 30;

/** What a search has come to. It is kept up to date, since a server may fail at any point. */
export interface Progress {
  confirmed: Confirmed[];
  attempts: number;
  /** The ways through the changed code on which an unexplained result differed twice alike, confirmed or not. */
  suspected: Set<string>;
  /** The tests that ran as scenarios, and those of them that enter the changed functions. */
  tests: number;
  reaching: number;
}

interface Wanted {
  holds: (trial: Trial) => boolean;
  isExplained: boolean;
  tries: number;
}

export class Collector {
  private readonly tries = new Map<string, number>();

  constructor(
    private readonly bench: Bench,
    private readonly vocabulary: Vocabulary,
    private readonly progress: Progress,
    /** The scenarios that ran changed code before a trial, the latest first. */
    private readonly earlier: (trial: Trial) => Scenario[],
  ) {}

  /** Confirms one of the trials, and answers it as it was shortened. */
  async collect(trials: Trial[], { holds, isExplained, tries }: Wanted): Promise<Trial | undefined> {
    const { bench, vocabulary, progress } = this;
    const wayOf = ({ base, patch }: Trial) => [isExplained, marksOf(base), '/', marksOf(patch)].join();
    const triesOf = (trial: Trial) => this.tries.get(wayOf(trial)) ?? 0;
    const shortest = trials
      .filter((trial) => triesOf(trial) < MOST_TRIES_A_WAY)
      .sort((a, b) => a.scenario.text.length - b.scenario.text.length)
      .filter(holds)
      .slice(0, MOST_RERUN);
    // One that changes from run to run may still hold a steady part, and must not keep a steady one waiting.
    const steady = await bench.sides.steady(shortest, 1);
    const unsteady = shortest.filter((trial) => !steady.includes(trial) && triesOf(trial) === 0).slice(0, 1);

    for (const trial of isExplained ? [] : steady) progress.suspected.add(wayOf(trial));

    let tried = 0;
    for (const trial of [...steady, ...unsteady]) {
      if (tried >= tries || progress.attempts >= MOST_ATTEMPTS) break;
      if (triesOf(trial) >= MOST_TRIES_A_WAY) continue;
      tried++;
      this.tries.set(wayOf(trial), triesOf(trial) + 1);

      const short = await reduce({ ...bench, vocabulary, holds, earlier: () => this.earlier(trial) }, trial);
      const call = short && bench.language.readable(short.scenario.text);
      if (!short || progress.confirmed.some(({ difference }) => difference.call === call)) continue;
      const confirmed = await confirm(bench, short, `difference-${++progress.attempts}`, isExplained);
      if (!confirmed) continue;
      progress.confirmed.push(confirmed);
      return short;
    }
    return undefined;
  }
}
