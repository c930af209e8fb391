// The scenarios that are worth varying, and where in them a change pays.
import type { Outcome } from '../languages/scenarios.ts';
import type { Random } from '../util/random.ts';
import { isSound } from './compare.ts';
import type { Trial } from './compare.ts';
import type { Outlined } from './vocabulary.ts';

/** In milliseconds, and well above a pause for garbage. */
const SLOW = 20;
const WORK_OF_A_HANG = 1000;
/** No spot is given up, since a change there may pay only beside another. */
const LEAST_WORTH = 0.12;

export interface Parent {
  scenario: Outlined;
  /** The test that it descends from. */
  seed: Outlined;
  behaviour: string;
  promise: number;
  children: number;
  spent: number;
}

export class Parents {
  private readonly all: Parent[] = [];
  private readonly spots = new Map<string, { tried: number; paid: number }>();

  get size(): number {
    return this.all.length;
  }

  adopt(trial: Trial<Outlined>, seed: Outlined, promise: number): void {
    const { scenario, base } = trial;
    // In a long one, most changes fall on what does not matter.
    const brevity = Math.min(1, (seed.text.length + 40) / scenario.text.length) ** 2;
    this.all.push({
      scenario,
      seed,
      behaviour: behaviourOf(base),
      promise: promise * brevity,
      children: 1,
      spent: base?.cost ?? 1,
    });
  }

  of = (scenario: Outlined): Parent | undefined => this.all.find((parent) => parent.scenario === scenario);

  /** A slow one is tried less often, but not in proportion, since some differences show only at length. */
  pick = (random: Random): Parent | undefined =>
    random.weighted(this.all, ({ promise, children, spent }) => promise * (children / spent) ** 0.6);

  worthOf = (spot: string): number => {
    const { tried = 0, paid = 0 } = this.spots.get(spot) ?? {};
    return Math.max(LEAST_WORTH, (paid + 1) / (tried + 1));
  };

  /** A change pays when the scenario still works and reaches the changed code, and does something else. Only one that stands alone tells that. */
  note(parent: Parent, [spot, another]: string[], trial: Trial, reaches: boolean): void {
    parent.children++;
    parent.spent += workOf(trial);
    if (spot === undefined || another !== undefined) return;
    const { tried = 0, paid = 0 } = this.spots.get(spot) ?? {};
    const pays =
      reaches && isSound(trial.base) && trial.base.end !== 'never ends' && behaviourOf(trial.base) !== parent.behaviour;
    this.spots.set(spot, { tried: tried + 1, paid: paid + Number(pays) });
  }
}

const behaviourOf = (outcome: Outcome | null): string =>
  [Object.values(outcome?.seen ?? {}), outcome?.end, outcome?.path].join();

/** Heavy work outside the changed functions is not counted, and shows only as time. */
function workOf({ base, patch }: Trial): number {
  if (!base || !patch) return WORK_OF_A_HANG;
  const milliseconds = Math.min(base.milliseconds, patch.milliseconds);
  return Math.max(base.cost, patch.cost, milliseconds > SLOW ? 2 * milliseconds : 0);
}
