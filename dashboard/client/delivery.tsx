import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { pullWords } from '../../orchestrator/contracts/action-words.ts';
import type { RunDetail } from '../../orchestrator/contracts/api.ts';
import { isAccepted } from '../../orchestrator/contracts/common.ts';
import type { Delivery, Propose, Proposed, PullState } from '../../orchestrator/contracts/delivery.ts';
import { visible } from '../ui/format.ts';
import { Notice, Panel } from '../ui/layout.tsx';
import { Mark } from '../ui/tone.tsx';
import type { Tone } from '../ui/tone.tsx';
import { get, post, useAction } from './api.ts';
import { ApprovalCard, OutsideLink } from './approval.tsx';
import { Form, startRun } from './form.tsx';
import { SignInLink } from './session.tsx';

const MILLISECONDS = 3000;

/** From a proof to a merge, or from a diagnosis to an issue. It is left out when neither is possible. */
export function DeliveryPanel({
  run: { runId, outcome },
  isOperator,
}: {
  run: RunDetail;
  isOperator: boolean;
}): ReactNode {
  const path = `/runs/${runId}/delivery`;
  const [delivery, setDelivery] = useState<Delivery>();
  const { problem, start } = useAction();
  const load = async () => setDelivery(await get<Delivery>(path));
  useEffect(() => {
    start(load);
    const timer = setInterval(() => document.hidden || start(load), MILLISECONDS);
    return () => clearInterval(timer);
  }, [path]);
  if (!delivery) return null;

  const { github, approvals, pull, replacedBy, comments } = delivery;
  if (!isAccepted(outcome) && !github) return null;
  const ask = (kind: Propose['kind']) => async () => {
    const proposed = await post<Proposed>(path, { kind });
    if ('provingAgain' in proposed) location.assign(`/live/${proposed.provingAgain}`);
    else await load();
  };
  const isWaiting = approvals.some(({ state }) => state === 'pending' || state === 'approved');
  const isDelivered = approvals.some(({ state, action }) => state === 'done' && action.kind !== 'statement');
  const isMerged = approvals.some(({ confirmed }) => confirmed.includes('merge'));
  const isOnGitHub = approvals.some(({ state, action }) => state === 'done' && action.kind === 'pull-request');
  const first = isAccepted(outcome) ? (github ? 'Prepare a pull request' : 'Prepare a branch') : 'Prepare an issue';
  const buttons = [
    !isDelivered && (
      <Form key="first" primary button={first} submit={ask(isAccepted(outcome) ? 'pull-request' : 'issue')} />
    ),
    ...(isOnGitHub && !isMerged && (pull?.state ?? 'open') === 'open'
      ? [
          <Form key="merge" primary button="Prepare the merge" submit={ask('merge')} />,
          comments.some(({ canWrite }) => canWrite) && (
            <Form key="revise" button="Send the comments back" submit={() => startRun(`/runs/${runId}/revise`)} />
          ),
          <Form key="refresh" button="Read GitHub again" submit={() => post(`${path}/refresh`).then(load)} />,
        ]
      : []),
  ].filter(Boolean);

  return (
    <Panel
      title="Delivery"
      aside={github ? 'Nothing reaches GitHub without an approval.' : 'GitHub is off, so nothing leaves this machine.'}
    >
      <div className="divide-y">
        {approvals.map((approval) => (
          <ApprovalCard key={approval.id} approval={approval} canDecide={isOperator} onChange={() => start(load)} />
        ))}
        {pull && <Pull pull={pull} delivery={delivery} />}
        {problem && <Notice tone="bad" stop={problem} />}
        {!isWaiting && !replacedBy && buttons.length > 0 && (
          <div className="flex flex-wrap items-end gap-2 p-3">
            {isOperator ? (
              buttons
            ) : (
              <p className="text-muted">
                <SignInLink /> to go on.
              </p>
            )}
          </div>
        )}
      </div>
    </Panel>
  );
}

function Pull({ pull, delivery: { replacedBy, comments } }: { pull: PullState; delivery: Delivery }): ReactNode {
  return (
    <div className="space-y-2 p-3">
      <p>
        <Mark tone={toneOf(pull)} /> <OutsideLink url={pull.url}>Pull request #{pull.number}</OutsideLink>:{' '}
        {visible(pullWords(pull))}
      </p>
      {replacedBy && (
        <p>
          It now holds the fix of{' '}
          <a className="link" href={`/replay/${replacedBy}`}>
            {replacedBy}
          </a>
          .
        </p>
      )}
      {comments.map(({ id, author, canWrite, place, text }) => (
        <div key={id} className="max-w-3xl border-l-2 pl-3">
          <p className="text-xs text-muted">
            {visible([author, place, !canWrite && 'no write access, so no worker sees it'].filter(Boolean).join(' · '))}
          </p>
          <p className="whitespace-pre-wrap">{visible(text)}</p>
        </div>
      ))}
    </div>
  );
}

function toneOf({ state, mergedAsProven, head, delivered, checks }: PullState): Tone {
  if (state !== 'open') return state === 'closed' ? 'plain' : mergedAsProven ? 'good' : 'bad';
  if (head !== delivered) return 'bad';
  return ({ passed: 'good', failed: 'bad', pending: 'busy', none: 'plain' } as const)[checks.state];
}
