import { useState } from 'react';
import { API_ROOT, ApiError, ERROR_STATUS } from '../../orchestrator/contracts/api.ts';
import type { Stop } from '../../orchestrator/contracts/common.ts';
import { messageOf, OperatorError } from '../../orchestrator/contracts/errors.ts';
import { inPageWords } from '../../orchestrator/contracts/page-words.ts';

/** What the page's `Guard` hears. */
export const guardCalls = new EventTarget();
/** Has it find out whether the caller still has access. */
export const doubtAccess = (): void => void guardCalls.dispatchEvent(new Event('doubt'));
export const askForSignIn = (): void => void guardCalls.dispatchEvent(new Event('sign-in'));

/** A successful answer of the API. Anything else is thrown with its cause and next step. */
export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(API_ROOT + path, init).catch((cause: unknown) => {
    throw new OperatorError('The server did not answer.', 'Check that it is running, and try again.', { cause });
  });
  if (response.ok) return response;
  if (response.status === 401 || response.status === 403) doubtAccess();
  // A proxy in front of the server has errors of its own.
  const isOurs = response.headers.get('content-type')?.includes('json');
  const refusal = ApiError.safeParse(isOurs && (await response.json())).data?.error ?? {
    code: response.status === ERROR_STATUS.too_large ? 'too_large' : 'internal',
    cause: `The server answered ${response.status}.`,
    next: 'Try again.',
  };
  const { cause, next } = inPageWords(refusal);
  throw new OperatorError(cause, next);
}

export const get = async <T>(path: string): Promise<T> => (await request(path)).json() as Promise<T>;

export async function post<T>(path: string, body: object = {}, headers: Record<string, string> = {}): Promise<T> {
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
  return (await request(path, init)).json() as Promise<T>;
}

interface Action {
  busy: boolean;
  problem: Stop | null;
  start: (work: () => Promise<unknown>) => void;
}

/** Something that a button or a form asks of the server. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'start'>>({ busy: false, problem: null });
  function start(work: () => Promise<unknown>): void {
    setState((old) => ({ ...old, busy: true }));
    work().then(
      () => setState({ busy: false, problem: null }),
      (error: unknown) => {
        const problem = error instanceof OperatorError ? error.stop : { cause: messageOf(error), next: 'Try again.' };
        setState({ busy: false, problem });
      },
    );
  }
  return { ...state, start };
}
