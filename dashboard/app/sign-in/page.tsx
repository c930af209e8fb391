import type { ReactNode } from 'react';
import { SignInPage } from '../../client/session.tsx';
import { queryOf } from '../../server/service.ts';
import type { Searching } from '../../server/service.ts';

export const metadata = { title: 'Sign in' };

const OWN_PAGE = /^\/(?!sign-in)\w[\w./-]*$/;

export default async function SignIn(props: Searching): Promise<ReactNode> {
  const { next = '' } = await queryOf(props);
  return <SignInPage next={OWN_PAGE.test(next) ? next : '/'} />;
}
