// What the runners of compiled languages have in common.
import { WHOLE_FILE } from '../reports/log.ts';
import type { RawTest } from '../reports/report.ts';

export const DOES_NOT_COMPILE = /The code does not compile: /;

/** Stands for tests that never ran. `said` starts at the compiler's first error. */
export const notCompiled = (titles: string[], said: string): RawTest => ({
  file: null,
  titles: [...titles, WHOLE_FILE],
  status: 'failed',
  error: DOES_NOT_COMPILE.source + said.trim().split('\n').slice(0, 20).join('\n'),
});

/** `cart_total` as `CartTotal`. */
export const capitalised = (words: string[]): string =>
  words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
