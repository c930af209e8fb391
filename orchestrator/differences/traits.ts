// What a scenario's input and the change to its result are like, in terms that two cases of one bug tend to share.
import type { Outline, Value } from '../languages/scenarios.ts';
import type { Results } from './compare.ts';

/** `edges` are the numbers that the base's changed functions name. */
export function traitsOf({ calls, values }: Outline, edges: number[]): string[] {
  const numbers = values.flatMap(({ literal }) => (typeof literal === 'number' ? literal : []));
  const hasTie = calls.some(({ open, end }) => {
    const given = values.filter(({ start, type }) => open < start && start < end && type === 'number');
    return new Set(given.map(({ literal }) => literal)).size < given.length;
  });
  return [
    ...calls.map(({ name }) => `calls ${name}`),
    ...values.flatMap(traitsOfValue),
    ...numbers.filter((number) => edges.includes(number)).map((number) => `at ${number}`),
    ...(hasTie ? ['two equal numbers'] : []),
  ];
}

function traitsOfValue({ role, type, literal, items }: Value): string[] {
  const isField = role.startsWith('.');
  const field = isField
    ? [`sets ${role}`, ...(type === 'boolean' || type === 'nothing' ? [`${role} is ${literal}`] : [])]
    : [];
  if (typeof literal === 'string')
    return [
      ...field,
      ...(literal.replaceAll(/\d/g, '0').match(/\P{L}|^$/gu) ?? []).map((sign) => `text with "${sign}"`),
    ];
  if (typeof literal === 'number')
    return [...field, Number.isInteger(literal) ? `sign ${Math.sign(literal)}` : 'fraction'];
  return [...field, items?.length === 0 ? `empty ${type}` : type];
}

/** What the patch adds to a result, and what it takes away. */
export function changedTokens({ base, patch }: Results): Set<string> {
  const counts = new Map<string, number>();
  for (const [values, step] of [
    [base, -1],
    [patch, 1],
  ] as const)
    for (const token of values.join(' ').match(/\\.|\p{L}+|\d+|[^]/gu) ?? [])
      counts.set(token, (counts.get(token) ?? 0) + step);
  return new Set(
    [...counts].flatMap(([token, count]) => (count === 0 ? [] : `${Math.sign(count)} ${token.replace(/^\d+$/, '0')}`)),
  );
}
