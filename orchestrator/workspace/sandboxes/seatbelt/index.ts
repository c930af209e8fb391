import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import { unconfined } from '../none/index.ts';
import type { Job, Sandbox, SandboxAdapter } from '../sandbox.ts';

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

function profileOf({ copy, dir, dependencies, readable, hidden }: Job): string {
  const writable = [copy.dir, dir];
  const installed = dependencies.map(({ root, name }) => fs.realpathSync(path.join(root, name)));
  const subpaths = (folders: string[]) => folders.map((folder) => `(subpath ${JSON.stringify(folder)})`).join(' ');
  // The last rule that matches wins.
  return [
    '(version 1) (allow default)',
    '(deny network*) (allow network-bind network-inbound (local ip "localhost:*")) (allow network-outbound (remote ip "localhost:*"))',
    `(allow network* ${subpaths(writable)})`,
    `(deny file-write*) (allow file-write* ${subpaths(['/dev', ...writable])})`,
    `(deny file-read-data ${subpaths([os.homedir()])}) (allow file-read-data ${subpaths([...readable, ...installed, PROBE_FOLDER, ...writable])})`,
    `(deny file-read-data ${subpaths([`${hidden}/keys`, `${hidden}/artifacts`])})`,
  ].join('\n');
}
