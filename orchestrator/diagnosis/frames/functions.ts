// Where a function stands in a file of any language, by how such code is commonly laid out.
import type { Text } from '../../text/text.ts';

interface Lines {
  from: number;
  to: number;
}

/** A frame's function as its source spells it: `add` of `shop::Cart::add::{{closure}}` or `Cart.lambda$add$0`. */
export function shortName(printed: string | null): string | null {
  const own = (printed ?? '').replace(/\[\.\.\.\]|::h[\da-f]{16}$|::\{.*|(?:\.func\d+|\.\d+)+$|lambda\$|\$\d+$/g, '');
  // One or two letters are a minifier's name.
  return /(?:^|[.:#\s])([A-Za-z_$][\w$]{2,})[?!=]?$/.exec(own)?.[1] ?? null;
}

/** Matches `word` where it is no part of a longer name. */
export const wholeWord = (word: string): string => String.raw`(?<![\w$])${word.replace(/\W/g, '\\$&')}(?![\w$])`;

/** The lines of each function of this name. */
export function functionsNamed(text: Text, name: string | null): Lines[] {
  if (!name) return [];
  const word = wholeWord(name);
  const parameters = String.raw`\((?:[^;()]|\([^()]{0,200}\)){0,600}\)`;
  const declaration = [
    String.raw`\b(?:function\*?|def|fn|func|fun|class) +(?:\([^()\n]*\) *|self\.)?${word}`,
    String.raw`${word}(?:: [^=\n]{1,100})? *[=:] *(?:[\w.]+\()?(?:async *)?(?:function\b|(?:<.{1,80}>)?${parameters}[^=\n]{0,100}=>|\w+ *=>)`,
    String.raw`^[ \t]*(?!(?:return|await|else|if|while|for|switch|match|new)\b)(?:[\w<>[\],.*&:@?]+ ){0,8}[*&#]?(?:\w+::)?${word}(?:<.{1,80}>)? ?${parameters}[^;(){}=\n]{0,200}\s{0,20}\{`,
  ];
  const found = text.text.matchAll(new RegExp(declaration.join('|'), 'gm'));
  const starts = new Set(Array.from(found, ({ index }) => text.lineOf(index)));
  // The text of a long string may stand at any depth.
  const lines = text.text.replace(/"""[^]*?"""|`[^`]*`/g, (string) => string.replace(/\n[^\n]*/g, '\n')).split('\n');
  return [...starts].filter((from) => !isComment(text.line(from))).map((from) => ({ from, to: endOf(lines, from) }));
}

export const isComment = (line: string): boolean => /^\s*(?:\/\/|\/\*|\*(?: |\/|$)|#(?: |$))/.test(line);

/** The last line before the next one that stands no deeper than the declaration, and does not go on with it. */
function endOf(lines: string[], from: number): number {
  const depth = (lines[from - 1] ?? '').search(/\S/);
  let to = from;
  for (const [at, line] of lines.slice(from).entries()) {
    if (!line.trim() || isComment(line) || /^(?:#\w|\w+:$)/.test(line)) continue;
    if (line.search(/\S/) <= depth && !/^\s*(?:[{})\]>]|(?:end|rescue|ensure|else|where)\b)/.test(line)) break;
    if (line.search(/\S/) < depth) break;
    to = from + at + 1;
  }
  return to;
}
