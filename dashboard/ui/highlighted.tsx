import { diffWordsWithSpace } from 'diff';
import type { Change } from 'diff';
import { normalizeTokens, Prism } from 'prism-react-renderer';
import type { Token } from 'prism-react-renderer';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { visible } from './format.ts';

const LONGEST_HIGHLIGHTED = 400;
const MOST_HIGHLIGHTED_LINES = 300;
const ALIASES: Record<string, string> = { mjs: 'js', cjs: 'js', mts: 'ts', cts: 'ts', rs: 'rust' };
const COLOURS: Record<string, string> = {
  comment: 'text-muted',
  keyword: 'text-keyword',
  string: 'text-literal',
  number: 'text-literal',
  boolean: 'text-literal',
};

/** One line of code, coloured by its file's extension. The part that differs from `against` is marked. */
export function Highlighted({ file, text, against }: { file: string; text: string; against?: string }): ReactNode {
  const shown = visible(text);
  if (shown.length > LONGEST_HIGHLIGHTED) return shown;
  const [from, to] = against === undefined ? [0, 0] : differingPart(shown, visible(against));
  let end = 0;
  return tokensOf(file, shown).map(({ types, content }, index) => {
    const start = end;
    end += content.length;
    const [left, right] = [Math.max(0, from - start), Math.max(0, to - start)];
    const marked = content.slice(left, right);
    return (
      <span key={index} className={types.map((type) => COLOURS[type]).findLast(Boolean)}>
        {content.slice(0, left)}
        {marked && <mark className="text-ink">{marked}</mark>}
        {content.slice(right)}
      </span>
    );
  });
}

/** Lines of code as they are written, wrapped where they are too long. */
export function CodeBlock({ file, text, framed = true }: { file: string; text: string; framed?: boolean }): ReactNode {
  const lines = text.split('\n');
  return (
    <pre
      className={`px-3 py-2 text-xs/5 wrap-anywhere whitespace-pre-wrap ${framed ? 'rounded-md border bg-sunken' : ''}`}
    >
      <code>
        {lines.length > MOST_HIGHLIGHTED_LINES
          ? visible(text)
          : lines.map((line, index) => (
              <Fragment key={index}>
                {index > 0 && '\n'}
                <Highlighted file={file} text={line} />
              </Fragment>
            ))}
      </code>
    </pre>
  );
}

function tokensOf(file: string, text: string): Token[] {
  const extension = file.slice(file.lastIndexOf('.') + 1);
  const grammar = Prism.languages[ALIASES[extension] ?? extension];
  const tokens = normalizeTokens(typeof grammar === 'object' ? Prism.tokenize(text, grammar) : [text]);
  return tokens.flat().filter(({ empty }) => !empty);
}

/** From the first word that differs to the last. Nothing when the lines have little in common. */
function differingPart(text: string, other: string): [number, number] {
  const parts = other.length > LONGEST_HIGHLIGHTED ? [] : diffWordsWithSpace(other, text);
  const shared = (part?: Change) => (part && !part.added && !part.removed ? part.value.length : 0);
  const [from, to] = [shared(parts[0]), text.length - shared(parts.at(-1))];
  return from < to && to - from < text.trim().length * 0.7 ? [from, to] : [0, 0];
}
