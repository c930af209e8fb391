'use client';
import { usePathname } from 'next/navigation';
import type { MouseEvent, ReactNode } from 'react';
import { SIGN_IN_PAGE } from '../../orchestrator/contracts/page-words.ts';
import { OwnCommand } from '../ui/invocation.tsx';
import { Page } from '../ui/layout.tsx';
import { askForSignIn, post, request } from './api.ts';
import { Field, Form } from './form.tsx';

/** Signs in without leaving the page, so that what was typed stays. Its address is for a new tab. */
export function SignInLink(): ReactNode {
  const here = usePathname();
  function ask(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (here !== SIGN_IN_PAGE) askForSignIn();
  }
  return (
    <a className="link" href={`${SIGN_IN_PAGE}?next=${encodeURIComponent(here)}`} onClick={ask}>
      Sign in
    </a>
  );
}

export function SignInPage({ next }: { next: string }): ReactNode {
  return <SignInCard onSignedIn={() => location.replace(next)} />;
}

interface Props {
  reason?: string;
  onSignedIn: () => void;
  /** Given when the page behind can be used without signing in. */
  onCancel?: () => void;
}

export function SignInCard({ reason, onSignedIn, onCancel }: Props): ReactNode {
  return (
    <Page title="Sign in">
      <div className="card max-w-lg space-y-3 p-4">
        {reason && (
          <p role="alert" className="font-semibold">
            {reason}
          </p>
        )}
        <p>Operators can give commands, cancel, retry and share.</p>
        <OwnCommand args="token create NAME">
          <p>To get a token, run this on the server:</p>
        </OwnCommand>
        <Form primary button="Sign in" submit={(values) => post('/session', values).then(onSignedIn)}>
          <Field label="Token">
            <input name="token" type="password" required autoFocus autoComplete="current-password" className="field" />
          </Field>
        </Form>
        {onCancel && (
          <button type="button" className="link" onClick={onCancel}>
            Go back without signing in
          </button>
        )}
      </div>
    </Page>
  );
}

export function SignOut(): ReactNode {
  return (
    <Form button="Sign out" submit={() => request('/session', { method: 'DELETE' }).then(() => location.reload())} />
  );
}
