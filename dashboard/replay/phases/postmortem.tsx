import type { ReactNode } from 'react';
import type { PhaseData } from '../../../orchestrator/contracts/artifacts.ts';
import { Markdown } from '../../ui/markdown.tsx';
import { Pick } from '../selection.tsx';
import { StoredFile } from '../stored.tsx';

export function Postmortem({ data: { digests } }: { data: PhaseData['postmortem'] }): ReactNode {
  return (
    <>
      <p className="flex gap-3 font-mono text-xs">
        {Object.keys(digests).map((file) => (
          <Pick key={file} change={{ file }}>
            {file}
          </Pick>
        ))}
      </p>
      <article className="max-w-3xl space-y-2">
        <StoredFile name="postmortem.md">{(text) => <Markdown text={text} />}</StoredFile>
      </article>
    </>
  );
}
