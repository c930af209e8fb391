import type { Clues, Scenarios } from '../languages/scenarios.ts';
import type { Text } from '../text/text.ts';
import type { Both } from './sides.ts';

const SIDES = ['base', 'patch'] as const;

/** What all changed files say of their input, on both sides. A constant that only one side has counts twice. */
export function mergedClues(files: Both<Clues>[]): Clues {
  const all = files.flatMap(({ base, patch }) => [base, patch]);
  const [onBase, onPatch] = SIDES.map(
    (side) => new Set(files.flatMap((file) => file[side].literals.map(({ value }) => value))),
  );
  const literals = distinct(
    all.flatMap((clues) => clues.literals),
    ({ value }) => value,
  );
  const each = (key: 'samples' | 'functions' | 'names') => [...new Set(all.flatMap((clues) => clues[key]))];
  return {
    literals: [...literals, ...literals.filter(({ value }) => onBase?.has(value) !== onPatch?.has(value))],
    fields: distinct(
      all.flatMap(({ fields }) => fields),
      ({ key, values }) => `${key} ${values.join()}`,
    ),
    samples: each('samples'),
    // One that a side lacks is no part of what callers use.
    functions: each('functions').filter((name) =>
      SIDES.every((side) => files.some((file) => file[side].names.includes(name))),
    ),
    names: each('names'),
  };
}

/** The options that steer a changed function are often read where it is called. */
export function withCallers(language: Scenarios, clues: Clues, callers: Text[]): Clues {
  const fields = callers.flatMap((caller) => {
    const calls = [...caller.text.matchAll(/([\w$]+)\(.*/g)].filter(([, name = '']) => clues.names.includes(name));
    const near = calls.map(([line]) => line).join();
    return language.cluesIn(caller, []).fields.map((field) => ({ ...field, isChanged: near.includes(field.key) }));
  });
  return { ...clues, fields: [...clues.fields, ...fields] };
}

/** Of two alike, one on a changed line is kept. */
function distinct<T extends { isChanged: boolean }>(items: T[], keyOf: (item: T) => unknown): T[] {
  const changedLast = items.toSorted((a, b) => Number(a.isChanged) - Number(b.isChanged));
  return [...new Map(changedLast.map((item) => [keyOf(item), item])).values()];
}
