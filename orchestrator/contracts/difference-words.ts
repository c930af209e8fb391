// What every surface says of differences. Pages use it too.
import type { Summary } from './artifacts.ts';
import type { Difference } from './differences.ts';

export const DIFFERENCES_GATE = 'differences';

/** A saved test's place in the run's folder. */
export const savedTestFile = (test: string): string => `differences/${test}`;

export function sentenceOf({ call, base, patch, file, line }: Difference): string {
  const lines = call.split('\n');
  const subject = lines.length > 1 ? `A scenario of ${lines.length} lines` : `\`${call}\``;
  const does = (result: string) =>
    /^(throws|rejects|crashes|never|returns$|is never)/.test(result) ? result : `gives ${result}`;
  return `${subject} ${does(base)} on the base, and ${does(patch)} with the change at ${file}:${line}.`;
}

export const unexplainedIn = ({ differences = [] }: Pick<Summary, 'differences'>): Difference[] =>
  differences.filter(({ isExplained }) => !isExplained);

export const explainedIn = ({ differences = [] }: Pick<Summary, 'differences'>): Difference[] =>
  differences.filter(({ isExplained }) => isExplained);
