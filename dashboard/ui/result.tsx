import type { ReactNode } from 'react';
import type { Kind } from '../../orchestrator/contracts/kind.ts';
import { checkedBy } from '../../orchestrator/contracts/kind-words.ts';
import type { Reach } from '../../orchestrator/contracts/proof.ts';
import { plural } from '../../orchestrator/text/display.ts';
import { RUN_LABELS } from './names.ts';
import { Badge } from './tone.tsx';

interface Props {
  label: keyof typeof RUN_LABELS;
  kind?: Kind;
  reach: Reach | null;
  doubts: number;
  knownFailure: string | null;
}

/** A result in a few words, never without what limits it. */
export function Result({ label, kind, reach, doubts, knownFailure }: Props): ReactNode {
  const { name, tone } = RUN_LABELS[label];
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5 text-xs font-normal text-muted">
      <Badge tone={tone}>{name}</Badge> {reach && <span>{checkedBy({ reach, kind })}</span>}{' '}
      {(reach !== null || doubts > 0) && (
        <span className={doubts > 0 ? 'font-semibold text-warn' : ''}>{doubtCount(doubts)}</span>
      )}{' '}
      {knownFailure && <span className="basis-full text-warn">The report only resembles “{knownFailure}”</span>}
    </span>
  );
}

export const doubtCount = (doubts: number): string => (doubts === 0 ? 'no doubts' : plural(doubts, 'doubt'));
