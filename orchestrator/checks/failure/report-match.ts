import type { Failure } from '../../contracts/evidence.ts';
import { ERROR_NAME } from '../../languages/printed-error.ts';
import { wordsOf } from '../../text/words.ts';
import { readableLines } from './printed-frames.ts';
import { shapeOf, stableText } from './stable-text.ts';

// A class with any other name, such as `PoolExhausted`, is known by the stack under it.
const QUOTED_ERRORS = [
  new RegExp(String.raw`\b${ERROR_NAME}(?: \[\w+\])?: (?<message>.{1,300})`, 'g'),
  /\b(?<name>[A-Z][a-z]+[A-Z]\w{1,60}): (?<message>.{1,300})\n[ \t>]+at /g,
];
// What a caller says of any failure behind it, or a check of any wrong result.
const SECOND_HAND =
  /\b(?:[45]\d\d|expected|status|internal server|(?:request|fetch|command) failed|failed to fetch|socket hang up|ECONN\w+)\b/i;
// V8's two wordings, then Firefox's and Safari's.
const MISSING_PROPERTY =
  /\((?:reading|setting) '([^']+)'\)|property ['"]([^'"]+)['"](?: of|,) |\(evaluating '[^']*\.(\w+)'\)/;
const CHECK_FILE = /(?:^|[/._-])(?:tests?|specs?|repro\w*|checks?)[/._-]/;

/** Whether a report tells of this failure. Most reports quote no error, and are `unknown`. */
export function matchReport(report: string, failure: Failure): 'matches' | 'differs' | 'unknown' {
  const text = stableText(readableLines(report).join('\n'));
  const [said = '', ...rest] = failure.message.split('\n');
  const quoted = QUOTED_ERRORS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ groups }) => ({
    name: groups?.name,
    message: groups?.message ?? '',
  }));

  // The first line of a diff is the same for every bug.
  const telling = failure.kind === 'assertion' ? [said, ...rest].join('\n') : said;
  const enough = wordsOf(telling).length >= 2 && telling.includes(' ');
  if (telling && comparable(text).includes(comparable(enough ? telling : `${failure.name}: ${telling}`)))
    return 'matches';
  if (failure.kind !== 'exception') return 'unknown';
  const property = propertyIn(said);
  if (property && quoted.some(({ message }) => propertyIn(message) === property)) return 'matches';

  const firstHand = quoted.filter(({ name, message }) => !name?.startsWith('Assertion') && !SECOND_HAND.test(message));
  if (firstHand.length === 0 || isCheckOrWrapper(failure, said)) return 'unknown';
  const words = new Set(wordsOf(said));
  const isAnother = ({ name, message }: (typeof quoted)[number]) => {
    if (property && propertyIn(message)) return true;
    // Engines word their own errors differently.
    if (name === failure.name && name === 'TypeError' && /null|undefined/.test(message) && /null|undefined/.test(said))
      return false;
    return wordsOf(message).filter((word) => words.has(word)).length < words.size / 2;
  };
  return firstHand.every(isAnother) ? 'differs' : 'unknown';
}

/** Whether a text holds a stack or a line that is an error, as the report of a bug does. */
export function quotesError(report: string): boolean {
  const text = readableLines(report).join('\n');
  return (
    /^[ \t>]*at \S.*:\d+|^[ \t>]*Traceback \(most recent/m.test(text) ||
    new RegExp(`^\\W*${ERROR_NAME}: \\S`, 'm').test(text)
  );
}

const comparable = (text: string): string => shapeOf(text.toLowerCase().replace(/["'`‘’“”\\]/g, ''));

const propertyIn = (message: string): string | undefined => MISSING_PROPERTY.exec(message)?.slice(1).find(Boolean);

/** A repro may throw an error of its own about the reported one. */
const isCheckOrWrapper = ({ name, frames }: Failure, said: string): boolean =>
  SECOND_HAND.test(said) || (name === 'Error' && frames.every(({ file }) => CHECK_FILE.test(file)));
