// Looks at the part of a result that differs, in place of a whole that is long or holds an id or a time.
import type { Scenario, Scenarios } from '../languages/scenarios.ts';
import type { Trial } from './compare.ts';
import { edited, replaced, textOf } from './edits.ts';
import type { Sides } from './sides.ts';

type Key = string | number;
const [MOST_DEPTH, MOST_PARTS] = [5, 4];

/** The scenario once for each part in which a result differs. */
export function narrowed(language: Scenarios, sides: Sides, trial: Trial): Scenario[] {
  const { scenario } = trial;
  const [outline, { part }] = [language.outline(scenario.text), language.syntax];
  if (!outline || !part) return [];
  const paths = sides
    .anyDifferences(trial)
    .flatMap(({ base, patch }) => differingParts(language, base[0] ?? '', patch[0] ?? '', 0));
  return paths
    .filter((keys) => keys.length > 0)
    .slice(0, MOST_PARTS)
    .flatMap((keys) =>
      (outline.sees ?? []).slice(-MOST_PARTS).map((see) => replaced(see, keys.reduce(part, textOf(outline, see)))),
    )
    .map((edit) => ({ ...scenario, text: edited(scenario.text, [[edit]]) }));
}

function differingParts(language: Scenarios, base: string, patch: string, depth: number): Key[][] {
  if (base === patch) return [];
  const [before, after] = depth < MOST_DEPTH ? [partsOf(language, base), partsOf(language, patch)] : [];
  if (!before?.size || before.size !== after?.size || [...before.keys()].some((key) => !after.has(key))) return [[]];
  return [...before].flatMap(([key, value]) =>
    differingParts(language, value, after.get(key) ?? '', depth + 1).map((keys) => [key, ...keys]),
  );
}

/** A result is written as code, so the language can read it. */
function partsOf(language: Scenarios, result: string): Map<Key, string> {
  const outline = language.outline(language.syntax.declare('result', result));
  const whole = outline?.values.find(({ start, end }) => end - start === result.length);
  const parts = whole?.items?.flatMap((item, at): [Key, string][] => {
    const value = outline?.values.find(({ start, end }) => item.start <= start && end === item.end);
    return outline && value ? [[item.key ?? at, textOf(outline, value)]] : [];
  });
  return new Map(parts);
}
