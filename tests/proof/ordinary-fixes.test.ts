import { expect, test } from 'vitest';
import { hasSandbox } from '../support/programs.ts';
import { ORDINARY } from './ordinary-fixes.ts';
import { proveApp } from './small-app.ts';

test.skipIf(!hasSandbox()).each(Object.values(ORDINARY).flatMap((kind) => Object.entries(kind).slice(0, 1)))(
  'a patch that %s is proven with no doubt',
  async (_what, app) => {
    const { verdict, doubts, reasons } = await proveApp(app);
    expect({ verdict, doubts }, reasons.join('\n')).toEqual({ verdict: 'proven', doubts: [] });
  },
);
