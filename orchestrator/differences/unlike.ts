// A patch that goes too far mostly does so on input that lacks something which its own examples have.
import type { Scenarios } from '../languages/scenarios.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { marksOf } from './compare.ts';
import type { Trial } from './compare.ts';
import type { Sides } from './sides.ts';
import { changedTokens, traitsOf } from './traits.ts';

/** From 0 to 1: how much of the nearest example a trial lacks, in its way through the changed code, its input and the change to its result. */
export function unlikeness(
  { language, sides }: { language: Scenarios; sides: Sides },
  edges: number[],
): (trial: Trial, examples: Trial[]) => number {
  const featuresOf = memoizeWeak((trial: Trial): Set<string | number>[] => {
    const outline = language.outline(trial.scenario.text);
    const tokens = sides.anyDifferences(trial).flatMap((results) => [...changedTokens(results)]);
    return [
      new Set([...marksOf(trial.base).map((mark) => -mark), ...marksOf(trial.patch)]),
      new Set(outline ? traitsOf(outline, edges) : []),
      new Set(tokens.map((token) => token.replace(/\p{L}+/u, 'a'))),
    ];
  });
  const lacking = (trial: Trial, example: Trial): number => {
    const own = featuresOf(trial);
    const shares = featuresOf(example).map(
      (features, at) => [...features].filter((one) => !own[at]?.has(one)).length / Math.max(1, features.size),
    );
    return shares.reduce((a, b) => a + b) / shares.length;
  };
  return (trial, examples) => Math.min(1, ...examples.map((example) => lacking(trial, example)));
}
