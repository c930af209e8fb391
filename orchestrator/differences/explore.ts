import type { Scenarios, Seed } from '../languages/scenarios.ts';
import { Random } from '../util/random.ts';
import type { Budget } from './change.ts';
import { isSound, marksOf } from './compare.ts';
import type { Trial } from './compare.ts';
import { Parents } from './parents.ts';
import type { Parent } from './parents.ts';
import { outlined } from './seeds.ts';
import type { Sides } from './sides.ts';
import { atBoundaries } from './vary/boundaries.ts';
import { vary } from './vary/index.ts';
import type { Outlined, Vocabulary } from './vocabulary.ts';

export type Varied = Seed & { parent: Parent; spots: string[] };

interface Exploration {
  sides: Sides;
  vocabulary: Vocabulary;
  language: Scenarios;
  budget: Budget;
  /** The tests that show what is meant to change. A patch mostly goes too far on input near theirs. */
  meant: Trial[];
}

const [BATCH, MOST_BOUNDARIES] = [120, 400];
const [MOST_ADOPTED, LONGEST_PARENT, GROWTH] = [600, 6000, 30];
/** How much a scenario promises: by how far it reaches, and by why it is kept. */
const PROMISE = { byReach: [0.03, 1, 3], newWay: 2, rareWay: 5, byChance: 0.5, allMeant: 1 };
/** A difference often needs several changes that each go unrewarded, so a few that show nothing new are kept too. */
const KEPT_BY_CHANCE = 0.01;

/** The base's are negative, to tell them from the patch's. */
const marksIn = ({ base, patch }: Trial) => new Set([...marksOf(base).map((mark) => -mark), ...marksOf(patch)]);

export const isSpent = ({ cost, milliseconds }: Sides, budget: Budget): boolean =>
  cost >= budget.scenarios || milliseconds >= 1000 * budget.seconds;

/** Varies scenarios until the budget is spent, and yields each batch as both sides ran it. One that takes a new way through the changed code is varied further. */
export async function* explore(
  seeds: Trial<Outlined>[],
  { sides, vocabulary, language, budget, meant }: Exploration,
): AsyncGenerator<Trial<Varied>[]> {
  const [random, parents] = [new Random(1), new Parents()];
  const known = new Set(seeds.map(({ scenario }) => scenario.text));
  const [passed, taken] = [new Set<number>(), new Set<number>()];
  // Nothing is marked where only data or a dependency has changed.
  const isBlind = seeds.every((trial) => reachOf(sides, trial) === 0);

  /** To pass a mark more often is new too, unless the scenario has merely grown. */
  const takesNewWay = (trial: Trial, hasGrown = false): boolean => {
    const { base, patch } = trial;
    const steps = [...(base?.path ?? []).map((step) => -step), ...(patch?.path ?? [])];
    const marks = [...marksIn(trial)];
    const isNew = marks.some((mark) => !passed.has(mark)) || (!hasGrown && steps.some((step) => !taken.has(step)));
    for (const mark of isNew ? marks : []) passed.add(mark);
    for (const step of isNew ? steps : []) taken.add(step);
    return isNew;
  };
  const adopt = (trial: Trial<Outlined>, seed: Outlined, promise: number) => {
    const reach = reachOf(sides, trial);
    parents.adopt(trial, seed, promise * (PROMISE.byReach[isBlind ? reach + 1 : reach] ?? seeds.length));
  };
  // A test that takes a way which few others take is the one that is about this code.
  const takers = new Map<number, number>();
  for (const mark of seeds.flatMap((trial) => [...marksIn(trial)])) takers.set(mark, (takers.get(mark) ?? 0) + 1);
  for (const trial of seeds) {
    const fewest = Math.min(seeds.length, ...[...marksIn(trial)].map((mark) => takers.get(mark) ?? 1));
    takesNewWay(trial);
    const asMeant = meant.includes(trial) ? (PROMISE.allMeant * seeds.length) / meant.length : 0;
    adopt(trial, trial.scenario, 0.5 + PROMISE.rareWay / fewest + asMeant);
  }

  const reaching = seeds.filter((trial) => isBlind || reachOf(sides, trial) > 0).map(({ scenario }) => scenario);
  const boundaries = atBoundaries(reaching, vocabulary.clues, language.syntax).slice(0, MOST_BOUNDARIES).reverse();
  const nextBatch = (): Varied[] => {
    const batch: Varied[] = [];
    for (let [attempt, cost] = [0, 0]; attempt < 10 * BATCH && cost < BATCH; attempt++) {
      const planned = attempt % 2 === 0 ? boundaries.pop() : undefined;
      const parent = planned ? parents.of(planned.from) : parents.pick(random);
      if (!parent) break;
      const materials = { scenario: parent.scenario, vocabulary, syntax: language.syntax, random };
      const { text, spots } = planned ? { text: planned.text, spots: [] } : vary(materials, parents.worthOf);
      if (known.has(text)) continue;
      known.add(text);
      const { origin, file, given, foreign } = parent.scenario;
      batch.push({ origin, file, given, foreign, text, parent, spots });
      cost += (parent.spent / parent.children) ** 0.75;
    }
    return batch;
  };

  while (!isSpent(sides, budget)) {
    const trials = await sides.run(nextBatch());
    if (trials.length === 0) return;
    for (const trial of trials) {
      const { scenario, base, patch } = trial;
      const reach = reachOf(sides, trial);
      parents.note(scenario.parent, scenario.spots, trial, isBlind || reach > 0);
      const hasRoom = scenario.text.length <= LONGEST_PARENT && parents.size < MOST_ADOPTED + seeds.length;
      if (!isSound(base) || !patch || !hasRoom) continue;
      const isNew = takesNewWay(trial, scenario.text.length > scenario.parent.scenario.text.length + GROWTH);
      if (!isNew && !(reach === 2 && base.end === 'returns' && random.chance(KEPT_BY_CHANCE))) continue;
      for (const worthy of outlined(language, [scenario]))
        adopt({ ...trial, scenario: worthy }, scenario.parent.seed, isNew ? PROMISE.newWay : PROMISE.byChance);
    }
    yield trials;
  }
}

/** 2 when it ran a changed line, 1 when it entered a changed function, and else 0. */
export function reachOf(sides: Sides, { base, patch }: Trial): number {
  if (sides.changedLinesIn('patch', patch).length > 0 || sides.changedLinesIn('base', base).length > 0) return 2;
  return base?.path.length || patch?.path.length ? 1 : 0;
}
