'use client';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Command } from '../ui/command.tsx';
import { Page } from '../ui/layout.tsx';
import { post, request } from './api.ts';
import { Field, Form } from './form.tsx';

/** Leads back to this page afterwards. */
export function SignInLink(): ReactNode {
  const here = usePathname();
  return (
    <a className="link" href={`/sign-in?next=${encodeURIComponent(here)}`}>
      Sign in
    </a>
  );
}

export function SignInPage({ next }: { next: string }): ReactNode {
  return <SignInCard onSignedIn={() => location.assign(next)} />;
}

export function SignInCard({ reason, onSignedIn }: { reason?: string; onSignedIn: () => void }): ReactNode {
  return (
    <Page title="Sign in">
      <div className="card max-w-lg space-y-3 p-4">
        {reason && (
          <p role="alert" className="font-semibold">
            {reason}
          </p>
        )}
        <p>Operators can give commands, cancel, retry and share. To get a token, run this on the server:</p>
        <Command text="replayx token create NAME" />
        <Form primary button="Sign in" submit={(values) => post('/session', values).then(onSignedIn)}>
          <Field label="Token">
            <input name="token" type="password" required autoComplete="current-password" className="field" />
          </Field>
        </Form>
      </div>
    </Page>
  );
}

export function SignOut(): ReactNode {
  return (
    <Form button="Sign out" submit={() => request('/session', { method: 'DELETE' }).then(() => location.reload())} />
  );
}
