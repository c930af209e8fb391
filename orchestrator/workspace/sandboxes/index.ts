import { once } from '../../util/memoize.ts';
import { bubblewrap } from './bubblewrap/index.ts';
import { none } from './none/index.ts';
import type { Sandbox, SandboxAdapter } from './sandbox.ts';
import { seatbelt } from './seatbelt/index.ts';

/** The first that works is used. */
export const SANDBOXES: SandboxAdapter[] = [seatbelt, bubblewrap, none];

export const SANDBOX_INSTALL_STEP = SANDBOXES.flatMap(({ installStep }) => installStep ?? []).join(' ');

export interface DetectedSandbox extends Sandbox {
  /** Why no better sandbox works here. */
  problem?: string;
}

export const detectSandbox = once(async (): Promise<DetectedSandbox> => {
  let problem: string | undefined;
  for (const { detect } of SANDBOXES) {
    const found = await detect();
    if (found && 'kind' in found) return { ...found, problem };
    problem ??= found?.unavailable;
  }
  throw new Error('The list of sandboxes must end with one that always works.');
});
