import { constantOf } from './variation.ts';
import type { Materials } from './variation.ts';

/** A larger count mostly fills the memory, unless the code itself names it. */
const LARGEST = 1e7;

export function otherNumber(materials: Materials, number: number): number {
  const { scenario, vocabulary, random } = materials;
  const constant = constantOf(materials, 'number');
  const step = random.pick([-1, 1]) ?? 1;
  const own = scenario.outline.values.flatMap(({ literal }) => (typeof literal === 'number' ? literal : []));
  const neighbour = random.pick(own) ?? 0;
  const ways = [
    () => constant,
    () => constant,
    () => (constant ?? number) + step,
    () => (constant ?? 2) * (random.pick([number, neighbour, 2]) ?? 1),
    () => (constant ?? 100) / (neighbour || 2),
    () => (constant ?? 100) - neighbour,
    () => number + step,
    () => number + step * (1 + random.below(10)),
    () => random.below(4),
    () => random.below(13),
    () => random.below(4 * Math.abs(number) + 2),
    () => neighbour + step * random.below(2),
    () => number * (random.pick([2, 3, 10, 100, 1000, 0.5, 0.1]) ?? 1),
    () => random.pick(vocabulary.numbers),
    () => -number,
    () => number + (random.pick([0.5, 0.25, 0.005, 0.001, 0.999]) ?? 0),
  ];
  return plausible(materials, random.pick(ways)?.() ?? number + 1);
}

/** The nearest number of a kind that the tests or the code use: it is negative or a fraction only if one of theirs is. */
export function plausible({ vocabulary }: Materials, other: number): number {
  const known = [...vocabulary.numbers, ...vocabulary.clues.literals.map(({ value }) => Number(value))];
  const isFraction = vocabulary.numbers.some((value) => !Number.isInteger(value));
  const isSigned = vocabulary.numbers.some((value) => value < 0) || vocabulary.clues.samples.includes('-1');
  const most = Math.max(LARGEST, ...known.filter(Number.isFinite).map((value) => 2 * Math.abs(value)));
  const rounded = isFraction ? Number(other.toPrecision(12)) : Math.round(other);
  return Math.abs(rounded) > most ? 0 : (isSigned ? rounded : Math.abs(rounded)) || 0;
}
