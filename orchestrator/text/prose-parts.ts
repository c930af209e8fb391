// A run's sentences hold code as Markdown writes it, and no other markup. Pages use this too.
import { fromMarkdown } from 'mdast-util-from-markdown';

export interface ProsePart {
  /** A `span` stands inside a sentence, and a `block` between fences. */
  kind: 'words' | 'span' | 'block';
  text: string;
}

const NOT_CODE = [
  'attention',
  'autolink',
  'blockQuote',
  'characterEscape',
  'codeIndented',
  'definition',
  'headingAtx',
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
  'list',
  'setextUnderline',
  'thematicBreak',
];

/** `prose` as its code, and the words around that exactly as they are written. */
export function proseParts(prose: string): ProsePart[] {
  if (!prose.includes('`')) return [{ kind: 'words', text: prose }];
  // The parser's offsets leave out a byte order mark.
  const source = prose.replace(/^\uFEFF+/, '');
  const { children } = fromMarkdown(source, { extensions: [{ disable: { null: NOT_CODE } }] });
  const parts: ProsePart[] = [];
  let at = 0;
  for (const node of children.flatMap((child) => (child.type === 'paragraph' ? child.children : [child]))) {
    if (node.type !== 'inlineCode' && node.type !== 'code') continue;
    // With nothing in it, a fence is only a line that starts with backticks, and its words must stay.
    if (node.value.trim() === '') continue;
    parts.push({ kind: 'words', text: source.slice(at, node.position?.start.offset) });
    parts.push({ kind: node.type === 'code' ? 'block' : 'span', text: node.value });
    at = node.position?.end.offset ?? source.length;
  }
  return [...parts, { kind: 'words', text: source.slice(at) }];
}
