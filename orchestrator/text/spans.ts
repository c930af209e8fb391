import { isCommonValue, SECRET_RULES } from './secret-rules.ts';
import { SHORTEST_KNOWN_SECRET } from './redact.ts';

/** From `start` up to `end` of a text. */
export interface Span {
  start: number;
  end: number;
}

/** Where `text` holds a secret that its name or its shape gives away. A value that everyone knows is none. */
export function secretSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, harmless } of SECRET_RULES) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [start, end] = match.indices?.groups?.secret ?? [0, 0];
      const value = text.slice(start, end);
      if (harmless?.(value, match.groups ?? {})) pattern.lastIndex = Math.max(start, match.index + 1);
      else if (value && !isCommonValue(value)) spans.push({ start, end });
    }
  }
  return merged(spans);
}

/** Where `text` holds one of these values. One that is a plain word counts only where it stands alone. */
export function spansOf(text: string, values: Iterable<string>): Span[] {
  const spans: Span[] = [];
  for (const value of values) {
    if (value.length < SHORTEST_KNOWN_SECRET) continue;
    const isWord = /^[a-z]+$/i.test(value);
    for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
      const end = start + value.length;
      if (!isWord || !/[\w./-]/.test(text.charAt(start - 1) + text.charAt(end))) spans.push({ start, end });
    }
  }
  return spans;
}

/** In order, with those that overlap as one. */
export function merged(spans: Span[]): Span[] {
  const all: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else all.push({ ...span });
  }
  return all;
}
