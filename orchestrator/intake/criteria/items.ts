// Cuts a section into criteria: one for each item of a list, row of a table, scenario or line.
import { fromMarkdown } from 'mdast-util-from-markdown';

type Node = ReturnType<typeof fromMarkdown>['children'][number];
type List = Extract<Node, { type: 'list' }>;

const MOST_LINE_CHARACTERS = 2000;
/** Only blocks matter here, and an item keeps its words as they are written. */
const NOT_PARSED = [
  'codeIndented',
  'htmlFlow',
  'htmlText',
  'attention',
  'codeText',
  'labelStartLink',
  'labelStartImage',
  'labelEnd',
  'definition',
];
const BULLET = /^(\s*)(?:[•◦▪●‣–☐☑☒✅✔✓]\uFE0F?\s*|(?=\[[ xX]\] ))/u;
const ITEM = /^\s*([-*+]|\d+[.)])\s/;
const STEP = /^[*_]*(scenario|given|when|then|and|but)\b/i;
const NUMBERED = /^\W*AC[ -]?\d/;
const DEMANDS = /\b(must|should|shall)\b/i;
/** What a template has where nothing was filled in. */
const EMPTY = /^[^\p{L}\p{N}]*((no response|n\/?a|none|tbd|todo|(criteri(on|a)|item) \d+)[^\p{L}\p{N}]*)?$/iu;
const STRUCK = /^~~[^~]*~~(\s*\(.*\))?$/;
/** What an issue template has its reporter tick. */
const PLEDGE =
  /^I(?: have|'ve)? (?:searched|read|checked|looked|agree|confirm|verified)\b.*\b(?:issues?|duplicates?|docs|documentation|guide\w*|conduct|faq|latest)\b/i;

/** What becomes of prose that follows the criteria. Under a heading the section's end is known, so more may come after it. */
type Prose = 'ends' | 'skipped' | 'taken';

export function itemsOf(rows: string[], prose: Prose = 'ends'): string[] {
  const source = rows.map(asMarkdown).join('\n');
  const { children } = fromMarkdown(source, { extensions: [{ disable: { null: NOT_PARSED } }] });
  const sourceOf = ({ position }: Node) => source.slice(position?.start.offset, position?.end.offset);
  const found: string[] = [];
  for (const [at, node] of children.entries()) {
    const text = sourceOf(node);
    if (node.type === 'thematicBreak' && prose !== 'taken') break;
    if (node.type === 'list') found.push(...listed(node, sourceOf));
    if (node.type === 'code') found.push(...node.value.split('\n').filter((row) => STEP.test(row.trim())));
    if (node.type === 'heading' && /^#+ scenario\b/i.test(text)) found.push(text.replace(/^#+ /, ''));
    if (node.type !== 'paragraph') continue;

    const [before, after] = [children[at - 1], children[at + 1]];
    const leadsIntoList = found.length === 0 && after?.type === 'list';
    // `asMarkdown` has put one blank line before each line, so a wider gap is the writer's own.
    const isNextLine =
      before?.type === 'paragraph' && before.position?.end.offset === (node.position?.start.offset ?? 0) - 2;
    if (text.startsWith('|')) found.push(...tableRows(text));
    else if (prose === 'taken' || STEP.test(text) || NUMBERED.test(text)) found.push(text);
    else if (leadsIntoList) continue;
    else if (found.length === 0 || isNextLine || (before?.type !== 'list' && DEMANDS.test(text))) found.push(text);
    else if (prose === 'ends') break;
  }
  return joinSteps(found.map(oneLine).filter(isCriterion));
}

export const isScenario = (text: string): boolean => /^\W*given\b.*\bwhen\b.*\bthen\b/i.test(text);

/** Chats have other bullets, and a line that starts a sentence does not continue the one above it. */
function asMarkdown(row: string): string {
  const text = row
    .slice(0, MOST_LINE_CHARACTERS)
    .replace(/<\/?(details|summary)>/g, '')
    .replace(/^\s*[◦▪]/, '    •')
    .replace(BULLET, '$1- ')
    // Lists that nest within one line are no criteria, and take the parser long.
    .replace(/^(\s*(?:[-*+>]|\d+[.)])\s){8,}/, '');
  return /^[^\s|\p{Ll}]/u.test(text) && !ITEM.test(text) ? `\n${text}` : text;
}

/** An item that only names a group gives one criterion for each item under it. Any other keeps those as its details. */
function listed({ children: items }: List, sourceOf: (node: Node) => string): string[] {
  return items.flatMap(({ children }) => {
    const parts = children.map((child) => (child.type === 'code' ? `\`${child.value}\`` : child));
    const own = oneLine(
      parts.flatMap((part) => (typeof part === 'string' ? part : part.type === 'list' ? [] : sourceOf(part))).join(' '),
    );
    const under = joinSteps(children.flatMap((child) => (child.type === 'list' ? listed(child, sourceOf) : [])));
    if (!isCriterion(own)) return STRUCK.test(own) ? [] : under;
    if (under.length === 0) return own;
    const isGroup = own.endsWith(':') || own.split(' ').length <= 2;
    return isGroup ? under.map((text) => `${own.replace(/:$/, '')}: ${text}`) : `${own} (${under.join('; ')})`;
  });
}

const tableRows = (table: string): string[] =>
  table
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split(/(?<!\\)\|/)
        .map(oneLine)
        .filter((cell, at) => cell !== '' && !(at === 1 && /^\d+$/.test(cell)))
        .join(' | '),
    );

const oneLine = (text: string): string =>
  text
    .replace(/^\s*\[[ xX]?\]\s*(?!\()/, '')
    .replace(/(`+).*?\1|(?<![\w*])\*\*(\S(?:.*?\S)??)\*\*/g, (all, code, bold?: string) => (code ? all : (bold ?? all)))
    .replace(/\s+/g, ' ')
    .trim();

const isCriterion = (text: string): boolean => ![EMPTY, PLEDGE, STRUCK].some((other) => other.test(text));

/** The steps of a scenario are one criterion. */
function joinSteps(texts: string[]): string[] {
  const joined: string[] = [];
  for (const text of texts) {
    const last = joined.at(-1) ?? '';
    const [opening, step] = [last, text].map((each) => STEP.exec(each)?.[1]?.toLowerCase());
    const has = (word: string) => new RegExp(`\\b${word}\\b`, 'i').test(last);
    const goesOn =
      step === 'given'
        ? opening === 'scenario' && !has('given')
        : step === 'when'
          ? (opening === 'scenario' || opening === 'given') && !has('then')
          : step !== undefined && step !== 'scenario' && opening !== undefined;
    if (goesOn) joined[joined.length - 1] = `${last} ${text}`;
    else joined.push(text);
  }
  return joined;
}
