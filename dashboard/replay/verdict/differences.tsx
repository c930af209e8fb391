import type { ReactNode } from 'react';
import { quote } from 'shell-quote';
import type { Summary } from '../../../orchestrator/contracts/artifacts.ts';
import {
  differenceHeading,
  explainedIn,
  explainedLine,
  SAVED_AS_TESTS,
  savedTestFile,
  searchLine,
  unexplainedIn,
} from '../../../orchestrator/contracts/difference-words.ts';
import type { Difference } from '../../../orchestrator/contracts/differences.ts';
import { visible } from '../../ui/format.ts';
import { CodeBlock } from '../../ui/highlighted.tsx';
import { OwnCommand } from '../../ui/invocation.tsx';
import { Section } from '../../ui/layout.tsx';
import { Prose } from '../../ui/prose.tsx';
import { useReplay } from '../context.ts';
import { Pick } from '../selection.tsx';

const MOST_OPEN = 4;

/** What else the patch changes. What the report explains is folded away, unless there is little else to read. */
export function Differences({ summary }: { summary: Summary }): ReactNode {
  const keep = `keep ${useReplay().runName}`;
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
          <OwnCommand args={keep}>
            <p className="text-xs text-muted">{SAVED_AS_TESTS} To add them to your checkout:</p>
          </OwnCommand>
        </>
      )}
      {explained.length > 0 && (
        <details open={unexplained.length === 0 && explained.length <= MOST_OPEN} className="open:space-y-1.5">
          <summary className="text-xs font-medium">{explainedLine(summary)}</summary>
          {explained.map((difference) => (
            <DifferenceView key={difference.test} difference={difference} />
          ))}
          <details className="text-xs open:space-y-1.5">
            <summary className="text-muted">Keep as tests</summary>
            <OwnCommand args={`${keep} ${quote(explained.map(({ test }) => test))}`}>
              <p className="text-muted">
                The tests expect the results without the patch. To add them to your checkout:
              </p>
            </OwnCommand>
          </details>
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
      <CodeBlock file={test} text={call} framed={false} />
      <dl className="grid grid-cols-2 divide-x border-t">
        <Result side="Without the patch" text={base} />
        <Result side="With the patch" text={patch} className={isExplained ? '' : 'bg-warn-soft'} />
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
