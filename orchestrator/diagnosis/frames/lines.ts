// Whether a line can be the one that a frame means, and which other line fits better.
import { hunksBetween } from '../../text/hunks.ts';
import type { Text } from '../../text/text.ts';
import { wordsOf } from '../../text/words.ts';
import { functionsNamed, isComment, wholeWord } from './functions.ts';

/** What a trace says of a frame besides its place. */
export interface Clues {
  /** Its function. */
  name: string | null;
  /** Its line's code, where the trace prints that. */
  quote?: string;
  /** The name that the error says was missing there. */
  missing?: string;
  /** Whether that name is a member of an object. */
  isMember?: boolean;
  /** The function that it called. */
  callee?: string | null;
  /** Only for the innermost frame: the error, which it may have raised. */
  error?: string;
}

export type Fit = 'confirmed' | 'possible' | 'wrong';

const RAISES = /\b(?:throw|raise|panic|expect)\b|\bnew \w*(?:Error|Exception)\(/;
const COMPUTED_KEY = /[\w)\].]\[[^'"\d\]]/;

const holds = (code: string, word?: string | null): boolean => Boolean(word && new RegExp(wholeWord(word)).test(code));
/** The fixed parts of a line's strings that are long enough to tell one message from another. */
const messagesIn = (code: string): string[] =>
  Array.from(code.matchAll(/(["'`])(.*?)\1/g), ([, , string = '']) => string.split(/[$#]?\{.*?\}|%\w/))
    .flat()
    .filter((part) => part.trim().length >= 8);

/** A log may escape a quote, put a prefix before it or cut it off. */
function isQuoted(code: string, quote: string): boolean {
  const [own, printed] = [code.replaceAll('\\', ''), quote.replaceAll('\\', '')];
  return ` ${printed}`.endsWith(` ${own}`) || (printed.length > 20 && own.startsWith(printed));
}

/** Whether the error itself points at this code. */
function isMeant(code: string, { quote, missing, isMember, error }: Clues): boolean {
  if (quote) return isQuoted(code, quote);
  // After `?.` a member may be missing.
  if (missing) return new RegExp(`${isMember ? `(?:(?<!\\?)\\.#?|\\[['"])` : ''}${wholeWord(missing)}`).test(code);
  return RAISES.test(code) && messagesIn(code).some((message) => error?.includes(message));
}

/** The lines of code in the frame's function, or in the file where that is not found. */
function scopeOf(text: Text, name: string | null): { line: number; code: string }[] {
  const functions = functionsNamed(text, name);
  return text.text
    .split('\n')
    .map((code, at) => ({ line: at + 1, code: code.trim().slice(0, 500) }))
    .filter(({ line }) => functions.length === 0 || functions.some(({ from, to }) => from <= line && line <= to))
    .filter(({ code }) => code && !isComment(code));
}

export function fitOf(text: Text, line: number, clues: Clues): Fit {
  const scope = scopeOf(text, clues.name);
  const code = scope.find((each) => each.line === line)?.code;
  if (!code) return 'wrong';
  if (isMeant(code, clues)) return 'confirmed';
  if (clues.quote) return 'wrong';
  const isOtherMeant = scope.some((other) => isMeant(other.code, clues));
  if (clues.missing)
    return COMPUTED_KEY.test(code) || (holds(code, clues.missing) && !isOtherMeant) ? 'possible' : 'wrong';
  if (holds(code, clues.callee)) return 'confirmed';
  const mayRaiseIt = RAISES.test(code) && messagesIn(code).length === 0;
  return isOtherMeant && !mayRaiseIt ? 'wrong' : 'possible';
}

/** The line that fits best, and how many the error points at. Of equals it is the nearest to `near`, or the first. */
export function likeliestLine(text: Text, clues: Clues, near = 0): { line: number; meant: number } {
  const words = new Set(wordsOf(clues.error ?? ''));
  const starts = functionsNamed(text, clues.name).map(({ from }) => from);
  const scored = scopeOf(text, clues.name).map(({ line, code }) => {
    const meant = isMeant(code, clues);
    const shared = wordsOf(code).filter((word) => words.has(word)).length;
    // A declaration or an import has the names of the code that uses them.
    const isHeading = starts.includes(line) || /^(?:import|from|(?:export )?(?:type|interface)) /.test(code);
    const score = meant ? 100 : holds(code, clues.callee) ? 50 : shared;
    return { line, meant, score: isHeading ? score / 4 - 1 : score };
  });
  const [best] = scored.toSorted((a, b) => b.score - a.score || Math.abs(a.line - near) - Math.abs(b.line - near));
  return { line: best?.line ?? 1, meant: scored.filter(({ meant }) => meant).length };
}

/** Where a line of `before` stands in `after`. Null when it was changed. */
export function followed(before: string, after: string, line: number): number | null {
  const last = hunksBetween(before, after).findLast(({ from }) => from <= line);
  if (!last) return line;
  return line < last.to ? null : line + last.newTo - last.to;
}
