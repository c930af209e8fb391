import { ERRORS } from '../../languages/index.ts';
import type { PrintedError } from '../../languages/language.ts';
import { headerAt, messageFrom, namedError, unnamedError } from '../../languages/printed-error.ts';

/** How jest starts the message of a failed assertion. */
export const MATCHER = /^\s*(?:expect[(.]|assert[(.])/;
export const RUNNER_TIMEOUT =
  /^(?:thrown: ")?(?:(?:test|hook) timed out|Timeout of \d+ms exceeded|Exceeded timeout of|Promise resolution is still pending|Failed: Timeout)/i;

/** The error that `text` is about. That is the first, unless its language knows better. */
export function errorIn(text: string): PrintedError | null {
  const lines = text.split('\n');
  return (
    leadingError(text) ??
    pytestError(lines) ??
    ERRORS.map(({ read }) => read?.(text)).find(Boolean) ??
    namedError(lines)
  );
}

/** The error that `text` starts with. Any other error after it is only quoted by its message. */
export function leadingError(text: string): PrintedError | null {
  const lines = text.trimStart().split('\n');
  if ([MATCHER, RUNNER_TIMEOUT].some((start) => start.test(text.trimStart()))) return unnamedError(text);
  return headerAt(lines, 0) ? namedError(lines) : null;
}

function pytestError(lines: string[]): PrintedError | null {
  const marked = (line: string) => /^E(?: {3}|$)/.test(line);
  const end = lines.findLastIndex(marked) + 1;
  if (end === 0) return null;
  const start = lines.slice(0, end).findLastIndex((line) => !marked(line)) + 1;
  const said = lines.slice(start, end).map((line) => line.slice(1).trim());
  const trace = lines.join('\n');
  if (!said[0]) return null;
  if (/^(?:assert |Failed: DID NOT)/.test(said[0]))
    return { name: 'AssertionError', message: messageFrom(said), trace };
  return namedError(said, trace) ?? { name: null, message: messageFrom(said), trace };
}
