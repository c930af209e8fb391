import { Parser } from 'tap-parser';
import * as z from 'zod';
import type { PrintedError } from '../../languages/language.ts';
import { unnamedError } from '../../languages/printed-error.ts';
import { errorIn, leadingError } from './printed-error.ts';
import { signsOf } from '../../runners/index.ts';

// Node quotes the throwing line, with a caret under it, before an uncaught error.
const UNCAUGHT = /^.*:\d+\n.*\n[ \t]*\^+\n/gm;

/** The error that made a command fail, as opposed to those that it logged on the way. */
export function fatalError(output: string): PrintedError | null {
  const isTap = /^\s{0,40}not ok \d/m.test(output);
  // node:test turns what a file printed into comments.
  const text = isTap ? output.replace(/^# ?/gm, '') : output;
  return (isTap ? tapError(output) : null) ?? failedTestError(text) ?? uncaughtError(text) ?? loggedError(text);
}

/** A failed test's `error`: a stack, a traceback, a TAP point, or all that a crashed file printed. */
export const testError = (text: string): PrintedError => leadingError(text) ?? fatalError(text) ?? unnamedError(text);

/** node:test says only this of a suite with a failed test, and of a file that crashed. */
export const saysNothing = (error: string): boolean =>
  /^(?:Error(?: \[\w+\])?: )?(?:test failed|\d+ subtests? failed|The process ended before .*)?$/.test(
    error.trim().split('\n', 1)[0] ?? '',
  );

function failedTestError(text: string): PrintedError | null {
  for (const heading of signsOf('failureHeading')) {
    const section = text.split(heading, 2)[1];
    if (section !== undefined) return errorIn(section) ?? unnamedError(section);
  }
  return null;
}

function uncaughtError(text: string): PrintedError | null {
  const end = text.search(/^Node\.js v\d/m);
  const quote = end < 0 ? undefined : [...text.slice(0, end).matchAll(UNCAUGHT)].at(-1);
  if (!quote) return null;
  const printed = text.slice(quote.index + quote[0].length, end);
  const error = errorIn(printed) ?? { ...unnamedError(printed), name: 'Uncaught' };
  return { ...error, trace: text.slice(quote.index, end) };
}

/** A script that catches its own failed assertion prints it after whatever the code under test logged. */
function loggedError(text: string): PrintedError | null {
  const [traceback, assertion] = [text.lastIndexOf('Traceback (most recent'), text.search(/^AssertionError\b/m)];
  // Python names the error below its frames.
  const endsTraceback = traceback >= 0 && !/\n\S/.test(text.slice(traceback, assertion));
  return errorIn(text.slice(endsTraceback ? traceback : Math.max(traceback, assertion, 0)));
}

const Text = z.string().optional().catch(undefined);
const FailedAssertion = z.object({
  ok: z.literal(false),
  todo: z.literal(false),
  name: z.string(),
  diag: z.looseObject({ error: Text, name: Text, stack: Text, operator: Text }).nullable(),
});

function tapError(output: string): PrintedError | null {
  const failed = Parser.parse(output, { flat: true }).flatMap(
    ([, event]) => FailedAssertion.safeParse(event).data ?? [],
  );
  const first = failed.find(({ diag }) => diag?.error === undefined || !saysNothing(diag.error));
  if (!first) return null;
  const { error, name, stack = '', operator, actual, expected } = first.diag ?? {};
  // node:test drops the "at" of each frame.
  if (error !== undefined) return { ...unnamedError(error), name: name ?? 'Error', trace: stack.replace(/^/gm, 'at ') };
  const values = Object.entries({ expected, actual }).filter(([, value]) => value !== undefined);
  const message = [
    first.name,
    ...values.map(([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`),
  ].join('\n');
  return (operator === 'error' ? errorIn(stack) : null) ?? { name: null, message, trace: stack };
}
