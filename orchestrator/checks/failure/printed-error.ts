import { ERRORS } from '../../languages/index.ts';
import type { PrintedError } from '../../languages/language.ts';
import { headerAt, messageFrom, namedError, unnamedError } from '../../languages/printed-error.ts';
import { signsOf } from '../../runners/index.ts';

/** How jest starts the message of a failed assertion. */
export const MATCHER = /^\s*(?:expect[(.]|assert[(.])/;
export const RUNNER_TIMEOUT =
  /^(?:thrown: ")?(?:(?:test|hook) timed out|Timeout of \d+ms exceeded|Exceeded timeout of|Promise resolution is still pending|Failed: Timeout)/i;

/** The error that `text` is about. That is the first, unless its language knows better. */
export function errorIn(text: string): PrintedError | null {
  const lines = text.split('\n');
  return (
    leadingError(text) ?? markedError(text) ?? ERRORS.map(({ read }) => read?.(text)).find(Boolean) ?? namedError(lines)
  );
}

/** The error that `text` starts with. Any other error after it is only quoted by its message. */
export function leadingError(text: string): PrintedError | null {
  const lines = text.trimStart().split('\n');
  if ([MATCHER, RUNNER_TIMEOUT].some((start) => start.test(text.trimStart()))) return unnamedError(text);
  return headerAt(lines, 0) ? namedError(lines) : null;
}

function markedError(text: string): PrintedError | null {
  const said = signsOf('errorLines')
    .map((find) => find(text.split('\n')))
    .find(Boolean);
  return said ? (namedError(said, text) ?? { name: null, message: messageFrom(said), trace: text }) : null;
}
