import type { Trial } from './compare.ts';

export function explainer(): (trial: Trial) => boolean {
  return () => true;
}
