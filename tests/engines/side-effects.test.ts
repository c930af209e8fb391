import { test } from 'vitest';
import { expectEnding, QUICK } from './side-effects.ts';

test.each(Object.entries(QUICK))('%s', (_name, row) => expectEnding(row));
