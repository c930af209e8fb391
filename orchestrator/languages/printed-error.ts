// What the errors of most languages have in common: a class, a message, and a stack under it.
import type { PrintedError } from './language.ts';

/** An error's class, with its module in Python and Java. */
export const ERROR_NAME = String.raw`(?:[a-z_]\w{0,40}\.){0,8}(?<name>(?:[A-Z]\w{0,60})?(?:Error|Exception|Rejection|Failure))`;
export const STACK_LINE = /^\s*(?:at |❯ ).*(?::\d+|\(<anonymous>\)|\(native\))/;

const HEADER = new RegExp(
  String.raw`^\s*(?:Uncaught |Exception during run: |Exception in thread "[^"]*" |\[)?${ERROR_NAME}(?: \[\w+\])?(?::(?: |$)| \{$|$)(?<message>.*)`,
);
// A class with any other name, such as `PoolExhausted`, is known by the stack under it.
const OTHER_HEADER = /^\s*(?<name>(?!Received|Expected|Actual)[A-Z][a-z]\w{0,60})(?: \[\w+\])?: (?<message>.*)/;
// A code frame, a rule, the next heading or an error's own fields.
const AFTER_MESSAGE =
  /^\s*(?:(?:> +)?\d+ ?\||[-=⎯_]{20}|⎯{3}|Node\.js v\d|\(Use `node|generatedMessage: |Require stack:|Error: STACK_TRACE_ERROR|\S+\.py:\d+: |Traceback \(most|note: run with|stack backtrace:|goroutine \d|npm (?:error|ERR!))/;
const MOST_MESSAGE_LINES = 200;

/** An error with no class, such as a matcher's message or a thrown string, that starts at the first line. */
export const unnamedError = (text: string): PrintedError => ({
  name: null,
  message: messageFrom(text.replace(/^\n+/, '').split('\n')),
  trace: text,
});

export function headerAt(lines: string[], at: number): Partial<Record<string, string>> | undefined {
  const line = lines[at] ?? '';
  return (HEADER.exec(line) ?? (STACK_LINE.test(lines[at + 1] ?? '') ? OTHER_HEADER.exec(line) : null))?.groups;
}

export function namedError(lines: string[], trace = lines.join('\n')): PrintedError | null {
  const at = lines.findIndex((_, index) => headerAt(lines, index));
  const groups = headerAt(lines, at);
  if (!groups) return null;
  // Node puts an error with no stack in brackets.
  const first = lines[at]?.trimStart().startsWith('[') ? groups.message?.replace(/\](?: \{)?$/, '') : groups.message;
  return { name: groups.name ?? null, message: messageFrom([first ?? '', ...lines.slice(at + 1)]), trace };
}

export function messageFrom([first = '', ...rest]: string[]): string {
  const lines = rest.slice(0, MOST_MESSAGE_LINES);
  const end = lines.findIndex((line) => STACK_LINE.test(line) || AFTER_MESSAGE.test(line));
  const kept = (end < 0 ? lines : lines.slice(0, end)).filter((line) => !/^[\s?^]*$/.test(line));
  const indent = Math.min(...kept.map((line) => line.search(/\S/)));
  return [first.trim(), ...kept.map((line) => line.slice(indent).trimEnd())].join('\n').trim();
}

/** A reader of errors, from patterns with the groups `name` and `message`. */
export const errorMatching =
  (...patterns: RegExp[]) =>
  (trace: string): PrintedError | null => {
    const { name, message } = patterns.map((pattern) => pattern.exec(trace)).find(Boolean)?.groups ?? {};
    return name && message ? { name, message, trace } : null;
  };
