import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GATES } from '../../orchestrator/proof/gates/index.ts';
import { luckOf } from '../../orchestrator/proof/luck.ts';
import { judgementOf } from '../../orchestrator/proof/verdict.ts';

test('seven steady runs of each beat 1 in 1,000, and six do not', () => {
  expect(1 / luckOf(7, 7, 7)).toBeCloseTo(3432);
  expect(1 / luckOf(6, 6, 6)).toBeCloseTo(924);
  expect(luckOf(10, 0, 10)).toBe(1);
});

test('nothing is accepted with a gate refused or unsettled, a mandatory gate unchecked, or a searched patch in doubt', () => {
  const status = fc.oneof(
    { weight: 8, arbitrary: fc.constant('passed' as const) },
    { weight: 1, arbitrary: fc.constantFrom(...(['refused', 'inconclusive', 'not-checked'] as const)) },
  );
  const results = fc.tuple(
    ...GATES.map(({ name: gate }) =>
      fc.record({
        gate: fc.constant(gate),
        status,
        doubts: fc.constantFrom([], [], [], [], [], [{ gate, text: '', witness: null }]),
      }),
    ),
  );
  let accepted = 0;
  fc.assert(
    fc.property(results, fc.constantFrom(...(['submitted', 'operator'] as const)), (all, origin) => {
      const gates = all.filter(({ gate }) => origin !== 'submitted' || gate !== 'pinned-down');
      const required = gates.map(({ gate }) => gate);
      if (!judgementOf(gates, required, { origin, repro: { source: 'operator' } }).reach) return;
      accepted++;
      expect(gates.every((result) => ['passed', 'not-checked'].includes(result.status))).toBe(true);
      const statusOf = (name) => gates.find(({ gate }) => gate === name)?.status;
      for (const name of ['base-checks', 'red', 'green', 'no-test-lost']) expect(statusOf(name)).toBe('passed');
      if (origin !== 'submitted')
        expect([statusOf('pinned-down'), gates.flatMap(({ doubts }) => doubts)]).toEqual(['passed', []]);
    }),
    { seed: 11, numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(50);
});
