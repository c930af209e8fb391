import fs from 'node:fs';
import os from 'node:os';
import { unconfined } from '../none/index.ts';
import type { Sandbox, SandboxAdapter } from '../sandbox.ts';
import { profileOf } from './profile.ts';

const PROGRAM = '/usr/bin/sandbox-exec';

/** macOS has no private loopback and no mounts: this confines writes, hides the home folder and closes the network. */
const sandbox: Sandbox = {
  ...unconfined,
  kind: 'seatbelt',
  confines: true,
  launch: (job, argv) => unconfined.launch(job, [PROGRAM, '-p', profileOf(job), ...argv]),
};

export const seatbelt: SandboxAdapter = {
  detect: () => Promise.resolve(os.platform() === 'darwin' && fs.existsSync(PROGRAM) ? sandbox : null),
};
