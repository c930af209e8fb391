import type { Scenarios } from '../languages/scenarios.ts';
import { Random } from '../util/random.ts';
import type { Budget } from './change.ts';
import { isSound } from './compare.ts';
import type { Trial } from './compare.ts';
import { outlined } from './seeds.ts';
import type { Sides } from './sides.ts';
import { vary } from './vary/index.ts';
import type { Outlined, Vocabulary } from './vocabulary.ts';

/** A scenario, and the test that it descends from. */
export type Varied = Omit<Outlined, 'outline'> & { seed: Outlined; parent?: Parent };

/** A scenario that is worth varying further. */
interface Parent {
  scenario: Outlined;
  seed: Outlined;
  promise: number;
  children: number;
  spent: number;
}

const BATCH = 120;
/** In milliseconds, and well above a pause for garbage. */
const SLOW = 20;
const MOST_PARENTS = 600;
const LONGEST_PARENT = 6000;

export const isSpent = ({ cost, milliseconds }: Sides, budget: Budget): boolean =>
  cost >= budget.scenarios || milliseconds >= 1000 * budget.seconds;

/** Varies scenarios until the budget is spent, and yields each batch as both sides ran it. One that takes a new way through the changed code is varied further. */
export async function* explore(
  seeds: Trial<Outlined>[],
  {
    sides,
    vocabulary,
    language,
    budget,
  }: { sides: Sides; vocabulary: Vocabulary; language: Scenarios; budget: Budget },
): AsyncGenerator<Trial<Varied>[]> {
  const random = new Random(1);
  const [known, taken] = [new Set(seeds.map(({ scenario }) => scenario.text)), new Set<number>()];
  const parents: Parent[] = [];
  const anyReaches = seeds.some((trial) => reachOf(sides, trial) > 0);

  const takesNewWay = ({ base, patch }: Trial): boolean => {
    const before = taken.size;
    for (const step of base?.path ?? []) taken.add(-step);
    for (const step of patch?.path ?? []) taken.add(step);
    return taken.size > before;
  };
  const adopt = (trial: Trial, scenario: Outlined, seed: Outlined, promise: number) =>
    parents.push({
      scenario,
      seed,
      // In a long one, most changes fall on what does not matter.
      promise:
        promise *
        Math.min(1, (seed.text.length + 40) / scenario.text.length) ** 2 *
        ([anyReaches ? 0.03 : 1, 1, 3][reachOf(sides, trial)] ?? 1),
      children: 1,
      spent: trial.base?.cost ?? 1,
    });
  for (const trial of seeds) adopt(trial, trial.scenario, trial.scenario, takesNewWay(trial) ? 2 : 1);

  while (!isSpent(sides, budget)) {
    const batch: Varied[] = [];
    let cost = 0;
    for (let attempt = 0; attempt < 10 * BATCH && cost < BATCH; attempt++) {
      // Each gets a share of the work by its promise, so a slow one is tried less often.
      const parent = random.weighted(parents, ({ promise, children, spent }) => (promise * children) / spent);
      if (!parent) break;
      const text = vary({ scenario: parent.scenario, vocabulary, syntax: language.syntax, random });
      if (known.has(text)) continue;
      known.add(text);
      const { origin, file, given, foreign } = parent.scenario;
      batch.push({ origin, file, given, foreign, text, seed: parent.seed, parent });
      cost += Math.sqrt(parent.spent / parent.children);
    }
    if (batch.length === 0) return;

    const trials = await sides.run(batch);
    for (const trial of trials) {
      const { scenario, base, patch } = trial;
      if (scenario.parent) {
        scenario.parent.children++;
        scenario.parent.spent += workOf(trial);
      }
      if (
        !isSound(base) ||
        !patch ||
        scenario.text.length > LONGEST_PARENT ||
        parents.length >= MOST_PARENTS + seeds.length
      )
        continue;
      // A few that show nothing new are kept too, since a difference often needs several changes that each go unrewarded.
      const promise = takesNewWay(trial)
        ? 2
        : reachOf(sides, trial) === 2 && base.end === 'returns' && random.chance(0.01)
          ? 0.5
          : 0;
      for (const worthy of outlined(language, promise > 0 ? [scenario] : []))
        adopt(trial, worthy, scenario.seed, promise);
    }
    yield trials;
  }
}

/** Heavy work outside the changed functions is not counted, and shows only as time. */
function workOf({ base, patch }: Trial): number {
  if (!base || !patch) return SLOW * 50;
  const milliseconds = Math.min(base.milliseconds, patch.milliseconds);
  return Math.max(base.cost, patch.cost, milliseconds > SLOW ? 2 * milliseconds : 0);
}

/** 2 when it ran a changed line, 1 when it entered a changed function, and else 0. */
export function reachOf(sides: Sides, { base, patch }: Trial): number {
  if (sides.changedLinesIn('patch', patch).length > 0 || sides.changedLinesIn('base', base).length > 0) return 2;
  return base?.path.length || patch?.path.length ? 1 : 0;
}
