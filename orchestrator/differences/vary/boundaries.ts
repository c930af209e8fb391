import type { Clues, Syntax } from '../../languages/scenarios.ts';
import { edited, replaced } from '../edits.ts';
import type { Outlined } from '../vocabulary.ts';

/** A number further than this factor from a constant is about something else. */
const NEAR = 8;
/** Chance finds the smaller ones soon enough. */
const SMALLEST = 8;

/** Each scenario with one of its numbers at or beside a changed constant of about its size. The largest come first. */
export function atBoundaries(
  scenarios: Outlined[],
  { literals }: Clues,
  syntax: Syntax,
): { from: Outlined; text: string }[] {
  const constants = literals.flatMap(({ value, isChanged }) =>
    isChanged && typeof value === 'number' && value >= SMALLEST ? value : [],
  );
  return [...new Set(constants)]
    .sort((a, b) => b - a)
    .flatMap((constant) =>
      scenarios.flatMap((from) =>
        from.outline.values
          .filter(
            ({ literal }) => typeof literal === 'number' && literal * NEAR >= constant && literal <= constant * NEAR,
          )
          .flatMap((value) =>
            [constant - 1, constant, constant + 1].map((number) => replaced(value, syntax.literal(number))),
          )
          .map((edit) => ({ from, text: edited(from.text, [[edit]]) })),
      ),
    );
}
