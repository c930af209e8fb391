// A file with a secret is stored, and put into trees, with a placeholder where the secret was.
import { sha256 } from '../contracts/digest.ts';
import { isText } from './file-secrets.ts';
import type { Span } from './spans.ts';

/** What each placeholder stands for. */
export type Fillings = Map<string, Buffer>;

// It is a name in any language, and needs no escape in a string.
const PLACEHOLDER = /(__REPLAYX_SECRET_\d+__)/;
const WHOLE_FILE = /^(__REPLAYX_SECRET_\d+__) stands for this whole file(?:, whose SHA-256 is (\w+))?\.\n$/;

export const placeholder = (number: number): string => `__REPLAYX_SECRET_${number}__`;

export const placeholdersIn = (text: string): string[] => text.split(PLACEHOLDER).filter((_, at) => at % 2 === 1);

/** The digest of a text may give a short secret away to someone who guesses, so only a binary file has one. */
export const wholeFileText = (name: string, content: Buffer): string =>
  `${name} stands for this whole file${isText(content) ? '' : `, whose SHA-256 is ${sha256(content)}`}.\n`;

/** Each line of a secret gets a placeholder of its own, so that no line moves. */
export function withPlaceholders(text: string, spans: Span[], placeholderFor: (value: string) => string): string {
  const parts = spans.map(
    ({ start, end }, at) =>
      text.slice(spans[at - 1]?.end ?? 0, start) + text.slice(start, end).replace(/[^\r\n]+/g, placeholderFor),
  );
  return parts.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

export function filledIn(text: string, fillings: Fillings): Buffer {
  const whole = fillings.get(WHOLE_FILE.exec(text)?.[1] ?? '');
  return whole ?? Buffer.concat(text.split(PLACEHOLDER).map((part) => fillings.get(part) ?? Buffer.from(part)));
}

/** What `content` has in the places of the placeholders. Null when it differs from `stored` anywhere else. */
export function fillingsFrom(stored: string, content: Buffer): Fillings | null {
  const [, whole, digest] = WHOLE_FILE.exec(stored) ?? [];
  if (whole) return !digest || digest === sha256(content) ? new Map([[whole, content]]) : null;
  const fillings: Fillings = new Map();
  const lines = content.toString().split('\n');
  for (const [number, storedLine] of stored.split('\n').entries()) {
    const [line = '', parts] = [lines[number], storedLine.split(PLACEHOLDER)];
    for (let at = 1, start = parts[0]?.length ?? 0; at < parts.length; at += 2) {
      const [name = '', after = ''] = parts.slice(at);
      const end = at + 2 === parts.length ? line.length - after.length : line.indexOf(after, start + 1);
      fillings.set(name, Buffer.from(line.slice(start, end)));
      start = end + after.length;
    }
  }
  return filledIn(stored, fillings).equals(content) ? fillings : null;
}
