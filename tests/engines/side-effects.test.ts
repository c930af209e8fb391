import { test } from 'vitest';
import { expectEnding, ROWS } from './side-effects.ts';

test.each(Object.entries(ROWS))('%s', (_name, row) => expectEnding(row));
