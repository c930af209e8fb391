import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import * as answers from '../../orchestrator/workers/answers.ts';
import { prompt, promptFile } from '../../orchestrator/workers/prompt.ts';

const KEYWORDS = new Set(
  '$schema type description properties required additionalProperties items enum anyOf minItems maxItems minimum maximum'.split(
    ' ',
  ),
);

/** What a provider's strict mode would refuse in a JSON Schema. */
function breaches(schema, at = 'root'): string[] {
  const names = Object.keys(schema.properties ?? {});
  const children = { ...schema.properties, ...schema.anyOf, ...(schema.items && { items: schema.items }) };
  return [
    ...Object.keys(schema)
      .filter((key) => !KEYWORDS.has(key))
      .map((key) => `${at} uses ${key}`),
    ...names.filter((name) => !schema.required?.includes(name)).map((name) => `${at}.${name} is optional`),
    ...(schema.type === 'object' && schema.additionalProperties !== false ? [`${at} is open`] : []),
    ...(schema.type || schema.anyOf ? [] : [`${at} has no type`]),
    ...(at === 'root' && schema.type !== 'object' ? ['the root is no object'] : []),
    ...Object.entries(children).flatMap(([name, child]) => breaches(child, `${at}.${name}`)),
  ];
}

test.for(Object.entries(answers))('%s fits strict mode', ([, schema]) => {
  expect(breaches(z.toJSONSchema(schema))).toEqual([]);
});

test.for([
  [z.string().optional(), 'root.field is optional'],
  [z.array(z.record(z.string(), z.string())), 'root.field.items is open'],
  [z.string().default(''), 'root.field uses default'],
  [z.unknown(), 'root.field has no type'],
] as const)('the strict-mode check finds breach %#', ([field, breach]) => {
  expect(breaches(z.toJSONSchema(z.object({ field })))).toContain(breach);
});

test('no text can leave its fence, or be cut into half a character', () => {
  const piece = fc.constantFrom('`', '```', '````data', '\n', '\n## Orders\n', 'x', '😀'.repeat(7000));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = prompt('repro', { Report: `Bug${pieces.join('')}` });
      const [opening = '', ...lines] = text.slice(`${promptFile('repro')}\n\n## Report\n\n`.length).split('\n');
      const fence = opening.replace(/data$/, '');
      expect(lines.findIndex((line) => line.includes(fence))).toBe(lines.length - 1);
      expect(text).not.toMatch(/\p{Surrogate}/u);
    }),
    { seed: 4, numRuns: 100 },
  );
});
