// What a scenario's input is like, in terms that two inputs of one bug tend to share.
import type { Outline, Value } from '../languages/scenarios.ts';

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
