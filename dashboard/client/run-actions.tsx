import { useState } from 'react';
import type { ReactNode } from 'react';
import type { RunDetail, Share } from '../../orchestrator/contracts/api.ts';
import { post } from './api.ts';
import { CommandInput, Field, Form, startRun } from './form.tsx';
import { PostButton } from './post-button.tsx';
import { SignInLink } from './session.tsx';
import { SharedLink } from './shared-link.tsx';

export function RunActions({ run: { runId, state, archived } }: { run: RunDetail }): ReactNode {
  const [share, setShare] = useState<Share>();
  const path = `/runs/${runId}`;
  const isActive = state === 'queued' || state === 'running';
  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        {isActive && <Form button="Cancel" submit={() => post(`${path}/cancel`)} />}
        {state === 'finished' && <Form button="Run again" submit={() => startRun(`${path}/retry`)} />}
        <Form button="Share" submit={async () => setShare(await post<Share>(`${path}/share`))} />
        {!isActive && (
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

export function SupplyRepro({ runId, allowed }: { runId: string; allowed: boolean }): ReactNode {
  if (!allowed) {
    return (
      <p className="text-muted">
        <SignInLink /> to give the command here.
      </p>
    );
  }
  return (
    <div className="pt-2">
      <Form
        primary
        button="Continue with this repro"
        submit={(commands) => startRun(`/runs/${runId}/repro`, { commands })}
      >
        <Field label="Failing command" hint="Exits non-zero while the bug is there.">
          <CommandInput name="failing" required />
        </Field>
      </Form>
    </div>
  );
}
