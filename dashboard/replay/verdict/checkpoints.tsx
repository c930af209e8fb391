import type { ReactNode } from 'react';
import {
  checkpointFacts,
  CHECKPOINTS_NOTE,
  CHECKPOINTS_TITLE,
} from '../../../orchestrator/contracts/checkpoint-words.ts';
import type { Checkpoints } from '../../../orchestrator/contracts/checkpoints.ts';
import { shortId, visible } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';

/** Their summaries are the author's text, so they are shown plain. */
export function AgentCheckpoints({ summary: { checkpoints, olderCheckpoints } }: { summary: Checkpoints }): ReactNode {
  if (!checkpoints) return null;
  return (
    <Section title={CHECKPOINTS_TITLE} aside={olderCheckpoints && `${olderCheckpoints} older ones are left out`}>
      <p className="text-xs text-muted">{CHECKPOINTS_NOTE}</p>
      <ul tabIndex={0} aria-label={CHECKPOINTS_TITLE} className="max-h-96 space-y-2 overflow-y-auto break-words">
        {checkpoints.map((checkpoint) => (
          <li key={checkpoint.id}>
            <p>
              <code>{checkpoint.id}</code>{' '}
              <span className="text-xs text-muted">in commit {checkpoint.commits.map(shortId).join(', ')}</span>
            </p>
            <p className={`text-xs ${checkpoint.status === 'found' ? 'text-muted' : 'text-warn'}`}>
              {visible(checkpointFacts(checkpoint))}
            </p>
            {checkpoint.sessions.map(
              ({ summary }, index) =>
                summary && (
                  <blockquote key={index} className="mt-1 border-l-2 pl-2 text-xs">
                    <p>{visible(summary.intent)}</p>
                    <p className="text-muted">{visible(summary.outcome)}</p>
                  </blockquote>
                ),
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
