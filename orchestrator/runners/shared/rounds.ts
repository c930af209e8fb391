// In a runner that repeats its tests itself. ReplayX's script says whether another round may follow.
import { spawnSync } from 'node:child_process';

export const ROUNDS_VARIABLE = 'REPLAYX_ROUNDS';

/** Null unless rounds are wanted. What it answers closes a round, by its exit code, if another is to follow. */
export function claimRounds(): ((status: number) => boolean) | null {
  const script = process.env[ROUNDS_VARIABLE];
  delete process.env[ROUNDS_VARIABLE];
  if (!script) return null;
  return (status) => spawnSync('/bin/sh', [script, 'next', String(status)], { stdio: 'inherit' }).status === 0;
}
