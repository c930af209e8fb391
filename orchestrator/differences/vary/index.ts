import type { Replacement } from '../../languages/scenarios.ts';
import { edited } from '../edits.ts';
import { addWait, appendTest, borrowCall, borrowStep, callSibling, changeSteps, lookAround } from './steps.ts';
import { changeTogether } from './texts.ts';
import { borrowValue, changeArguments, changeType, changeValue, tryConstant } from './values.ts';
import type { Materials, Variation } from './variation.ts';

const twist: Variation = ({ scenario, random }) => random.pick(scenario.outline.twists());

/** Each with how often it is tried. */
const VARIATIONS: [Variation, number][] = [
  [changeValue, 40],
  [tryConstant, 14],
  [borrowValue, 12],
  [changeType, 4],
  [changeTogether, 3],
  [changeArguments, 8],
  [borrowCall, 18],
  [callSibling, 6],
  [borrowStep, 14],
  [changeSteps, 8],
  [appendTest, 2],
  [addWait, 2],
  [twist, 6],
];
const MOST_ATTEMPTS = 30;
const AROUND = 12;

/** The scenario's text with one change or a few. `spots` name each by its kind and place, and `worthOf` says how likely one there is kept. */
export function vary(
  materials: Materials,
  worthOf: (spot: string) => number = () => 1,
): { text: string; spots: string[] } {
  const { scenario, random } = materials;
  let wanted = 1;
  while (random.chance(0.5)) wanted++;
  const [changes, spots]: [Replacement[][], string[]] = [[], []];
  for (let attempt = 0; attempt < MOST_ATTEMPTS && changes.length < wanted; attempt++) {
    const [variation] = random.weighted(VARIATIONS, ([, weight]) => weight) ?? [];
    const change = variation?.(materials);
    if (!change?.[0]) continue;
    const { start, end } = change[0];
    const spot = `${variation?.name} ${scenario.text.slice(Math.max(0, start - AROUND), Math.min(end, start + 4 * AROUND))}`;
    if (!random.chance(worthOf(spot))) continue;
    changes.push(change);
    spots.push(spot);
  }
  const looks = random.chance(0.4) ? lookAround(materials) : undefined;
  return { text: edited(scenario.text, [...changes, looks ?? []]), spots: looks ? [...spots, 'looks'] : spots };
}
