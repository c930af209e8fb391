import { shortened } from './display.ts';

/** Code as a sentence quotes it: on one line, between more backticks than it holds in a row. */
export function codeSpan(code: string, most = Infinity): string {
  const line = shortened(
    code.replaceAll(/\s+/g, (blanks) => (/[\r\n]/.test(blanks) ? ' ' : blanks)),
    most,
  );
  const longest = (line.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0);
  const marks = '`'.repeat(longest + 1);
  return /^`|`$/.test(line) ? `${marks} ${line} ${marks}` : marks + line + marks;
}
