import { useState } from 'react';
import type { ReactNode } from 'react';
import { API_ROOT } from '../../orchestrator/contracts/api.ts';
import type { RunDetail, Share } from '../../orchestrator/contracts/api.ts';
import { post } from './api.ts';
import { Form, startRun } from './form.tsx';
import { PostButton } from './post-button.tsx';
import { SignInLink } from './session.tsx';
import { SharedLink } from './shared-link.tsx';

/** Offers only what the server says that the run allows. */
export function RunActions({ run, isOperator }: { run: RunDetail; isOperator: boolean }): ReactNode {
  const [share, setShare] = useState<Share>();
  const { runId, archived, actions } = run;
  const path = `/runs/${runId}`;
  const download = actions.includes('export') && (
    <a className="button" href={`${API_ROOT}${path}/export`} title="Download this replay as one HTML file">
      Export
    </a>
  );
  if (!isOperator) {
    return (
      <div className="flex flex-wrap items-center gap-3">
        <p className="text-xs text-muted">
          <SignInLink /> to share or {archived ? 'restore' : actions.includes('archive') ? 'archive' : 'cancel'} it.
        </p>
        {download}
      </div>
    );
  }
  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        {actions.includes('cancel') && <Form button="Cancel" submit={() => post(`${path}/cancel`)} />}
        {actions.includes('retry') && <Form button="Run again" submit={() => startRun(`${path}/retry`)} />}
        <Form button="Share" submit={async () => setShare(await post<Share>(`${path}/share`))} />
        {download}
        {actions.includes('archive') && (
          <PostButton
            button={archived ? 'Restore' : 'Archive'}
            path={`${path}/archive`}
            body={{ archived: !archived }}
          />
        )}
      </div>
      {share && <SharedLink share={share} />}
    </>
  );
}
