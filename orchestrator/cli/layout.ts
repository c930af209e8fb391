// The sections, lists and diffs of a printed result.
import { visible } from '../text/display.ts';
import { coloursFor, oneLine } from './terminal.ts';

export const MOST_DIFF_LINES = 60;
const { bold, cyan, dim, green, red } = coloursFor(process.stdout);

export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', bold(title), ...indent(lines)] : [];
export const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);
export const bullet = (text: string): string => `- ${oneLine(text)}`;

export function diffLines(diff: string): string[] {
  const lines = diff.split(/\r?\n/).filter((line) => line && !line.startsWith('index '));
  const hidden = lines.length - MOST_DIFF_LINES;
  return [...lines.slice(0, MOST_DIFF_LINES).map(paintDiffLine), ...(hidden > 0 ? [`… and ${hidden} more lines`] : [])];
}

function paintDiffLine(line: string): string {
  const text = visible(line);
  if (/^(diff |--- |\+\+\+ )/.test(line)) return dim(text);
  if (line.startsWith('@@')) return cyan(text);
  if (line.startsWith('+')) return green(text);
  return line.startsWith('-') ? red(text) : text;
}
