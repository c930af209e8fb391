import type { Caller, Level } from '../../contracts/api.ts';
import { SIGN_IN_STEP } from '../../contracts/page-words.ts';
import { Refusal } from '../refusal.ts';

const RANK: Record<Level, number> = { share: 0, local: 1, operator: 2 };

/** Throws unless the caller may use a route of this level. */
export function demand(caller: Caller, level: Level, runId?: string): void {
  if (caller.kind === 'share' && (level !== 'share' || (runId ?? caller.runId) !== caller.runId)) {
    throw new Refusal('forbidden', 'A shared link only reads its own run.', SIGN_IN_STEP);
  }
  if (RANK[caller.kind] < RANK[level]) throw needsOperator('This');
}

export const needsOperator = (action: string): Refusal =>
  new Refusal('forbidden', `${action} needs a named operator.`, SIGN_IN_STEP);

export const unknownCaller = (cause: string): Refusal => new Refusal('unauthenticated', cause, SIGN_IN_STEP);

export const endedSession = (): Refusal => unknownCaller('The session has ended.');

export const expiredLink = (): Refusal =>
  new Refusal('unauthenticated', 'The shared link has expired.', 'Ask for a new one, or sign in.');

export const brokenLink = (): Refusal =>
  new Refusal(
    'unauthenticated',
    'The shared link is not valid: it was cut short, or it was voided.',
    'Check that you have all of it. Otherwise ask for a new one, or sign in.',
  );

export const unknownToken = (): Refusal =>
  new Refusal('unauthenticated', 'The token is wrong, or was revoked.', 'Make one with `replayx token create NAME`.');

export const spentLink = (): Refusal =>
  new Refusal(
    'unauthenticated',
    'This sign-in link was used already, or is over an hour old.',
    'Enter a token. `replayx token create NAME` makes one.',
  );
