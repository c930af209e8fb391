// What the pages, and the server's own sign-in form, make of the API's addresses and refusals.
import type { ApiError } from './api.ts';
import type { Stop } from './common.ts';

export const SIGN_IN_PAGE = '/sign-in';
/** Where a printed link and the server's own form lead. */
export const SIGN_IN_PATH = '/session/start';

export const SIGN_IN_STEP =
  'Sign in, or send a token as `Authorization: Bearer TOKEN`. `replayx token create NAME` makes one.';

/** Where signing in leads: to the page that was wanted, if it is this server's, and never to another sign-in. */
export function pageAfterSignIn(wanted: string): string {
  if (!/^\/(?:\w[\w./%-]*)?(?:\?[!-~]*)?$/.test(wanted)) return '/';
  const url = new URL(wanted, 'http://localhost');
  const page = url.pathname.replace(/\/+$/, '');
  if (page === SIGN_IN_PAGE) return pageAfterSignIn(url.searchParams.get('next') ?? '');
  if (page === SIGN_IN_PATH || page.startsWith('//')) return '/';
  url.searchParams.delete('share');
  return url.pathname + url.search;
}

/** A refusal for someone at a page, who knows of no header and no request body. */
export function inPageWords({ code, cause, next }: ApiError['error']): Stop {
  if (code === 'too_large')
    return { cause: 'What you entered is too long to send.', next: 'Keep only the part that matters.' };
  if (code === 'paused') {
    return {
      cause: cause.replace('Intake is', 'New runs are'),
      next: 'Try again once an operator has resumed them under Operations.',
    };
  }
  if (next !== SIGN_IN_STEP) return { cause, next };
  return { cause, next: 'Sign in with a token. On the server, `replayx token create NAME` makes one.' };
}
