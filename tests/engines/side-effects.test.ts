import { test } from 'vitest';
import { CASES, expectEnding } from './side-effects.ts';

test.each(Object.entries(CASES))('%s', (_name, row) => expectEnding(row));
