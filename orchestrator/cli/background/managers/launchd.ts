import fs from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, parse } from 'plist';
import { quote } from 'shell-quote';
import * as z from 'zod';
import { runProgram } from '../../../workspace/program.ts';
import { inHome } from '../../../workspace/toolchain/tool.ts';
import { control, RESTART_SECONDS, STOP_SECONDS } from './manager.ts';
import type { Manager } from './manager.ts';

const LABEL = 'replayx.server';

const Agent = z.object({
  ProgramArguments: z.array(z.string()),
  EnvironmentVariables: z.record(z.string(), z.string()),
});

const file = (): string => inHome('Library/LaunchAgents', `${LABEL}.plist`);
const logFile = (): string => inHome('Library/Logs/replayx.log');
const domain = (): string => `gui/${os.userInfo().uid}`;
const target = (): string => `${domain()}/${LABEL}`;
const describe = () => runProgram('launchctl', ['print', target()]);

export const launchd: Manager = {
  name: 'launchd',
  platform: 'darwin',
  file,
  write: ({ command, variables }) =>
    `${build({
      Label: LABEL,
      ProgramArguments: command,
      EnvironmentVariables: variables,
      RunAtLoad: true,
      KeepAlive: { SuccessfulExit: false },
      ThrottleInterval: RESTART_SECONDS,
      ExitTimeOut: STOP_SECONDS,
      // Any other type is throttled, and tests that are quick in a terminal would miss their deadlines.
      ProcessType: 'Interactive',
      StandardOutPath: logFile(),
      StandardErrorPath: logFile(),
    })}\n`,
  read(text) {
    const { ProgramArguments: command, EnvironmentVariables: variables } = Agent.parse(parse(text));
    return { command, variables };
  },
  comment: (text) => `<!-- ${text} -->`,
  commands: () => ({ log: quote(['tail', logFile()]), restart: `launchctl kickstart -k ${target()}` }),
  lifetime: async () => 'while you are logged in at this Mac',
  async standing() {
    await control(['launchctl', 'print', domain()], {
      cause: 'There is no service manager to ask: launchd has no desktop session for this account',
      next: 'Log in at the Mac itself, and run this without sudo.',
    });
    const { stdout } = await describe();
    const valueOf = (key: string) => new RegExp(`^\\t${key} = (.+)`, 'm').exec(stdout.toString())?.[1];
    const [loaded, exit] = [valueOf('path'), valueOf('last exit code')];
    if (!loaded) return { state: 'stopped', file: null };
    // A job that was just loaded has no process yet.
    const isRunning = valueOf('pid') !== undefined || exit === '(never exited)';
    return { state: isRunning ? 'running' : exit === '0' ? 'stopped' : 'failing', file: loaded };
  },
  async start() {
    await unload();
    await control(['launchctl', 'enable', target()]);
    await control(['launchctl', 'bootstrap', domain(), file()]);
  },
  async remove() {
    await unload();
    fs.rmSync(file());
  },
};

/** `bootout` returns before the job is gone, and until then launchd refuses to load it again. */
async function unload(): Promise<void> {
  if (!(await describe()).ok) return;
  await control(['launchctl', 'bootout', target()]);
  const deadline = Date.now() + (STOP_SECONDS + RESTART_SECONDS) * 1000;
  while (Date.now() < deadline && (await describe()).ok) await sleep(250);
}
