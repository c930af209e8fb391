'use client';
import type { ReactNode } from 'react';
import type { Caller, RunAction, RunDetail, Sources } from '../../orchestrator/contracts/api.ts';
import { isAccepted } from '../../orchestrator/contracts/common.ts';
import type { Reader, Replay } from '../replay/context.ts';
import { ReplayView } from '../replay/replay-view.tsx';
import { Notice } from '../ui/layout.tsx';
import { get, request } from './api.ts';
import { Chat } from './chat.tsx';
import { DeliveryPanel } from './delivery.tsx';
import { RunActions } from './run-actions.tsx';
import { SupplyCommand } from './supply-command.tsx';
import { useLive } from './use-live.ts';

const LOST = { cause: 'The connection to the server was lost.', next: 'This page catches up when it is back.' };

const RELATIONS = {
  retry: 'A retry of',
  repro: 'Continues',
  rebase: 'The base has moved, so this judges again the patch of',
  revise: 'Answers the review of',
};

export function ServedReplay({ first, caller }: { first: Replay; caller: Caller }): ReactNode {
  const { replay, connected } = useLive(first);
  const { run } = replay;
  const path = `/runs/${run.runId}`;
  const reader: Reader = {
    file: async (name) => (await request(`${path}/files/${encodeURIComponent(name).replaceAll('%2F', '/')}`)).text(),
    sources: () => get<Sources>(`${path}/sources`),
  };
  const [isOperator, isShared] = [caller.kind === 'operator', caller.kind === 'share'];
  const allows = (action: RunAction) => !isShared && run.actions.includes(action);
  const canDeliver = isAccepted(run.outcome) || run.outcome === 'diagnosed';
  return (
    <ReplayView
      replay={replay}
      reader={reader}
      actions={!isShared && <RunActions run={run} isOperator={isOperator} />}
      notes={
        <>
          {!connected && <Notice tone="bad" stop={LOST} />}
          {!isShared && <Relatives run={run} />}
        </>
      }
      delivery={canDeliver && !isShared && <DeliveryPanel run={run} isOperator={isOperator} />}
      nextStep={allows('repro') && <SupplyCommand run={run} isOperator={isOperator} />}
    >
      {run.state === 'finished' && allows('ask') && <Chat runId={run.runId} canAsk={isOperator} />}
    </ReplayView>
  );
}

function Relatives({ run: { parent, children } }: { run: RunDetail }): ReactNode {
  const links = [
    ...(parent ? [{ words: RELATIONS[parent.relation], runId: parent.runId }] : []),
    ...children.map((runId) => ({ words: 'Followed by', runId })),
  ];
  return links.map(({ words, runId }) => (
    <p key={runId} className="-mt-2 text-xs text-muted">
      {words}{' '}
      <a className="link" href={`/replay/${runId}`}>
        {runId}
      </a>
    </p>
  ));
}
