import { MASK, redactKnown } from './redact.ts';
import { secretSpans } from './spans.ts';

/** The fields of artifacts, events and transcripts that quote source code or what a command did. */
const PROSE = /^(?:quote|claim|change|ground|falsification|reasons?|summary|text|note|notChecked|cause|prompt|answer)$/;

/** `value` with `change` applied to each string in it, which is given the names of its field and of the one around that. */
export function mapStrings<T>(
  value: T,
  change: (text: string, field: string, outer: string) => string,
  field = '',
  outer = '',
): T {
  if (typeof value === 'string') return change(value, field, outer) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change, field, outer)) as T;
  // A later phase applies an edit, so it stays exact, as a patch does.
  if (typeof value !== 'object' || value === null || field === 'edits') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name, field)]),
  ) as T;
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Unlike `redact`, this changes nothing but secrets, so that quoted code and commands read as they are. */
export function redactQuoted(given: string, known: string[] = []): string {
  const text = redactKnown(given, known);
  return secretSpans(text).reduceRight((all, { start, end }) => all.slice(0, start) + MASK + all.slice(end), text);
}

/** A record with the secrets in its prose hidden. A diff must still apply and a saved test run, so they lose only what is known to be one. */
export const redactProse = <T>(record: T, known: string[]): T =>
  mapStrings(record, (text, field, outer) => {
    if (outer === 'savedTests') return field === 'text' ? redactKnown(text, known) : text;
    if (PROSE.test(field) || (outer === 'differences' && /^(call|base|patch)$/.test(field)))
      return redactQuoted(text, known);
    return field === 'diff' || field === 'output' ? redactKnown(text, known) : text;
  });
