import type { Summary } from '../contracts/artifacts.ts';
import type { Suspect, TopFrame } from '../contracts/evidence.ts';
import { whatChanged } from '../contracts/frame-words.ts';
import { visible } from '../text/display.ts';
import { coloursFor, oneLine } from './terminal.ts';

const { bold, cyan, dim, yellow } = coloursFor(process.stdout);

export function topFrameLines({ file, line, function: name, isGuess, found, code }: TopFrame): string[] {
  const width = String(code.at(-1)?.line).length;
  return [
    cyan(oneLine(`${file}:${line}`)) + (name ? `, in ${oneLine(name)}` : ''),
    (isGuess ? yellow : dim)(oneLine(found)),
    '',
    ...code.map((row) => {
      const text = `${String(row.line).padStart(width)} | ${visible(row.text)}`.trimEnd();
      return row.line === line ? bold(`> ${text}`) : `  ${text}`;
    }),
  ];
}

export const commitLines = ({ recentChanges = [] }: Summary): string[] =>
  recentChanges.map(
    (commit) =>
      `${yellow(commit.id.slice(0, 8))}  ${commit.date.slice(0, 10)}  ${oneLine(commit.subject)}  ${dim(`(${oneLine(whatChanged(commit))})`)}`,
  );

export const leadLines = (leads: Suspect[]): string[] =>
  leads.flatMap(({ file, line, quote, reasons }) => [
    `${cyan(oneLine(`${file}:${line}`))}  ${oneLine(quote)}`,
    `  ${dim(oneLine(reasons.join('; ')))}`,
  ]);
