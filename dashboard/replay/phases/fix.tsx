import type { ReactNode } from 'react';
import { byAgent } from '../../../orchestrator/contracts/adapters.ts';
import { candidatesIn } from '../../../orchestrator/contracts/artifacts.ts';
import type { PhaseData } from '../../../orchestrator/contracts/artifacts.ts';
import { Candidate } from '../../../orchestrator/contracts/theory.ts';
import { plural } from '../../../orchestrator/text/display.ts';
import { visible } from '../../ui/format.ts';
import { Facts, Meter } from '../../ui/layout.tsx';
import { ENGINE_NAMES } from '../../ui/names.ts';
import { Code, Prose } from '../../ui/prose.tsx';
import { Badge } from '../../ui/tone.tsx';
import { dataOf, useReplay } from '../context.ts';
import { ProofResult } from '../findings.tsx';
import { Pick } from '../selection.tsx';
import { StoredDiff } from '../stored.tsx';

const ORIGINS: Record<Candidate['origin'], string> = {
  revert: 'Undoes part of the culprit commit',
  operator: 'Found by trying known repairs',
  ...byAgent((name) => `Written by ${name}`),
  submitted: 'Submitted',
};
const PARTS: Record<string, string> = { small: 'Few lines', contained: 'Few files', atTopSuspect: 'At top suspect' };

/** The strategies side by side. One with no patch takes less room. */
export function Fix({ data }: { data: PhaseData['fix'] }): ReactNode {
  const [{ declined }, candidates] = [data, candidatesIn(data, dataOf(useReplay().artifacts, 'review'))];
  return (
    <div className="flex gap-3 max-lg:flex-col">
      {Candidate.shape.strategy.options.map((strategy) => {
        const patches = candidates.filter((other) => other.strategy === strategy);
        const refusals = declined.filter((other) => other.strategy === strategy);
        if (patches.length + refusals.length === 0) return null;
        return (
          <article
            key={strategy}
            className={`space-y-3 rounded-md border p-3 ${patches.length > 0 ? 'lg:flex-3' : 'bg-page lg:flex-1'}`}
          >
            <h3 className="font-semibold capitalize">{strategy}</h3>
            {patches.map((candidate) => (
              <CandidateView key={candidate.patch} candidate={candidate} />
            ))}
            {refusals.map(({ engine, reason, patch }, index) => (
              <p key={index} className="text-muted">
                {patch ? <Pick change={{ file: patch }}>A refused patch</Pick> : 'No patch'} from {ENGINE_NAMES[engine]}
                . <Prose text={reason} />
              </p>
            ))}
          </article>
        );
      })}
    </div>
  );
}

function CandidateView({ candidate }: { candidate: Candidate }): ReactNode {
  const { tree, summary, patch, origin, changedLines, changedFiles, verification, rollback, score, scoreParts } =
    candidate;
  const proof = dataOf(useReplay().artifacts, 'review')?.proofs.find((other) => other.tree === tree);
  const parts = Object.entries(scoreParts).map(([name, value]): [string, ReactNode] => [
    PARTS[name] ?? name,
    <span key={name} className="flex items-center gap-2 tabular-nums">
      {value.toFixed(2)} <Meter share={value} />
    </span>,
  ]);
  const facts = {
    Origin: ORIGINS[origin],
    Size: `${plural(changedLines, 'line')} in ${plural(changedFiles.length, 'file')}`,
    Verify: <Code>{visible(verification)}</Code>,
    'Roll back': <Prose text={rollback} />,
    Score: `${score.toFixed(2)}, which only sets the order of review`,
    ...Object.fromEntries(parts),
  };
  return (
    <>
      {proof ? <ProofResult proof={proof} /> : <Badge tone="warn">Not reviewed, so not accepted</Badge>}
      <p>
        <Prose text={summary} />
      </p>
      <StoredDiff name={patch} />
      <div className="text-xs/5">
        <Facts facts={facts} />
      </div>
    </>
  );
}
