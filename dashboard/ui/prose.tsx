import type { ReactNode } from 'react';
import { proseParts } from '../../orchestrator/text/prose-parts.ts';
import { visible } from './format.ts';

/** A sentence from a run. Its code spans and blocks are set as code, and nothing else is read as markup. */
export function Prose({ text }: { text: string }): ReactNode {
  return proseParts(visible(text)).map(({ kind, text: part }, index) => {
    if (kind === 'words') return part;
    if (kind === 'span') return <Code key={index}>{part}</Code>;
    return (
      <code key={index} className="my-1.5 block rounded-md border bg-sunken px-3 py-2 text-xs/5 whitespace-pre-wrap">
        {part}
      </code>
    );
  });
}

export function Code({ children }: { children?: ReactNode }): ReactNode {
  return <code className="rounded-sm bg-edge/12 px-1 py-px text-[0.9em]">{children}</code>;
}
