// Tells what a fix or a feature is meant to change from what else it changes. Nothing here knows the right answer, so
// it goes by likeness to the tests that show the change, and calls a difference explained when in doubt.
import type { Scenarios } from '../languages/scenarios.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Intent } from './change.ts';
import { isFailure, marksOf, nowFails } from './compare.ts';
import type { Results, Trial } from './compare.ts';
import { reachOf } from './explore.ts';
import type { Varied } from './explore.ts';
import type { Sides } from './sides.ts';
import { changedTokens, traitsOf } from './traits.ts';

/** How many variations of a test say which of its traits matter. */
const SAMPLE = 60;
const MOST_MEANT = 8;
/** The share of one change's tokens that another must have to be the same change. */
const ALIKE = 0.3;

interface Evidence {
  language: Scenarios;
  sides: Sides;
  intent: Intent;
  edges: number[];
  /** The tests that show what is meant to change, the others, and all that was varied from them. */
  meant: Trial[];
  others: Trial[];
  varied: Trial<Varied>[];
}

export function explainer({
  language,
  sides,
  intent,
  edges,
  meant,
  others,
  varied,
}: Evidence): (trial: Trial) => boolean {
  const traitsIn = memoizeWeak(({ scenario, base }: Trial) => {
    const outline = language.outline(scenario.text);
    return new Set([...(outline ? traitsOf(outline, edges) : []), ...marksOf(base).map((mark) => `runs ${mark}`)]);
  });
  const healthy = others.filter((trial) => reachOf(sides, trial) > 0).slice(0, SAMPLE);

  /** Those that set it apart from the tests that always passed, and without which the patch mostly changes nothing. */
  const tellingTraitsOf = memoizeWeak((example: Trial) => {
    const results = resultsOf(sides.anyDifferences(example));
    const kin = varied.filter((trial) => trial.scenario.parent.seed === example.scenario && reachOf(sides, trial) > 0);
    const same = kin.filter((trial) => resultsOf(sides.anyDifferences(trial)) === results).slice(0, SAMPLE);
    return [...traitsIn(example)].filter((trait) => {
      const has = (trial: Trial) => traitsIn(trial).has(trait);
      const without = kin.slice(0, SAMPLE).filter((trial) => !has(trial));
      const differing = without.filter((trial) => sides.anyDifferences(trial).length > 0);
      return (
        2 * healthy.filter(has).length < Math.max(1, healthy.length) &&
        same.every(has) &&
        2 * differing.length <= without.length
      );
    });
  });

  const isLike = (trial: Trial, example: Trial): boolean => {
    const [results, known] = [sides.differences(trial), sides.anyDifferences(example)];
    const traits = tellingTraitsOf(example);
    const shared =
      traits.length === 0 ? null : traits.filter((trait) => traitsIn(trial).has(trait)).length / traits.length;
    const isOnItsWay = marksOf(trial.patch).every((mark) => marksOf(example.patch).includes(mark));
    if (results.some(nowFails) && !known.some(({ patch }) => patch.some(isFailure))) {
      // The patch's own `throw` runs in the example too, whose test then holds the error back.
      const isRefusal =
        isOnItsWay && trial.patch?.isMisuse === false && results.every(({ patch }) => !patch.includes('never ends'));
      return isRefusal || isOwnFailure(trial, results) || (shared !== null && shared >= 2 / 3);
    }
    if (
      results.some(({ base }) => base.some(isFailure)) ||
      results.every((one) => known.some((other) => isSameChange(one, other)))
    )
      return true;
    const isElsewhere =
      marksOf(trial.patch).length > 0 && !marksOf(trial.patch).some((mark) => marksOf(example.patch).includes(mark));
    return isElsewhere ? isReported(trial) : shared === null || shared >= 1 / 2;
  };
  const isReported = ({ scenario }: Trial) =>
    language
      .outline(scenario.text)
      ?.calls.some(({ name }) => intent.report.split(/[^\w$]+/).includes(name) && name.length > 3) ?? false;

  // With no example, a feature explains no change to what was there, and a fix all but a new failure.
  if (meant.length === 0) return (trial) => !intent.isFeature && !sides.differences(trial).some(nowFails);
  return (trial) => meant.includes(trial) || meant.slice(0, MOST_MEANT).some((example) => isLike(trial, example));
}

export const resultsOf = (results: Results[]): string =>
  JSON.stringify(results.map(({ base, patch }) => [base, patch]));

/** The patch now calls a callback that the scenario makes throw. */
const isOwnFailure = ({ scenario }: Trial, results: Results[]): boolean =>
  results.every(({ patch }) => scenario.text.includes(/\w+\(.*\)/.exec(patch.join())?.[0] ?? '\0'));

/** Whether the patch adds and removes the same in both. A bare number or flag has too little to tell. */
function isSameChange(one: Results, other: Results): boolean {
  if (/^(true|false|-?[\d.]+)$/i.test(one.base.join())) return false;
  const [a, b] = [changedTokens(one), changedTokens(other)];
  return [...a].filter((token) => b.has(token)).length >= ALIKE * Math.min(a.size, b.size);
}
