// Cuts a section into criteria: one for each item of a list, row of a table, scenario or line.
import { fromMarkdown } from 'mdast-util-from-markdown';

type Node = ReturnType<typeof fromMarkdown>['children'][number];
type List = Extract<Node, { type: 'list' }>;

const MOST_LINE_CHARACTERS = 2000;
const BULLET = /^(\s*)(?:[•◦▪●‣–☐☑☒✅✔✓]\uFE0F?\s*|(?=\[[ xX]\] ))/u;
const ITEM = /^\s*([-*+]|\d+[.)])\s/;
const STEP = /^[*_]*(scenario|given|when|then|and|but)\b/i;
const EMPTY = /^\W*(no response|n\/?a|none|tbd|todo|(criteri(on|a)|item) \d+)?\W*$/i;
/** What an issue template has its reporter tick. */
const PLEDGE =
  /^I(?: have|'ve)? (?:searched|read|checked|looked|agree|confirm|verified)\b.*\b(?:issues?|duplicates?|docs|documentation|guide\w*|conduct|faq|latest)\b/i;

/** Unless `isAllCriteria`, prose after the criteria ends them. */
export function itemsOf(rows: string[], { isAllCriteria = false } = {}): string[] {
  const source = rows.map(asMarkdown).join('\n');
  const { children } = fromMarkdown(source, { extensions: [{ disable: { null: ['codeIndented', 'htmlFlow'] } }] });
  const sourceOf = ({ position }: Node) => source.slice(position?.start.offset, position?.end.offset);
  const found: string[] = [];
  /** Where the last paragraph ended, while there has been nothing but paragraphs. */
  let proseEnd: number | null = 0;
  for (const [at, node] of children.entries()) {
    const text = sourceOf(node);
    if (node.type === 'thematicBreak' && !isAllCriteria) break;
    if (node.type === 'list') found.push(...listed(node, sourceOf));
    else if (node.type === 'code') found.push(...node.value.split('\n').filter((row) => STEP.test(row.trim())));
    else if (node.type === 'heading' && /^#+ scenario\b/i.test(text)) found.push(text.replace(/^#+ /, ''));
    else if (node.type !== 'paragraph') continue;
    else if (text.startsWith('|')) found.push(...tableRows(text));
    else if (STEP.test(text) || /^\W*AC[ -]?\d/.test(text) || isAllCriteria) found.push(text);
    else if (found.length === 0 && children[at + 1]?.type === 'list' && !/^\s*[.!]?\W*no response/i.test(text))
      continue;
    // `asMarkdown` has put one blank line before each line, so a wider gap is the writer's own.
    else if (found.length === 0 || (proseEnd !== null && node.position?.start.offset === proseEnd + 2))
      found.push(text);
    else break;
    proseEnd = node.type === 'paragraph' ? (node.position?.end.offset ?? null) : null;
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
    if (!isCriterion(own)) return own.startsWith('~~') ? [] : under;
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

const isCriterion = (text: string): boolean =>
  /[\p{L}\p{N}]/u.test(text) &&
  !(/^[ -~]*$/.test(text) && EMPTY.test(text.replace(/_/g, ''))) &&
  !PLEDGE.test(text) &&
  !/^~~[^~]*~~(\s*\(.*\))?$/.test(text);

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
