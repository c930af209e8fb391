import fs from 'node:fs';
import * as z from 'zod';
import { type Case, InputError } from './cases.ts';

const STEPS = 150;
const STEP_SIZE = 0.15;
/** Pulls each weight towards zero, so that a kind of evidence seen on one bug gains little. */
const SHRINKAGE = 0.25;

const Suspects = z.array(z.object({ faulty: z.boolean(), strengths: z.record(z.string(), z.number()) }));
type Suspects = z.infer<typeof Suspects>;
const Row = z.object({ id: z.string(), suspects: Suspects.default([]) });
type Weights = Map<string, number>;

/** Reorders each bug's suspects by weights that were fitted on the other packages alone. */
export function leavePackagesOut(rowsFile: string, cases: Case[]): string {
  const bugs = fs
    .readFileSync(rowsFile, 'utf8')
    .split('\n')
    .flatMap((line) => (line ? Row.parse(JSON.parse(line)) : []))
    .filter(({ suspects }) => suspects.length > 0)
    .map(({ id, suspects }) => ({ suspects, name: cases.find((one) => one.id === id)?.package ?? id }));
  if (bugs.length === 0)
    throw new InputError(`${rowsFile} has no suspects. Write it with \`pnpm eval repair --rows\`.`);
  const ranks = bugs.map(({ name, suspects }) => {
    const weights = fit(bugs.filter((other) => other.name !== name).map((other) => other.suspects));
    return suspects.toSorted((a, b) => scoreOf(b, weights) - scoreOf(a, weights)).findIndex(({ faulty }) => faulty) + 1;
  });
  const within = (limit: number) => ranks.filter((rank) => rank > 0 && rank <= limit).length;
  return `Of ${bugs.length} bugs, the faulty line is first in ${within(1)} and in the top five in ${within(5)}.`;
}

const scoreOf = ({ strengths }: Suspects[number], weights: Weights): number =>
  Object.entries(strengths).reduce((sum, [kind, strength]) => sum + strength * (weights.get(kind) ?? 0), 0);

/** Gradient ascent on the share of a softmax over each bug's suspects that falls on its faulty lines. */
function fit(bugs: Suspects[]): Weights {
  const weights: Weights = new Map();
  for (let step = 0; step < STEPS; step++) {
    const slopes = new Map([...weights].map(([kind, weight]) => [kind, -SHRINKAGE * weight]));
    for (const suspects of bugs.filter((all) => all.some(({ faulty }) => faulty))) {
      const odds = suspects.map((suspect) => ({ ...suspect, odd: Math.exp(scoreOf(suspect, weights)) }));
      const total = (some: typeof odds) => some.reduce((sum, { odd }) => sum + odd, 0);
      const [ofAll, ofFaulty] = [total(odds), total(odds.filter(({ faulty }) => faulty))];
      for (const { faulty, strengths, odd } of odds) {
        const pull = (faulty ? odd / ofFaulty : 0) - odd / ofAll;
        for (const [kind, strength] of Object.entries(strengths))
          slopes.set(kind, (slopes.get(kind) ?? 0) + pull * strength);
      }
    }
    for (const [kind, slope] of slopes) weights.set(kind, (weights.get(kind) ?? 0) + STEP_SIZE * slope);
  }
  return weights;
}
