import type { ReactNode } from 'react';
import ReactMarkdown from 'react-markdown';
import type { Components } from 'react-markdown';
import { visible } from './format.ts';
import { TextBlock } from './lines.tsx';
import { Code } from './prose.tsx';

/** No links and no images: whatever else the text holds is shown as its words. */
const ALLOWED = ['h1', 'h2', 'h3', 'p', 'ul', 'ol', 'li', 'strong', 'em', 'code', 'pre'];

const Subheading = ({ children }: { children?: ReactNode }) => <h4 className="pt-2 font-semibold">{children}</h4>;

const COMPONENTS: Components = {
  h1: ({ children }) => <h3 className="text-lg font-semibold">{children}</h3>,
  h2: Subheading,
  h3: Subheading,
  ul: ({ children }) => <ul className="list-disc space-y-1 pl-4 marker:text-edge">{children}</ul>,
  code: ({ children }) => <Code>{children}</Code>,
  pre: ({ node }) => {
    const [code] = node?.children ?? [];
    const [text] = code?.type === 'element' ? code.children : [];
    return <TextBlock label="Quoted text" text={text?.type === 'text' ? text.value : ''} />;
  },
};

export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <ReactMarkdown allowedElements={ALLOWED} unwrapDisallowed components={COMPONENTS}>
      {visible(text)}
    </ReactMarkdown>
  );
}
