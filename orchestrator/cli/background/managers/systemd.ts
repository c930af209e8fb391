import fs from 'node:fs';
import os from 'node:os';
import { runProgram } from '../../../workspace/program.ts';
import { inConfig } from '../../../workspace/toolchain/tool.ts';
import { control, NO_MANAGER_STEP, RESTART_SECONDS, STOP_SECONDS } from './manager.ts';
import type { Job, Manager } from './manager.ts';

const UNIT = 'replayx.service';
/** systemd refuses these in a program's path however they are quoted, or reads them unlike in its arguments. */
const NO_PROGRAM = /["'\\$]/;

const file = (): string => inConfig(`systemd/user/${UNIT}`);
const systemctl = (...args: string[]) => control(['systemctl', '--user', ...args]);

export const systemd: Manager = {
  name: 'systemd',
  platform: 'linux',
  file,
  write,
  read: (text) => ({
    command: wordsOf(text, 'ExecStart').map((word) => word.replaceAll('$$', '$')),
    variables: Object.fromEntries(
      wordsOf(text, 'Environment').map((word) => word.split(/=(.*)/s, 2) as [string, string]),
    ),
  }),
  comment: (text) => `# ${text}`,
  commands: () => ({ log: `journalctl --user-unit ${UNIT}`, restart: `systemctl --user restart ${UNIT}` }),
  async lifetime() {
    const { stdout } = await runProgram('loginctl', ['show-user', String(os.userInfo().uid), '--property=Linger']);
    return stdout.includes('Linger=yes')
      ? 'from boot, also while you are logged out'
      : 'while you are logged in. To have it run from boot, run `loginctl enable-linger`';
  },
  async standing() {
    const shown = await control(['systemctl', '--user', 'show', UNIT, '--property=ActiveState,SubState,FragmentPath'], {
      cause: 'There is no service manager to ask: systemd does not run for this account',
      next: NO_MANAGER_STEP,
    });
    const isFailing = /^(ActiveState=failed|SubState=auto-restart)/m.test(shown);
    return {
      state: isFailing ? 'failing' : /^ActiveState=(active|activating)$/m.test(shown) ? 'running' : 'stopped',
      file: /^FragmentPath=(.+)/m.exec(shown)?.[1] ?? null,
    };
  },
  async start() {
    await systemctl('daemon-reload');
    await systemctl('enable', UNIT);
    await systemctl('restart', UNIT);
  },
  async remove() {
    await systemctl('disable', '--now', UNIT);
    fs.rmSync(file());
    await systemctl('daemon-reload');
  },
};

function write({ command, variables }: Job): string {
  const words = NO_PROGRAM.test(command[0] ?? '') ? ['/usr/bin/env', ...command] : command;
  return `[Unit]
Description=ReplayX server

[Service]
ExecStart=${words.map((word) => quoted(word.split('$').join('$$'))).join(' ')}
${Object.entries(variables)
  .map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`)
  .join('\n')}
SyslogIdentifier=replayx
Restart=on-failure
RestartSec=${RESTART_SECONDS}
# Only the server is told to stop. It halts its runs, so that the next start resumes them.
KillMode=mixed
TimeoutStopSec=${STOP_SECONDS}
# A project's test that runs out of memory must not take the server with it.
OOMPolicy=continue
# Add no option that restricts namespaces, mounts or system calls: each command's own sandbox needs them.

[Install]
WantedBy=default.target
`;
}

/** systemd reads JSON's escapes between double quotes, and `%` as a specifier. */
const quoted = (word: string): string => JSON.stringify(word).replaceAll('%', '%%');

const wordsOf = (text: string, key: string): string[] =>
  text
    .split('\n')
    .flatMap((line) => (line.startsWith(`${key}=`) && line.match(/"(?:[^"\\]|\\.)*"/gs)) || [])
    .map((word) => String(JSON.parse(word)).replaceAll('%%', '%'));
