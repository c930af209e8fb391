import type { ReactNode } from 'react';
import ReactMarkdown from 'react-markdown';
import type { Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { visible } from './format.ts';
import { CodeBlock } from './highlighted.tsx';
import { Scrolling } from './layout.tsx';
import { Code } from './prose.tsx';

/** The parser does not know these, so HTML, links and images stay the text that they were written as. */
const STAYS_TEXT = [
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
  'autolink',
  'definition',
  'characterReference',
  'gfmFootnoteCall',
  'gfmFootnoteDefinition',
  'strikethrough',
  'tasklistCheck',
];

function keepAsText(this: { data: () => object }): void {
  const data: { micromarkExtensions?: object[] } = this.data();
  (data.micromarkExtensions ??= []).push({ disable: { null: STAYS_TEXT } });
}

const Subheading = ({ children }: { children?: ReactNode }) => <h4 className="pt-2 font-semibold">{children}</h4>;

const COMPONENTS: Components = {
  h1: ({ children }) => <h3 className="text-lg font-semibold">{children}</h3>,
  h2: Subheading,
  h3: Subheading,
  h4: Subheading,
  h5: Subheading,
  h6: Subheading,
  p: ({ children }) => <p className="whitespace-pre-line">{children}</p>,
  ul: ({ children }) => <ul className="list-disc space-y-1 pl-4 marker:text-edge">{children}</ul>,
  ol: ({ children, start }) => (
    <ol start={start} className="list-decimal space-y-1 pl-6">
      {children}
    </ol>
  ),
  blockquote: ({ children }) => <blockquote className="border-l-2 pl-3 text-muted">{children}</blockquote>,
  table: ({ children }) => (
    <Scrolling label="Table">
      <table className="rows">{children}</table>
    </Scrolling>
  ),
  code: ({ children }) => <Code>{children}</Code>,
  pre: ({ node }) => {
    const [code] = node?.children ?? [];
    if (code?.type !== 'element') return null;
    const [text] = code.children;
    const language = /language-(\w+)/.exec(String(code.properties.className))?.[1] ?? '';
    return <CodeBlock file={`.${language}`} text={text?.type === 'text' ? text.value.replace(/\n$/, '') : ''} />;
  },
};

/** A bare address is found after parsing, and is shown without its link. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <ReactMarkdown
      remarkPlugins={[remarkGfm, keepAsText]}
      disallowedElements={['a', 'img']}
      unwrapDisallowed
      components={COMPONENTS}
    >
      {visible(text)}
    </ReactMarkdown>
  );
}
