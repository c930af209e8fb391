'use client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { isOpen } from '../../orchestrator/contracts/delivery.ts';
import type { Approval } from '../../orchestrator/contracts/delivery.ts';
import { Notice, Panel } from '../ui/layout.tsx';
import { get, useAction } from './api.ts';
import { ApprovalCard } from './approval.tsx';

/** Red CI has approvals and no run yet, so this is where they are found. */
export function OpenApprovals({ approvals, canDecide }: { approvals: Approval[]; canDecide: boolean }): ReactNode {
  // One that was decided here stays in view, with what came of it.
  const [decided, setDecided] = useState<Approval[]>([]);
  const { problem, start } = useAction();
  const keep = (id: string) => async () => {
    const approval = await get<Approval>(`/approvals/${id}`);
    if (!isOpen(approval)) setDecided((earlier) => [...earlier, approval]);
  };
  const shown = [...new Map([...approvals, ...decided].map((approval) => [approval.id, approval])).values()];
  if (shown.length === 0) return null;
  return (
    <Panel title="Approvals" aside="Each works once, for exactly what it shows.">
      <div className="max-h-[32rem] divide-y overflow-y-auto">
        {problem && <Notice tone="bad" stop={problem} />}
        {shown.map((approval) => (
          <ApprovalCard
            key={approval.id}
            approval={approval}
            canDecide={canDecide}
            onChange={() => start(keep(approval.id))}
          >
            {approval.runId && (
              <p>
                <a className="link" href={`/replay/${approval.runId}`}>
                  See the run and its patch
                </a>
              </p>
            )}
          </ApprovalCard>
        ))}
      </div>
    </Panel>
  );
}
