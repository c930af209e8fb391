'use client';
import { useRouter } from 'next/navigation';
import { Activity, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { API_ROOT, Caller } from '../../orchestrator/contracts/api.ts';
import { guardCalls } from './api.ts';
import { SignInCard } from './session.tsx';

const MILLISECONDS = 3000;

const ENDED: Record<Caller['kind'], string> = {
  operator: 'Your session has ended: you signed out, it expired, or its token was revoked.',
  local: 'This server now needs a token.',
  share: 'The shared link has expired. Ask for a new one, or sign in.',
};

/** Asks for a sign-in in place of the page once its caller has lost access, or wants more. What was typed is kept for afterwards. */
export function Guard({ caller, children }: { caller: Caller; children: ReactNode }): ReactNode {
  const router = useRouter();
  const [ended, setEnded] = useState<Caller['kind']>();
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    const ask = () => setWanted(true);
    guardCalls.addEventListener('sign-in', ask);
    return () => guardCalls.removeEventListener('sign-in', ask);
  }, []);
  useEffect(() => {
    if (ended) return undefined;
    const look = () => void hasLostAccess(caller).then((lost) => lost && setEnded(caller.kind));
    const timer = setInterval(() => document.hidden || look(), MILLISECONDS);
    guardCalls.addEventListener('doubt', look);
    return () => {
      clearInterval(timer);
      guardCalls.removeEventListener('doubt', look);
    };
  }, [caller, ended]);

  function resume(): void {
    router.refresh();
    setEnded(undefined);
    setWanted(false);
  }
  return (
    <>
      {ended && <SignInCard reason={ENDED[ended]} onSignedIn={resume} />}
      {!ended && isWanted && <SignInCard onSignedIn={resume} onCancel={() => setWanted(false)} />}
      <Activity mode={ended || isWanted ? 'hidden' : 'visible'}>{children}</Activity>
    </>
  );
}

/** A server that does not answer has refused nobody, and the pages say themselves that it is gone. */
async function hasLostAccess(caller: Caller): Promise<boolean> {
  const response = await fetch(`${API_ROOT}/session`).catch(() => null);
  if (!response?.ok) return response?.status === 401;
  const now = Caller.safeParse(await response.json().catch(() => null)).data ?? caller;
  if (caller.kind === 'operator') return now.kind !== 'operator';
  // The browser may still hold a link to another run.
  const isOtherLink = caller.kind === 'share' && now.kind === 'share' && now.runId !== caller.runId;
  return isOtherLink && Date.parse(caller.expiresAt) <= Date.now();
}
