'use client';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Approval } from '../../orchestrator/contracts/delivery.ts';
import { Panel } from '../ui/layout.tsx';
import { ApprovalCard } from './approval.tsx';

/** Red CI has approvals and no run yet, so this is where they are found. */
export function OpenApprovals({ approvals, canDecide }: { approvals: Approval[]; canDecide: boolean }): ReactNode {
  const router = useRouter();
  if (approvals.length === 0) return null;
  return (
    <Panel title="Approvals" aside="Each works once, for exactly what it shows.">
      <div className="max-h-[32rem] divide-y overflow-y-auto">
        {approvals.map((approval) => (
          <ApprovalCard
            key={approval.id}
            approval={approval}
            canDecide={canDecide}
            onChange={async () => router.refresh()}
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
