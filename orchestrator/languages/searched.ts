import { javascript } from './javascript/index.ts';
import type { Language } from './language.ts';
import { python } from './python/index.ts';
import type { Scenarios } from './scenarios.ts';

/** The languages in which differences are looked for. Their adapters are large, and loaded when asked for. */
export const SEARCHED = new Map<Language, () => Promise<Scenarios>>([
  [javascript, async () => (await import('./javascript/scenarios/index.ts')).scenarios],
  [python, async () => (await import('./python/scenarios/index.ts')).scenarios],
]);
