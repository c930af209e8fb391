import { describe, expect, test } from 'vitest';
import { hasSandbox } from '../support/programs.ts';
import { ORDINARY } from './ordinary-fixes.ts';
import { proveApp, RUNNERS } from './small-app.ts';

describe.skipIf(!hasSandbox()).each(Object.keys(RUNNERS))('under %s', (runner) => {
  test.each(Object.values(ORDINARY).flatMap((kind) => Object.entries(kind)))(
    'a patch that %s is proven with no doubt',
    async (_what, app) => {
      const { verdict, doubts, reasons } = await proveApp(app, runner);
      expect({ verdict, doubts }, reasons.join('\n')).toEqual({ verdict: 'proven', doubts: [] });
    },
  );
});
