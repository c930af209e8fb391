// Whole runs from a report alone, with the answers that a model once gave through the relay. Every command really runs.
import path from 'node:path';
import { expect, test } from 'vitest';
import { playBack } from '../../eval/text.ts';
import { has, hasSandbox } from '../support/programs.ts';

const RECORDING = path.resolve(import.meta.dirname, '../fixtures/recordings');

test.runIf(hasSandbox() && has('pytest', 'python3 -m pytest --version')).for(['orders-api', 'team-permissions'])(
  '%s is proven and right, in at most eight calls in sequence',
  { timeout: 300_000 },
  async (id) => {
    const { outcome, fix, cost } = await playBack(RECORDING, id);
    expect({ outcome, fix }).toEqual({ outcome: 'proven', fix: 'right' });
    expect(cost.inSequence).toBeLessThanOrEqual(8);
    expect(cost.uncachedTokens).toBeLessThan(cost.promptTokens / 3);
  },
);
