// Text from reports, logs, patches and models, made safe for GitHub.
import { codeSpan } from '../text/code-span.ts';
import { shortened, visible } from '../text/display.ts';
import { fenced } from '../text/fenced.ts';
import { proseParts } from '../text/prose-parts.ts';
import type { ProsePart } from '../text/prose-parts.ts';
import { redact } from '../text/redact.ts';

const MOST_ITEMS = 10;
const CLOSING = /(clos(?:e[sd]?)|fix(?:e[sd])?|resolve[sd]?)(?=[\s:]{1,20}(?:[\w./-]{0,140}#\d|gh-\d|https?:))/gi;
// GitHub finds mentions and references after it has undone Markdown's escapes, so these get look-alikes.
const LOOK_ALIKES: [RegExp, string][] = [
  [/@/g, '＠'],
  [/#(?=\d)/g, '＃'],
  [/(?<=gh)-(?=\d)/gi, '‑'],
  [/:(?=\/\/)/g, '꞉'],
  [/(?<=www)\./gi, '․'],
  [/\[(?=[^\]]{0,20}(?:ci|actions|skip)\])/gi, '［'],
];

/** One line for a title or a commit message. It mentions nobody, links and closes nothing, and cannot skip CI. */
export const plainLine = (text: string, most = 500): string => disarmed(oneLine(text, most));

/** One line of Markdown that reads as `text`. Its code stays code, as GitHub acts on nothing in that. */
export const prose = (text: string, most = 500): string => withoutClosing(lineOf(partsOf(text, most)));

/** As `prose`, where there is room for the text's code blocks. */
export function passage(text: string, most = 1500): string {
  const parts = partsOf(text, most);
  const paragraphs: string[] = [];
  let start = 0;
  for (const [at, part] of parts.entries()) {
    if (part.kind !== 'block') continue;
    paragraphs.push(lineOf(parts.slice(start, at)), fenced(part.text));
    start = at + 1;
  }
  return withoutClosing([...paragraphs, lineOf(parts.slice(start))].filter(Boolean).join('\n\n'));
}

export const block = (text: string, most: number, language?: string): string =>
  fenced(withoutClosing(shortened(redact(text), most)), language);

/** Code for a cell of an HTML table, on one line of Markdown. */
export const cell = (text: string, most: number): string =>
  `<pre>${withoutClosing(shortened(visible(redact(text)), most)).replace(/[&<>\n]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</pre>`;

/** `label` is our own text. */
export const folded = (label: string, parts: string[]): string =>
  [`<details><summary>${label}</summary>`, ...parts, '</details>'].join('\n\n');

export function bullets(items: string[]): string {
  const more = items.length > MOST_ITEMS ? [`${items.length - MOST_ITEMS} more, in the replay`] : [];
  return [...items.slice(0, MOST_ITEMS), ...more].map((item) => `- ${prose(item)}`).join('\n');
}

export type Sections = Record<string, (string | false | null | undefined)[]>;

/** Headings with their parts. A heading with nothing under it is left out. */
export const sections = (all: Sections): string[] =>
  Object.entries(all).flatMap(([heading, parts]) =>
    parts.some(Boolean) ? [`### ${heading}`, ...parts.flatMap((part) => part || [])] : [],
  );

const partsOf = (text: string, most: number): ProsePart[] => proseParts(shortened(redact(text).trim(), most));

const escaped = (words: string): string => disarmed(words.replace(/\s+/g, ' ')).replace(/[\\`*_[\]<>&!|~#$]/g, '\\$&');

const lineOf = (parts: ProsePart[]): string =>
  parts
    .map(({ kind, text }) => (kind === 'words' ? escaped(text) : codeSpan(text)))
    .join('')
    .trim()
    .replace(/^(\d*)([-+=.)])/, '$1\\$2');

const oneLine = (text: string, most: number): string => shortened(redact(text).replace(/\s+/g, ' ').trim(), most);

const disarmed = (text: string): string => LOOK_ALIKES.reduce((safe, [found, mark]) => safe.replace(found, mark), text);

/** A merge can copy a body into a commit message, where code is no shelter. */
const withoutClosing = (text: string): string => text.replace(CLOSING, '$1·');
