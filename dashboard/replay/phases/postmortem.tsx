import type { ReactNode } from 'react';
import type { PhaseData } from '../../../orchestrator/contracts/artifacts.ts';
import { keepCommand } from '../../../orchestrator/contracts/difference-words.ts';
import { fenced } from '../../../orchestrator/text/fenced.ts';
import { useInvocation } from '../../ui/invocation.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import { useReplay } from '../context.ts';
import { Pick } from '../selection.tsx';
import { StoredFile } from '../stored.tsx';

export function Postmortem({ data: { digests } }: { data: PhaseData['postmortem'] }): ReactNode {
  const { run, runName } = useReplay();
  const keep = fenced(`${useInvocation() ?? 'replayx'} keep ${runName}`, 'sh');
  const withWorkingCommand = (text: string) => text.replace(fenced(keepCommand(run.runId), 'sh'), () => keep);
  return (
    <>
      <p className="flex flex-wrap gap-x-3 font-mono text-xs">
        {Object.keys(digests).map((file) => (
          <Pick key={file} change={{ file }}>
            {file}
          </Pick>
        ))}
      </p>
      <article className="max-w-3xl space-y-2">
        <StoredFile name="postmortem.md">{(text) => <Markdown text={withWorkingCommand(text)} />}</StoredFile>
      </article>
    </>
  );
}
