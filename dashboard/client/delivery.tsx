import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { OFFER_WORDS, pullWords } from '../../orchestrator/contracts/action-words.ts';
import type { RunDetail } from '../../orchestrator/contracts/api.ts';
import { isAccepted } from '../../orchestrator/contracts/common.ts';
import type { Approval, Delivery, Offer, Proposed, PullState } from '../../orchestrator/contracts/delivery.ts';
import { dateTime, visible } from '../ui/format.ts';
import { Notice, Panel } from '../ui/layout.tsx';
import { Advice } from '../ui/invocation.tsx';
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
  const reads = useRef({ asked: 0, shown: 0 });
  async function load(): Promise<Delivery> {
    const turn = ++reads.current.asked;
    const answer = await get<Delivery>(path);
    // A slow answer must not bring back what a later one has replaced.
    if (turn > reads.current.shown) setDelivery(answer);
    reads.current.shown = Math.max(turn, reads.current.shown);
    return answer;
  }
  useEffect(() => {
    start(load);
    const timer = setInterval(() => document.hidden || start(load), MILLISECONDS);
    return () => clearInterval(timer);
  }, [path]);
  if (!delivery) return problem && <Notice tone="bad" stop={problem} />;

  const { github, approvals, overtaken, pull, unread, replacedBy, judgedAgainIn, offers, withheld } = delivery;
  if (!isAccepted(outcome) && !github && approvals.length === 0) return null;

  async function ask(offer: Offer): Promise<void> {
    if (offer === 'revise') return startRun(`/runs/${runId}/revise`);
    if (offer === 'refresh') return post(`${path}/refresh`);
    const proposed = await post<Proposed>(path, { kind: offer === 'branch' ? 'pull-request' : offer });
    if ('provingAgain' in proposed) location.assign(`/live/${proposed.provingAgain}`);
  }
  const submit = (offer: Offer) => () =>
    ask(offer).then(load, async (error: unknown) => {
      // When GitHub cannot be read, the panel says so itself.
      if (!(await load()).unread) throw error;
    });
  const card = (approval: Approval) => (
    <ApprovalCard key={approval.id} approval={approval} canDecide={isOperator} onChange={() => start(load)} />
  );
  const earlier = approvals.filter(({ id }) => overtaken.includes(id));
  const successor = replacedBy ?? judgedAgainIn;
  // A button's refusal is about the state that it was pressed in, and goes when that does.
  const stateKey = JSON.stringify([approvals.map(({ state }) => state), pull, unread, problem]);

  return (
    <Panel
      title="Delivery"
      aside={github ? 'Nothing reaches GitHub without an approval.' : 'GitHub is off, so nothing leaves this machine.'}
    >
      <div className="divide-y">
        {earlier.length > 0 && (
          <details>
            <summary className="link cursor-pointer p-3">Earlier approvals ({earlier.length})</summary>
            <div className="divide-y border-t">{earlier.map(card)}</div>
          </details>
        )}
        {approvals.filter((each) => !earlier.includes(each)).map(card)}
        {(pull ?? unread) && <Pull delivery={delivery} />}
        {successor && (
          <p className="p-3">
            {replacedBy ? 'The pull request now holds the fix of' : 'Its base has moved, so its delivery goes on in'}{' '}
            <a className="link" href={`/replay/${successor}`}>
              {successor}
            </a>
            .
          </p>
        )}
        {problem && <Notice tone="bad" stop={problem} />}
        {(offers.length > 0 || withheld) && (
          <div className="space-y-2 p-3">
            {withheld && (
              <p className="text-muted">
                <Advice text={`${withheld.cause} ${withheld.next}`} />
              </p>
            )}
            {offers.length > 0 && isOperator && (
              <div key={stateKey} className="flex flex-wrap items-end gap-2">
                {offers.map((offer) => (
                  <Form
                    key={offer}
                    primary={offer !== 'refresh' && offer !== 'revise'}
                    button={OFFER_WORDS[offer]}
                    submit={submit(offer)}
                  />
                ))}
              </div>
            )}
            {offers.length > 0 && !isOperator && (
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

function Pull({ delivery: { pull, readAt, unread, comments } }: { delivery: Delivery }): ReactNode {
  const since = readAt ? ` since ${dateTime(readAt)}` : '';
  return (
    <div className="space-y-2 p-3">
      {unread && (
        <Notice
          tone="warn"
          stop={{
            cause: `GitHub has not been read${since}, so this may be out of date.`,
            next: `${unread.cause} ${unread.next}`,
          }}
        />
      )}
      {pull && (
        <p>
          <Mark tone={unread ? 'plain' : toneOf(pull)} />{' '}
          <OutsideLink url={pull.url}>Pull request #{pull.number}</OutsideLink>
          {unread && ', as last read'}: {visible(pullWords(pull))}{' '}
          {readAt && !unread && pull.state !== 'merged' && (
            <span className="text-xs text-muted">Read {dateTime(readAt)}</span>
          )}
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
  return ({ passed: 'good', failed: 'bad', pending: 'busy', none: 'plain', unseen: 'warn' } as const)[checks.state];
}
