import { test } from 'vitest';
import { expectEnding, MORE, QUICK } from './side-effects.ts';

test.each(Object.entries({ ...QUICK, ...MORE }))('%s', (_name, row) => expectEnding(row));
