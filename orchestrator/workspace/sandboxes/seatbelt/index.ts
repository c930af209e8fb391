import os from 'node:os';

export const SEATBELT = '/usr/bin/sandbox-exec';

/** macOS has no private loopback and no mounts: this confines writes, hides the home folder and closes the network. */
export function seatbeltCommand(
  access: { writable: string[]; readable: string[]; hidden: string },
  argv: string[],
): string[] {
  const subpaths = (folders: string[]) => folders.map((folder) => `(subpath ${JSON.stringify(folder)})`).join(' ');
  // The last rule that matches wins.
  const profile = [
    '(version 1) (allow default)',
    '(deny network*) (allow network-bind network-inbound (local ip "localhost:*")) (allow network-outbound (remote ip "localhost:*"))',
    `(allow network* ${subpaths(access.writable)})`,
    `(deny file-write*) (allow file-write* ${subpaths(['/dev', ...access.writable])})`,
    `(deny file-read-data ${subpaths([os.homedir()])}) (allow file-read-data ${subpaths([...access.readable, ...access.writable])})`,
    `(deny file-read-data ${subpaths([`${access.hidden}/keys`, `${access.hidden}/artifacts`])})`,
  ];
  return [SEATBELT, '-p', profile.join('\n'), ...argv];
}
