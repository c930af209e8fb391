import type { Entry } from './entry.ts';

/** Fewer characters of an id are as likely to be a word, or a year. */
const SHORTEST_ID = 8;
const QUOTES = /["“”„]/;

/** A page shows backticks as code and wraps lines, so what is copied from it has neither. */
const fold = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[`"“”„]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Texts as they are searched. No phrase spans two of them. */
export const searchable = (texts: (string | null | undefined)[]): string =>
  texts.map((text) => fold(text ?? '')).join('\n');

/** The words of a search, and each phrase in quotes as one term. */
export const termsOf = (search: string): string[] =>
  search
    .split(QUOTES)
    .flatMap((part, at) => (at % 2 === 1 ? fold(part) : fold(part).split(' ')))
    .filter(Boolean);

export const hasAll = ({ filedText, resultText }: Entry, terms: string[]): boolean =>
  terms.every((term) => filedText.includes(term) || resultText.includes(term));

/** Whether a term is the run's id, a part of that, or its incident's id. */
export const isNamedBy = ({ row: { runId, incidentId } }: Entry, terms: string[]): boolean =>
  terms.some(
    (term) => term === incidentId?.toLowerCase() || (term.length >= SHORTEST_ID && runId.toLowerCase().includes(term)),
  );
