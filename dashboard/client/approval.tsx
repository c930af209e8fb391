'use client';
import type { ReactNode } from 'react';
import {
  actionWords,
  decisionsOn,
  progressFacts,
  stateWords,
  textsOf,
} from '../../orchestrator/contracts/action-words.ts';
import { isOpen } from '../../orchestrator/contracts/delivery.ts';
import type { Approval, ApprovalState } from '../../orchestrator/contracts/delivery.ts';
import { dateTime, visible } from '../ui/format.ts';
import { Facts, Notice } from '../ui/layout.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { Badge } from '../ui/tone.tsx';
import type { Tone } from '../ui/tone.tsx';
import { post } from './api.ts';
import { Form } from './form.tsx';
import { SignInLink } from './session.tsx';

const TONES: Record<ApprovalState, Tone> = {
  pending: 'warn',
  approved: 'busy',
  done: 'good',
  declined: 'plain',
  expired: 'plain',
  void: 'plain',
  failed: 'bad',
};

interface Props {
  approval: Approval;
  canDecide: boolean;
  onChange: () => void;
  /** Under the facts. */
  children?: ReactNode;
}

/** Exactly what an approval allows, and the buttons that decide it. */
export function ApprovalCard({ approval, canDecide, onChange, children }: Props): ReactNode {
  const { id, state, action, expiresAt, proposedBy, approvedBy, url, stop } = approval;
  const { headline, facts } = actionWords(action);
  const decisions = decisionsOn(approval);
  const shown = Object.entries({ ...(isOpen(approval) && facts), ...progressFacts(approval) }).filter(
    ([, value]) => value,
  );
  const decide = (choice: string) => () => post(`/approvals/${id}/${choice}`).finally(onChange);
  return (
    <article aria-label={headline} className="space-y-2.5 p-3">
      <header className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Badge tone={TONES[state]}>{stateWords(approval)}</Badge>
        <h3 className="font-semibold">{visible(headline)}</h3>
        <p className="text-xs text-muted">
          {approvedBy ? `approved by ${approvedBy}` : `asked by ${proposedBy}`} · {id}
        </p>
        {url && <OutsideLink url={url}>Open on GitHub</OutsideLink>}
      </header>
      {shown.length > 0 && (
        <Facts
          facts={{
            ...Object.fromEntries(shown.map(([name, value]) => [name, visible(value)])),
            Expires: state === 'pending' && dateTime(expiresAt),
          }}
        />
      )}
      {children}
      {stop && <Notice tone={state === 'failed' ? 'bad' : 'plain'} stop={stop} />}
      {(isOpen(approval) || action.kind === 'branch') &&
        textsOf(action).map(({ title, body }) => (
          <details key={body}>
            <summary className="link cursor-pointer">
              The text that reviewers get{action.kind === 'restack' && ` for "${visible(title)}"`}
            </summary>
            <div className="mt-2 max-w-3xl space-y-2 border-l-2 pl-3">
              {/* Its first line is a mark that GitHub does not show either. */}
              <Markdown text={body.slice(body.indexOf('\n'))} />
            </div>
          </details>
        ))}
      {decisions.length > 0 && canDecide && (
        <div className="flex flex-wrap items-end gap-2">
          {decisions.map(({ decision, label }) => (
            <Form key={label} primary={decision === 'approve'} button={label} submit={decide(decision)} />
          ))}
        </div>
      )}
      {state === 'pending' && !canDecide && (
        <p className="text-muted">
          <SignInLink /> to decide.
        </p>
      )}
    </article>
  );
}

export function OutsideLink({ url, children }: { url: string; children: ReactNode }): ReactNode {
  return (
    <a className="link" href={url} rel="noreferrer">
      {children}
    </a>
  );
}
