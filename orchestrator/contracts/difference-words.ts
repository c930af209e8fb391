// What every surface says of differences. Pages use it too.
import type { Summary } from './artifacts.ts';
import type { Difference } from './differences.ts';
import type { Doubt, LineRange } from './proof.ts';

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

/** The heading of the unexplained differences, and the sentence under it. */
export const differenceHeading = ({ kind }: Summary): { title: string; lead: string } =>
  kind === 'refactor'
    ? { title: 'Differences in behaviour', lead: 'The base and the patch give different results here.' }
    : {
        title: 'Unexplained differences',
        lead: `The patch also changes this, which ${kind === 'feature' ? 'its description and its tests do' : 'the report does'} not explain. Each counts as a doubt.`,
      };

export function explainedLine(summary: Summary): string {
  const { length } = explainedIn(summary);
  const by = summary.kind === 'feature' ? 'the feature' : 'the report';
  return `${length} ${length === 1 ? 'difference' : 'differences'} that ${by} explains`;
}

export const SAVED_AS_TESTS = 'Each is saved as a test that passes on the base and fails with the patch.';

export const keepCommand = (runId: string): string => `replayx keep ${runId}`;

/** A reason, for a reader who is shown the differences beside it. */
export const withoutDifferences = (text: string, summary: Summary): string =>
  unexplainedIn(summary).reduce((rest, each) => rest.replace(` ${sentenceOf(each)}`, ''), text);

/** Whether a reason or a doubt tells of one of the summary's differences. */
export const tellsOfDifference = (text: string, summary: Summary): boolean =>
  withoutDifferences(text, summary) !== text;

export const otherDoubts = (summary: Summary): Doubt[] =>
  summary.doubts.filter(({ text }) => !tellsOfDifference(text, summary));

/** How hard ReplayX looked in vain, or that it did not. Null where the differences or `notChecked` say that. */
export function searchLine(summary: Summary): string | null {
  const { differenceSearch: line, notChecked } = summary;
  return line && !notChecked.includes(line) && unexplainedIn(summary).length === 0 ? line : null;
}

export const UNRUN_TITLE = 'Changed lines that no test runs';

export const placeOfLines = ({ file, from, to }: LineRange): string => `${file}:${from}${to > from ? `-${to}` : ''}`;
