import type { ReactNode } from 'react';
import { quote } from 'shell-quote';
import type { Summary } from '../../../orchestrator/contracts/artifacts.ts';
import {
  differenceHeading,
  explainedIn,
  explainedLine,
  keepCommand,
  SAVED_AS_TESTS,
  savedTestFile,
  searchLine,
  unexplainedIn,
} from '../../../orchestrator/contracts/difference-words.ts';
import type { Difference } from '../../../orchestrator/contracts/differences.ts';
import { Command } from '../../ui/command.tsx';
import { visible } from '../../ui/format.ts';
import { Highlighted } from '../../ui/highlighted.tsx';
import { Section } from '../../ui/layout.tsx';
import { Prose } from '../../ui/prose.tsx';
import { useReplay } from '../context.ts';
import { Pick } from '../selection.tsx';

/** What else the patch changes. What the report explains is folded away. */
export function Differences({ summary }: { summary: Summary }): ReactNode {
  const keep = keepCommand(useReplay().run.runId);
  const [unexplained, explained, searched] = [unexplainedIn(summary), explainedIn(summary), searchLine(summary)];
  const { title, lead } = differenceHeading(summary);
  if (unexplained.length + explained.length === 0 && !searched) return null;
  return (
    <Section title={unexplained.length > 0 ? title : 'What else changes'}>
      {searched && (
        <p>
          <Prose text={searched} />
        </p>
      )}
      {unexplained.length > 0 && (
        <>
          <p>{lead}</p>
          {unexplained.map((difference) => (
            <DifferenceView key={difference.test} difference={difference} />
          ))}
          <p className="text-xs text-muted">{SAVED_AS_TESTS} To add them to your checkout:</p>
          <Command text={keep} />
        </>
      )}
      {explained.length > 0 && (
        <details className="open:space-y-1.5">
          <summary className="text-xs font-medium">Show {explainedLine(summary)}</summary>
          {explained.map((difference) => (
            <DifferenceView key={difference.test} difference={difference} />
          ))}
          <p className="text-xs text-muted">Their tests expect the base's results. To add them to your checkout:</p>
          <Command text={`${keep} ${quote(explained.map(({ test }) => test))}`} />
        </details>
      )}
    </Section>
  );
}

function DifferenceView({ difference }: { difference: Difference }): ReactNode {
  const { call, base, patch, file, line, isExplained, test } = difference;
  return (
    <figure className="overflow-hidden rounded-md border text-xs/5">
      <figcaption className="flex flex-wrap justify-between gap-x-4 bg-sunken px-3 py-1 text-muted">
        <span>
          From the change at <code>{visible(`${file}:${line}`)}</code>
        </span>
        <Pick change={{ file: savedTestFile(test) }}>Its test</Pick>
      </figcaption>
      <pre className="px-3 py-2 wrap-anywhere whitespace-pre-wrap">
        {call.split('\n').map((text, index) => (
          <code key={index} className="block">
            <Highlighted file={test} text={text} />
          </code>
        ))}
      </pre>
      <dl className="grid grid-cols-2 divide-x border-t">
        <Result side="Base" text={base} />
        <Result side="Patch" text={patch} className={isExplained ? '' : 'bg-warn-soft'} />
      </dl>
    </figure>
  );
}

function Result({ side, text, className = '' }: { side: string; text: string; className?: string }): ReactNode {
  return (
    <div className={`px-3 py-1.5 ${className}`}>
      <dt className="font-medium">{side}</dt>
      <dd className="font-mono wrap-anywhere whitespace-pre-wrap">{visible(text)}</dd>
    </div>
  );
}
