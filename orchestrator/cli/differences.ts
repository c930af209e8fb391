import {
  explainedIn,
  explainedLine,
  keepCommand,
  SAVED_AS_TESTS,
  unexplainedIn,
} from '../contracts/difference-words.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { Difference } from '../contracts/differences.ts';
import { visible } from '../text/display.ts';
import { coloursFor, oneLine } from './terminal.ts';

const { cyan, dim, yellow } = coloursFor(process.stdout);

/** The unexplained differences, and how to keep their tests. `run` names the run to `replayx`. */
export const differenceLines = (run: string, summary: Summary): string[] => [
  ...unexplainedIn(summary).flatMap((difference) => ['', ...linesOf(difference)]),
  '',
  SAVED_AS_TESTS,
  `To add them to your checkout: ${visible(keepCommand(run))}`,
];

export const foldedLines = (summary: Summary): string[] =>
  explainedIn(summary).length > 0 ? [dim(`Not shown: ${explainedLine(summary)}. See postmortem.md.`)] : [];

/** The bar keeps a line of the project's code from passing for one of ours. */
const linesOf = ({ call, base, patch, file, line }: Difference): string[] => [
  ...call.split('\n').map((code) => `${dim('│')} ${cyan(visible(code))}`),
  `  base   ${result(base)}`,
  `  patch  ${yellow(result(patch))}`,
  dim(`  from the change at ${oneLine(file)}:${line}`),
];

/** Blanks stay, since two results may differ in nothing else. */
const result = (text: string): string => visible(text).replaceAll('\n', '\\n');
