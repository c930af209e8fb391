import { describe, expect, test, vi } from 'vitest';
import { hasSandbox } from '../support/programs.ts';
import { ORDINARY } from './ordinary-fixes.ts';
import { proveApp, RUNNERS } from './small-app.ts';

// The runners take turns, and the quickest takes most: a verdict depends little on the runner, and the others take seconds to start.
const runners = Object.keys(RUNNERS).flatMap((runner) => [runner, 'node:test', 'node:test']);
const cases = Object.values(ORDINARY)
  .flatMap((kind) => Object.entries(kind))
  .map(([what, app], index) => ({ what, app, runner: runners[index % runners.length], looks: index % 6 === 1 }));

describe.skipIf(!hasSandbox())('an ordinary fix', () => {
  test.each(cases)('that $what is accepted with no doubt under $runner', async ({ app, runner, looks }) => {
    vi.stubEnv('REPLAYX_SCENARIOS', looks ? '10000' : '0');
    const { verdict, doubts, reasons } = await proveApp(app, runner);
    expect({ verdict, doubts }, reasons.join('\n')).toEqual({ verdict: 'passed', doubts: [] });
  });
});
