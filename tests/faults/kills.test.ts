import { expect, test } from 'vitest';
import { playRound } from '../../scripts/faults/rounds.ts';

// The first rounds of `pnpm faults`.
test.each([0, 1])('round %i of seeded kills loses, doubles and leaves nothing', { timeout: 300_000 }, async (seed) => {
  const { kills, problems } = await playRound(seed);
  expect(problems).toEqual([]);
  expect(kills.length).toBeGreaterThan(0);
});
