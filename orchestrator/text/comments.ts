import { fromMarkdown } from 'mdast-util-from-markdown';

/** The longest body of an issue. A report may be a megabyte of log, which would take the parser seconds. */
const MOST_PARSED = 65_536;
/** The parser reads to the end for each one that is not closed. */
const MOST_OPENINGS = 500;
// Deep nesting of these is slow to parse. Without lists, an indent says nothing of code.
const SKIPPED = ['attention', 'blockQuote', 'labelStartImage', 'labelStartLink', 'list', 'codeIndented'];

/** Markdown as its reader sees it. In code, `<!--` is text. */
export function withoutComments(text: string): string {
  // The parser's offsets leave out a byte order mark.
  const markdown = text.replace(/^\uFEFF+/, '');
  if (!markdown.includes('<!--')) return markdown;
  const code = codeIn(markdown.slice(0, MOST_PARSED));
  let [seen, at] = ['', 0];
  for (const { index } of markdown.matchAll(/<!--/g)) {
    if (index < at || code.some(([start, end]) => start <= index && index < end)) continue;
    const close = markdown.indexOf('-->', index + 2);
    seen += markdown.slice(at, index);
    at = close < 0 ? markdown.length : close + 3;
  }
  return seen + markdown.slice(at);
}

/** Where each fenced block and span that holds `<!--` starts and ends. */
function codeIn(markdown: string): [number, number][] {
  if (markdown.split(/<[!?]/).length > MOST_OPENINGS) return [];
  const { children } = fromMarkdown(markdown, { extensions: [{ disable: { null: SKIPPED } }] });
  return children
    .flatMap((node) => (node.type === 'paragraph' || node.type === 'heading' ? node.children : [node]))
    .filter((node) => (node.type === 'code' || node.type === 'inlineCode') && node.value.includes('<!--'))
    .map(({ position }) => [position?.start.offset ?? 0, position?.end.offset ?? 0]);
}
