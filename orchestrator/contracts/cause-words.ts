// What every surface says of a bug's cause. Pages use it too.
import type { Summary } from './artifacts.ts';

/** A commit says when the bug came, and not what it is. */
export const NO_CAUSE = 'The run did not find what is wrong in the code.';

/** The cause, then the commit since which it shows. Empty when the run knows neither. */
export function causeLines({ cause, culprit }: Pick<Summary, 'cause' | 'culprit'>): string[] {
  if (!culprit) return cause ? [cause] : [];
  return [cause ?? NO_CAUSE, `Since ${culprit.id.slice(0, 10)}: ${culprit.subject}`];
}
