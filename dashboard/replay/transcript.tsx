import type { ReactNode } from 'react';
import { usageOf } from '../../orchestrator/contracts/artifacts.ts';
import type { Phase } from '../../orchestrator/contracts/common.ts';
import { Transcript } from '../../orchestrator/contracts/worker.ts';
import { plural } from '../../orchestrator/text/display.ts';
import { Notice, Section } from '../ui/layout.tsx';
import { TextBlock } from '../ui/lines.tsx';
import { dataOf, useLoaded, useReplay } from './context.ts';
import { Pick } from './selection.tsx';
import { Loading } from './stored.tsx';

/** All that an agent's worker was told, ran and answered. */
export function TranscriptView({ file }: { file: string }): ReactNode {
  const { reader } = useReplay();
  const loaded = useLoaded(file, async () => Transcript.parse(JSON.parse(await reader.file(file))));
  return (
    <Loading loaded={loaded}>
      {({ model, tokens, stop, turns }) => (
        <>
          <p className="text-muted">
            {model ?? 'No model'}, {plural(tokens.total, 'token')}. A record of the worker's own work: no verdict rests
            on it. <Pick change={{ file }}>Raw JSON</Pick>
          </p>
          {stop && <Notice tone="warn" stop={stop} />}
          {turns
            .flatMap(({ prompt, commands, answer }) => [
              { title: 'It was told', text: prompt },
              ...commands.map(({ command, exitCode, output }) => ({
                title: exitCode === null ? 'It ran' : `It ran, with exit ${exitCode}`,
                text: `$ ${command}\n${output}`,
              })),
              ...(answer === null ? [] : [{ title: 'It answered', text: answer }]),
            ])
            .map(({ title, text }, index) => (
              <Section key={index} title={title}>
                <TextBlock label={title} text={text} />
              </Section>
            ))}
        </>
      )}
    </Loading>
  );
}

export function TranscriptLinks({ phase }: { phase: Phase }): ReactNode {
  const all = usageOf(dataOf(useReplay().artifacts, 'postmortem')?.summary)?.workers ?? [];
  const workers = all.filter(({ worker }) => worker.split('.')[0] === phase);
  if (workers.length === 0) return null;
  return (
    <Section title="What each worker did">
      <p className="flex flex-wrap gap-x-4 gap-y-1">
        {workers.map(({ worker, transcript }) => (
          <Pick key={transcript} change={{ transcript }}>
            {worker}
          </Pick>
        ))}
      </p>
    </Section>
  );
}
