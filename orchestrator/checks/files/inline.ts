// Checks that stand inside a file of the product: doctests and inline tests.
import { languageOf } from '../../languages/index.ts';
import type { Part } from '../../languages/language.ts';
import { applyEdits } from '../../text/edits.ts';

const mayHaveChecks = (file: string, text: string) => languageOf(file)?.inlineChecks?.hint.test(text);

export const inlineChecksIn = (file: string, text: string): Part[] =>
  mayHaveChecks(file, text) ? partsOf(file, text).filter(({ checks }) => checks) : [];

/** Tells whether a line belongs to a test that stands inside this file. */
export function isInInlineTest(file: string, text: string): (line: number) => boolean {
  const lineAt = (offset: number) => text.slice(0, offset).split('\n').length;
  const tests = inlineChecksIn(file, text).filter(({ isDoc }) => !isDoc);
  const ranges = tests.map(({ start, end }) => [lineAt(start), lineAt(end - 1)] as const);
  return (line) => ranges.some(([first, last]) => first <= line && line <= last);
}

/** The file's code as `code` has it, with its inline checks as `checks` has them. */
export function withInlineChecks(file: string, code: string, checks: string): string {
  if (!mayHaveChecks(file, code) && !mayHaveChecks(file, checks)) return code;
  const [own, wanted] = [partsOf(file, code), new Map(partsOf(file, checks).map((part) => [part.key, part]))];
  const textOf = (part: Part | undefined) => (part ? checks.slice(part.start, part.end) : '');
  const swapped = own
    .filter((part) => part.checks || wanted.get(part.key)?.checks)
    // A definition that only `code` has keeps its examples.
    .filter(({ key, isDoc }) => !isDoc || wanted.has(key))
    .map(({ key, start, end }) => ({ file, start, end, text: textOf(wanted.get(key)) }));
  const keys = new Set(own.map(({ key }) => key));
  const added = [...wanted.values()].filter((part) => part.checks && !part.isDoc && !keys.has(part.key));
  const at = own.find(({ isMain }) => isMain)?.start ?? code.length;
  return applyEdits(code, [
    ...swapped,
    ...added.map((part) => ({ file, start: at, end: at, text: `\n${textOf(part)}\n` })),
  ]);
}

function partsOf(file: string, text: string): Part[] {
  const parts = languageOf(file)?.inlineChecks?.findParts(text, file) ?? [];
  const counts = new Map<string, number>();
  const kept: Part[] = [];
  for (const part of parts.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (part.start < (kept.at(-1)?.end ?? 0)) continue;
    counts.set(part.key, (counts.get(part.key) ?? 0) + 1);
    kept.push({ ...part, key: `${part.key} ${counts.get(part.key)}` });
  }
  return kept;
}
