import fs from 'node:fs';
import os from 'node:os';
import type { SandboxKind } from '../../contracts/receipt.ts';
import { ISOLATION } from './bubblewrap/index.ts';
import { once } from '../../util/memoize.ts';
import { runProgram } from '../program.ts';
import type { Ended } from '../program.ts';
import { SEATBELT } from './seatbelt/index.ts';

export interface Sandbox {
  kind: SandboxKind;
  /** Each command gets a throwaway layer over its copy and dependencies. */
  overlay: boolean;
  /** Why there is no sandbox. */
  problem: string | null;
}

export const SANDBOX_INSTALL_STEP =
  "Install bubblewrap (`sudo apt-get install bubblewrap`, or your distribution's package) and allow unprivileged user namespaces.";

/** Tries the sandbox, since an installed bubblewrap may still be denied namespaces or overlays. */
export const detectSandbox = once(async (): Promise<Sandbox> => {
  if (os.platform() === 'darwin' && fs.existsSync(SEATBELT)) return { kind: 'seatbelt', overlay: false, problem: null };
  if ((await tryBubblewrap('--overlay-src', '/usr/share', '--tmp-overlay', '/tmp')).ok) {
    return { kind: 'bubblewrap', overlay: true, problem: null };
  }
  const plain = await tryBubblewrap();
  if (plain.ok) return { kind: 'bubblewrap', overlay: false, problem: null };
  return {
    kind: 'none',
    overlay: false,
    problem: plain.isMissing ? 'bubblewrap is not installed' : plain.stderr,
  };
});

/** Runs nothing, in a sandbox with these mounts. */
export const tryBubblewrap = (...mounts: string[]): Promise<Ended> =>
  runProgram('bwrap', ['--ro-bind', '/', '/', ...ISOLATION, ...mounts, '/bin/sh', '-c', ':']);
