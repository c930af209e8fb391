import { test } from 'vitest';
import { expectEnding, MORE } from './side-effects.ts';

test.each(Object.entries(MORE))('%s', (_name, row) => expectEnding(row));
