import type { Piece, Replacement, Syntax } from '../../languages/scenarios.ts';
import type { Random } from '../../util/random.ts';
import { stepText } from '../edits.ts';
import type { Borrowed, Outlined, Vocabulary } from '../vocabulary.ts';

/** What one change to a scenario is made from. */
export interface Materials {
  scenario: Outlined;
  vocabulary: Vocabulary;
  syntax: Syntax;
  random: Random;
}

/** One change, or nothing where the scenario offers no place for it. */
export type Variation = (materials: Materials) => Replacement[] | undefined;

const MOST_BROUGHT = 4;

/** A constant of the changed functions. One on a changed line is the likelier. */
export function constantOf<T extends 'string' | 'number'>(
  { vocabulary, random }: Materials,
  type: T,
): (T extends 'string' ? string : number) | undefined {
  const all = vocabulary.clues.literals.filter(({ value }) => typeof value === type);
  const changed = all.filter(({ isChanged }) => isChanged);
  const value = random.pick(changed.length > 0 && random.chance(0.6) ? changed : all)?.value;
  return value as (T extends 'string' ? string : number) | undefined;
}

/**
 * Another test's piece, made to fit at `at`. A variable that is missing there becomes one that is used alike, or is
 * declared as the other test declares it.
 */
export function fitted(
  { scenario, vocabulary, random }: Materials,
  { text, piece, from }: Borrowed<Piece>,
  at: number,
): { text: string; edits: Replacement[] } | undefined {
  const declared = scenario.outline.steps.flatMap((step) => (step.end <= at ? step.declares : []));
  const has = (name: string) => declared.includes(name) || scenario.given.includes(name);
  const brought = new Map<number, string>();
  const bring = (name: string): boolean => {
    const step = from.outline.steps.find(({ block, declares }) => block === 0 && declares.includes(name));
    if (!step || brought.size >= MOST_BROUGHT) return false;
    if (brought.has(step.start)) return true;
    if (scenario.outline.steps.some(({ declares }) => declares.includes(name))) return false;
    brought.set(step.start, stepText(from.outline, step));
    return step.uses.every((other) => scenario.given.includes(other) || bring(other));
  };

  let fit = text;
  for (const name of piece.uses.filter((used) => !has(used))) {
    const alike = random.pick(declared.filter((other) => vocabulary.areAlike(name, other)));
    if (alike)
      fit = fit.replaceAll(
        new RegExp(String.raw`(?<![\w$.])${name.replaceAll('$', '\\$')}(?![\w$])`, 'g'),
        () => alike,
      );
    else if (!bring(name)) return undefined;
  }
  const declarations = [...brought].sort(([a], [b]) => a - b).map(([, declaration]) => `${declaration}\n`);
  return { text: fit, edits: brought.size > 0 ? [{ start: 0, end: 0, text: declarations.join('') }] : [] };
}
