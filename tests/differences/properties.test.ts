import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlined } from '../../orchestrator/differences/seeds.ts';
import { vary } from '../../orchestrator/differences/vary/index.ts';
import { Vocabulary } from '../../orchestrator/differences/vocabulary.ts';
import { show } from '../../orchestrator/languages/javascript/runtime/observe.js';
import { scenarios } from '../../orchestrator/languages/javascript/scenarios/index.ts';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { Random } from '../../orchestrator/util/random.ts';

const SEEDED = { seed: 19, numRuns: 200 };

test('plain data is shown as code that gives it back', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.string({ unit: 'binary' }),
      fc.integer(),
      fc.constantFrom(true, false, null, undefined, "\\'", '"\\'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.stringMatching(/^[a-z '-]{0,4}$/), tie('value'), { maxKeys: 3 }),
    ),
  }));
  fc.assert(
    fc.property(value, (data) => {
      expect(runInNewContext(`(${show(data)})`)).toEqual(data);
    }),
    SEEDED,
  );
});

const CODE = `function grade(points, bonus) {
  'use strict'
  if (points > 90) return 'a'
  else if (bonus && points > 80) return 'b'
  else for (const step of [1, 2]) if (points === step) return { step }
  outer: while (points > 50) { points -= 20; continue outer }
  switch (points % 3) { case 0: return points ? 'c' : (() => ({ none: true }))(); default: }
  return [points].map((value) => value || bonus)
}`;

test('marked code answers as it did, whichever lines changed', () => {
  const load = (text) => runInNewContext(`${text}; grade`);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(3), fc.nat(100), fc.boolean(), (from, count, points, bonus) => {
      const marked = scenarios.marked(parseSource('grade.js', CODE), [{ from, to: from + count }], 0);
      expect(load(marked)(points, bonus)).toEqual(load(CODE)(points, bonus));
    }),
    SEEDED,
  );
});

test('a variation depends only on its seed, and keeps each argument to the type that tests give it', () => {
  const texts = [
    "const cart = open({ limit: 3, name: 'a b' });\ncart.add('pen', 2);\nsee(() => cart.total());",
    "const other = open({ name: '' });\nawait other.addAll(['pen', 'ink']);\nsee(() => other.has('pen'));",
  ];
  const seeds = outlined(
    scenarios,
    texts.map((text) => ({ text, origin: 'a', file: 'a', given: ['open'] })),
  );
  const clues = scenarios.cluesIn(parseSource('grade.js', CODE), [{ from: 3, to: 4 }]);
  const vocabulary = new Vocabulary(seeds, clues);
  const varied = (seed, at) =>
    vary({ scenario: seeds[at], vocabulary, syntax: scenarios.syntax, random: new Random(seed) }).text;
  const types = {
    'add#0': 'text',
    'add#1': 'number',
    '.limit': 'number',
    '.name': 'text',
    'open#0': 'record',
    'has#0': 'text',
    'addAll#0': 'list',
  };
  fc.assert(
    fc.property(fc.integer(), fc.nat(1), (seed, at) => {
      const text = varied(seed, at);
      expect(varied(seed, at)).toBe(text);
      const values = scenarios.outline(text).values.filter(({ role }) => role in types);
      expect(values.map(({ type }) => type)).toEqual(values.map(({ role }) => types[role]));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
