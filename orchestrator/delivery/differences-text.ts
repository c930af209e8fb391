import type { Summary } from '../contracts/artifacts.ts';
import {
  differenceHeading,
  explainedIn,
  explainedLine,
  placeOfLines,
  SAVED_AS_TESTS,
  searchLine,
  unexplainedIn,
  UNRUN_TITLE,
} from '../contracts/difference-words.ts';
import type { Difference } from '../contracts/differences.ts';
import { visible } from '../text/display.ts';
import { block, bullets, cell, folded, prose } from './markdown.ts';
import type { Sections } from './markdown.ts';

/** These keep a text within GitHub's limit. */
const [MOST_SHOWN, LONGEST_CALL, LONGEST_RESULT] = [5, 1500, 300];

/** What else a patch changes, for a reviewer. `keep` is the command that gives that reader the saved tests. */
export function differenceSections(summary: Summary, keep: string): Sections {
  const [unexplained, explained, searched] = [unexplainedIn(summary), explainedIn(summary), searchLine(summary)];
  const { title, lead } = differenceHeading(summary);
  const found = [
    lead,
    ...shown(unexplained),
    `${SAVED_AS_TESTS} To add them to your checkout:`,
    block(keep, 500, 'sh'),
  ];
  return {
    [unexplained.length > 0 ? title : 'What else changes']: [
      ...(unexplained.length > 0 ? found : [searched && prose(searched)]),
      explained.length > 0 && folded(explainedLine(summary), shown(explained)),
    ],
  };
}

export const unrunSection = ({ unrunLines = [] }: Summary): Sections => ({
  [UNRUN_TITLE]: [bullets(unrunLines.map(placeOfLines))],
});

const shown = (differences: Difference[]): string[] => [
  ...differences
    .slice(0, MOST_SHOWN)
    .flatMap(({ call, base, patch, file, line }) => [
      prose(`From the change at ${file}:${line}:`),
      block(visible(call), LONGEST_CALL, /\.(\w+)$/.exec(file)?.[1]),
      `<table><tr><th>Base</th><th>Patch</th></tr><tr><td>${cell(base, LONGEST_RESULT)}</td><td>${cell(patch, LONGEST_RESULT)}</td></tr></table>`,
    ]),
  ...(differences.length > MOST_SHOWN ? [`${differences.length - MOST_SHOWN} more are in the replay.`] : []),
];
