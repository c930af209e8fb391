import vm from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBoundary } from '../../orchestrator/diagnosis/history/find-boundary.ts';
import { Instrumenter } from '../../orchestrator/languages/javascript/syntax/instrument.ts';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { applyEdits } from '../../orchestrator/text/edits.ts';
import { editOf, hunksBetween } from '../../orchestrator/text/hunks.ts';
import { Text } from '../../orchestrator/text/text.ts';

const SEEDED = { seed: 7, numRuns: 200 };

test('the boundary is found in any history, also one older than the feature, in few probes', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 1, max: 3000 }),
      fc.nat(3000),
      fc.nat(100),
      async (bad, good, older, recent) => {
        let probes = 0;
        const probe = async (index) => (probes++, index < bad ? 'bad' : index < bad + good ? 'good' : 'different');
        expect(await findBoundary(bad + good + older, probe, { recent })).toEqual({ good: bad, bad: bad - 1 });
        expect(probes).toBeLessThan(45);
      },
    ),
    SEEDED,
  );
});

test.each([
  ['among the recent commits', 100],
  ['in old history with no other good commit', 0],
])('a short good stretch is found %s', async (_where, recent) => {
  const probe = async (index) => (index === 3 || (recent > 0 && index > 50) ? 'good' : 'bad');
  expect(await findBoundary(100, probe, { recent })).toEqual({ good: 3, bad: 2 });
});

test('commits that cannot run are stepped around, and widen the answer only when they touch the boundary', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 60 }),
      fc.uniqueArray(fc.integer({ min: 1, max: 98 }), { maxLength: 12 }),
      async (bad, skipped) => {
        const found = await findBoundary(100, async (index) =>
          skipped.includes(index) ? 'skipped' : index < bad ? 'bad' : 'good',
        );
        const runnable = Array.from({ length: 100 }, (_, index) => index).filter((index) => !skipped.includes(index));
        expect(found).toEqual({
          good: runnable.find((index) => index >= bad),
          bad: runnable.findLast((index) => index < bad),
        });
      },
    ),
    SEEDED,
  );
});

test("a diff's hunks turn one text into the other", () => {
  const text = fc.array(fc.constantFrom('a\n', 'b\n', 'c\r\n', '\n', 'é')).map((lines) => lines.join(''));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edits = hunksBetween(before, after).map((hunk) =>
        editOf(hunk, new Text('f', before), new Text('f', after)),
      );
      expect(applyEdits(before, edits)).toBe(after);
    }),
    SEEDED,
  );
});

test('instrumented code does what the code did', () => {
  const { statement } = fc.letrec<{ expression: string; statement: string }>((tie) => {
    const [e, s] = [tie('expression'), tie('statement')];
    const form = (parts, write) => fc.tuple(...parts).map((texts) => write(...texts));
    return {
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('n', 'n++', '0', '"🎉"', 'null', 'log(n)', '({}).x'),
        form([e, fc.constantFrom('&&', '||', '<', ','), e], (a, operator, b) => `(${a} ${operator} ${b})`),
        form([e, e], (a, b) => `(${a} ?? ${b})`),
        form([e], (a) => `!${a}`),
        form([e, e, e], (a, b, c) => `(${a} ? ${b} : ${c})`),
        form([e], (a) => `((x) => ({ x: ${a} }))(1).x`),
      ),
      statement: fc.oneof(
        { maxDepth: 3 },
        form([e], (a) => `log(${a})\n`),
        form([e, s], (a, b) => `if (${a}) ${b}`),
        form([e, s, s], (a, b, c) => `if (${a}) ${b} else ${c}`),
        form([s, s], (a, b) => `{${a}${b}}`),
        form([e, s], (a, b) => `for (let i = 0; i < 2 && ${a}; i++) ${b}`),
        form([e, s], (a, b) => `switch (${a}) { case 0: ${b} default: log(-1); }`),
      ),
    };
  });
  const run = (code) => {
    const logged: unknown[] = [];
    vm.runInNewContext(code, { log: (value) => logged.push(value), process: { rxHit() {} } });
    return logged;
  };
  fc.assert(
    fc.property(statement, (body) => {
      const code = `'use strict'; let n = 0; outer: for (const turn of [1, 2]) { ${body} continue outer; }`;
      expect(run(new Instrumenter().code(parseSource('a.js', code)!))).toEqual(run(code));
    }),
    SEEDED,
  );
});
