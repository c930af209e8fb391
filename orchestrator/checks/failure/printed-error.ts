/** An error as a program or a test runner printed it. */
export interface PrintedError {
  name: string | null;
  message: string;
  /** The part of the output that holds its frames. */
  trace: string;
}

/** An error's class, with its module in Python and Java. */
export const ERROR_NAME = String.raw`(?:[a-z_]\w{0,40}\.){0,8}(?<name>(?:[A-Z]\w{0,60})?(?:Error|Exception|Rejection|Failure))`;
export const STACK_LINE = /^\s*(?:at |❯ ).*(?::\d+|\(<anonymous>\)|\(native\))/;

/** How jest starts the message of a failed assertion. */
export const MATCHER = /^\s*(?:expect[(.]|assert[(.])/;
export const RUNNER_TIMEOUT =
  /^(?:thrown: ")?(?:(?:test|hook) timed out|Timeout of \d+ms exceeded|Exceeded timeout of|Promise resolution is still pending|Failed: Timeout)/i;

const HEADER = new RegExp(
  String.raw`^\s*(?:Uncaught |Exception during run: |Exception in thread "[^"]*" |\[)?${ERROR_NAME}(?: \[\w+\])?(?::(?: |$)| \{$|$)(?<message>.*)`,
);
// A class with any other name, such as `PoolExhausted`, is known by the stack under it.
const OTHER_HEADER = /^\s*(?<name>(?!Received|Expected|Actual)[A-Z][a-z]\w{0,60})(?: \[\w+\])?: (?<message>.*)/;
// A code frame, a rule, the next heading or an error's own fields.
const AFTER_MESSAGE =
  /^\s*(?:(?:> +)?\d+ ?\||[-=⎯_]{20}|⎯{3}|Node\.js v\d|\(Use `node|generatedMessage: |Require stack:|Error: STACK_TRACE_ERROR|\S+\.py:\d+: |Traceback \(most|note: run with|stack backtrace:|goroutine \d|npm (?:error|ERR!))/;
const MOST_MESSAGE_LINES = 200;

/** The error that `text` is about. Of Python's chained exceptions that is the last; otherwise it is the first. */
export function errorIn(text: string): PrintedError | null {
  const lines = text.split('\n');
  return (
    leadingError(text) ?? pytestError(lines) ?? pythonError(lines) ?? otherLanguageError(text) ?? namedError(lines)
  );
}

/** The error that `text` starts with. Any other error after it is only quoted by its message. */
export function leadingError(text: string): PrintedError | null {
  const lines = text.trimStart().split('\n');
  if ([MATCHER, RUNNER_TIMEOUT].some((start) => start.test(text.trimStart()))) return unnamedError(text);
  return headerAt(lines, 0) ? namedError(lines) : null;
}

/** An error with no class, such as a matcher's message or a thrown string, that starts at the first line. */
export const unnamedError = (text: string): PrintedError => ({
  name: null,
  message: messageFrom(text.replace(/^\n+/, '').split('\n')),
  trace: text,
});

function headerAt(lines: string[], at: number): Partial<Record<string, string>> | undefined {
  const line = lines[at] ?? '';
  return (HEADER.exec(line) ?? (STACK_LINE.test(lines[at + 1] ?? '') ? OTHER_HEADER.exec(line) : null))?.groups;
}

function namedError(lines: string[], trace = lines.join('\n')): PrintedError | null {
  const at = lines.findIndex((_, index) => headerAt(lines, index));
  const groups = headerAt(lines, at);
  if (!groups) return null;
  // Node puts an error with no stack in brackets.
  const first = lines[at]?.trimStart().startsWith('[') ? groups.message?.replace(/\](?: \{)?$/, '') : groups.message;
  return { name: groups.name ?? null, message: messageFrom([first ?? '', ...lines.slice(at + 1)]), trace };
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

function pythonError(lines: string[]): PrintedError | null {
  const lastFrame = lines.findLastIndex((line) => /^ {2}File ".*", line \d/.test(line));
  if (lastFrame < 0) return null;
  const at = lines.findIndex((line, index) => index > lastFrame && /^\S/.test(line));
  const groups = /^(?:[\w<>]+\.)*(?<name>\w+)(?:: (?<message>.*))?$/.exec(lines[at] ?? '')?.groups;
  if (!groups) return null;
  const message = messageFrom([groups.message ?? '', ...lines.slice(at + 1)]);
  return { name: groups.name ?? null, message, trace: lines.join('\n') };
}

/** A panic of Go or Rust, an exception of Ruby, or what C's `assert` or a sanitizer prints. */
function otherLanguageError(trace: string): PrintedError | null {
  const { name, message } =
    (
      /^(?<name>panic): (?<message>.*)/m.exec(trace) ??
      /^thread '.{0,200}? (?<name>panic)ked at .*\n(?<message>.*(?:\n +(?:left|right): .*)*)/m.exec(trace) ??
      /^\S+\.rb:\d+:in [`'][^']*': (?<message>.*) \((?<name>[\w:]+)\)$/m.exec(trace) ??
      /:\d+: .{1,300}: (?<name>Assertion) `(?<message>.*)' failed\.$/m.exec(trace) ??
      /^==\d+==ERROR: (?<name>\w+Sanitizer): (?<message>[\w-]+(?: [a-z]+)*?)(?: on |:|$)/m.exec(trace)
    )?.groups ?? {};
  return name && message ? { name, message, trace } : null;
}

function messageFrom([first = '', ...rest]: string[]): string {
  const lines = rest.slice(0, MOST_MESSAGE_LINES);
  const end = lines.findIndex((line) => STACK_LINE.test(line) || AFTER_MESSAGE.test(line));
  const kept = (end < 0 ? lines : lines.slice(0, end)).filter((line) => !/^[\s?^]*$/.test(line));
  const indent = Math.min(...kept.map((line) => line.search(/\S/)));
  return [first.trim(), ...kept.map((line) => line.slice(indent).trimEnd())].join('\n').trim();
}
