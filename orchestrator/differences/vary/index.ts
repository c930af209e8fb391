import type { Replacement } from '../../languages/scenarios.ts';
import { edited } from '../edits.ts';
import { addWait, appendTest, borrowCall, borrowStep, changeSteps } from './steps.ts';
import { changeTogether } from './texts.ts';
import { borrowValue, changeArguments, changeType, changeValue } from './values.ts';
import type { Materials, Variation } from './variation.ts';

const twist: Variation = ({ scenario, random }) => random.pick(scenario.outline.twists());

/** Each with how often it is tried. */
const VARIATIONS: [Variation, number][] = [
  [changeValue, 40],
  [borrowValue, 12],
  [changeType, 4],
  [changeTogether, 3],
  [changeArguments, 8],
  [borrowCall, 10],
  [borrowStep, 10],
  [changeSteps, 8],
  [appendTest, 2],
  [addWait, 2],
  [twist, 5],
];
const MOST_ATTEMPTS = 20;

/** The scenario's text with one change or a few. */
export function vary(materials: Materials): string {
  const { scenario, random } = materials;
  let wanted = 1;
  while (random.chance(0.5)) wanted++;
  const changes: Replacement[][] = [];
  for (let attempt = 0; attempt < MOST_ATTEMPTS && changes.length < wanted; attempt++) {
    const change = random.weighted(VARIATIONS, ([, weight]) => weight)?.[0](materials);
    if (change) changes.push(change);
  }
  return edited(scenario.text, changes);
}
