import type { Failure, Frame } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { ERRORS } from '../../languages/index.ts';
import type { PrintedError } from '../../languages/language.ts';
import { testId } from '../../runners/reports/index.ts';
import { shortened } from '../../text/display.ts';
import { plainText } from '../../text/plain.ts';
import { isLoadError, refusalIn } from './cannot-run.ts';
import { fatalError, saysNothing, testError } from './fatal-error.ts';
import { MATCHER, RUNNER_TIMEOUT } from './printed-error.ts';
import { shapeOf, stableText } from './stable-text.ts';
import { framesIn } from './stack-trace.ts';
import type { Where } from './stack-trace.ts';

export { matchReport } from './report-match.ts';

const LONGEST_MESSAGE = 1000;
const LONGEST_DESCRIPTION = 160;
const COMPLAINT = /^.*\b(?:fail(?:ed|ure|s)?|error|expected|mismatch)\b.*/im;

/** How a command failed, equal for two runs of one bug. When `tests` are given, the other tests do not count. */
export function failureOf(receipt: Receipt, files: readonly string[], where: Where, tests: string[] = []): Failure {
  const output = plainText(receipt.output.tail);
  const failure = (
    kind: Failure['kind'],
    message: string,
    name: string | null = null,
    frames: Frame[] = [],
  ): Failure => ({
    kind,
    name,
    message: shortened(stableText(message, where.root), LONGEST_MESSAGE),
    frames,
  });

  const reported = failedTestError(receipt, tests);
  if (!reported) {
    if (receipt.killed === 'deadline') return failure('timeout', 'The command did not finish before its deadline.');
    if (receipt.killed === 'output-cap') return failure('exit', 'The command printed more than the output limit.');
    if (receipt.exitCode === 126 || receipt.exitCode === 127)
      return failure('cannot-run', refusalIn(output) ?? exitMessage(receipt, output));
  }
  const error = reported ?? fatalError(output);
  const refusal = refusalIn(output);
  if (!error) return refusal ? failure('cannot-run', refusal) : failure('exit', exitMessage(receipt, output));
  const frames = framesIn(error.trace, files, where);
  const kind = kindOf(error, frames);
  if (refusal && !reported && kind === 'exception' && frames.length === 0) return failure('cannot-run', refusal);
  // Runners print or omit a plain `Error` for their own verdicts, depending on the reporter.
  return failure(kind, error.message, kind !== 'exception' && error.name === 'Error' ? null : error.name, frames);
}

/** Whether two failures show one bug, perhaps at different commits: numbers and frames may differ. */
export function sameFailure(a: Failure, b: Failure): boolean {
  const [first, second] = [shapeOf(a.message), shapeOf(b.message)];
  // Longer numbers move the point at which a long message is cut.
  const cut = [a, b].some(({ message }) => message.length === LONGEST_MESSAGE);
  const length = cut ? Math.max(Math.min(first.length, second.length) - 10, LONGEST_MESSAGE / 10) : undefined;
  return a.kind === b.kind && a.name === b.name && first.slice(0, length) === second.slice(0, length);
}

/** One short line. Of a diff it keeps the lines that differ. */
export function describeFailure({ name, message, frames: [frame] }: Failure): string {
  const [first = '', ...rest] = message
    .split('\n')
    .filter((line) => !/^\s*[+-] (?:actual|expected|received)\b/i.test(line));
  const changed = rest.filter((line) => /^\s*[+-] /.test(line));
  const said = [first, ...(changed.length > 0 ? changed : rest)].join(' ').replace(/\s+/g, ' ');
  const text = shortened([name, said].filter(Boolean).join(': '), LONGEST_DESCRIPTION);
  return frame ? `${text} (${frame.file}:${frame.line})` : text;
}

function failedTestError({ report }: Receipt, tests: string[]): PrintedError | null {
  const wanted = new Set(tests);
  const failed = report?.tests.filter(
    (test) => test.status === 'failed' && (wanted.size === 0 || wanted.has(testId(test))),
  );
  const error = failed?.map((test) => plainText(test.error ?? '')).find((text) => !saysNothing(text));
  return error === undefined ? null : testError(error);
}

function kindOf(error: PrintedError, frames: Frame[]): Failure['kind'] {
  if (/Assertion|ComparisonFailure/.test(error.name ?? '') || MATCHER.test(error.message)) return 'assertion';
  if (ERRORS.some(({ isAssertion }) => isAssertion?.(error, frames))) return 'assertion';
  if (RUNNER_TIMEOUT.test(error.message)) return 'timeout';
  if (isLoadError(error, frames)) return 'cannot-run';
  // Only a runner reports an error with no class.
  return error.name === null ? 'assertion' : 'exception';
}

function exitMessage({ exitCode }: Receipt, output: string): string {
  const said = COMPLAINT.exec(output)?.[0] ?? output.trim().split('\n').at(-1);
  return (
    said?.trim() || (exitCode === null ? 'A signal ended the command.' : `The command exited with code ${exitCode}.`)
  );
}
