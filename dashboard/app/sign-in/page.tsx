import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { pageAfterSignIn } from '../../../orchestrator/contracts/page-words.ts';
import { SignInPage } from '../../client/session.tsx';
import { queryOf, served } from '../../server/service.ts';
import type { Searching } from '../../server/service.ts';

export const metadata = { title: 'Sign in' };

export default async function SignIn(props: Searching): Promise<ReactNode> {
  const next = pageAfterSignIn((await queryOf(props)).next ?? '');
  if ((await served()).caller.kind === 'operator') redirect(next);
  return <SignInPage next={next} />;
}
