import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { killGroup } from '../process.ts';
import { runProgram } from '../program.ts';
import type { Sandbox } from '../sandboxes/sandbox.ts';
import { CannotCopy } from './kinds/kind.ts';

/** How to run a server whose working folder holds its data, in `data`, and its Unix socket. */
export interface ServerProgram {
  argv: string[];
  socket: string;
  /** What it logs once it answers. */
  ready: RegExp;
  /** The signal on which it saves its data and ends. */
  stopSignal: 'INT' | 'TERM';
}

export interface PrivateServer {
  socket: string;
  log: () => string;
  /** Ends it with its data saved. */
  stop: () => Promise<void>;
  kill: () => Promise<void>;
}

export type LaunchServer = NonNullable<Sandbox['launchServer']>;

const [LOG_CHARACTERS, START_MILLISECONDS] = [200_000, 300_000];
const ENV = { PATH: '/usr/bin:/bin', LC_ALL: 'C' };
// No signal reaches into the sandbox, so the end of the input stands for one.
const STOP_AT_END_OF_INPUT = 'exec 3<&0; (read -r _ <&3; kill -s "$0" $$) >/dev/null 2>&1 & exec "$@" </dev/null';

/** A server's own folder, in the `dir` that holds all that belongs to it. */
export const folderIn = (dir: string): string => path.join(dir, 'server');

const installationOf = (program: string): string => path.dirname(path.dirname(fs.realpathSync(program)));
const lastWords = (log: string): string => log.trim().split('\n').slice(-3).join(' ');

/** Runs one of a server's own programs, such as the one that creates its data, where the server will run. */
export async function runBesideServer(launch: LaunchServer, dir: string, argv: string[], next?: string): Promise<void> {
  const [program = ''] = argv;
  const [command = '', ...args] = launch({ folder: folderIn(dir), installation: installationOf(program) }, argv);
  const { ok, stderr } = await runProgram(command, args, { env: { ...ENV, PATH: process.env.PATH } });
  if (!ok) throw new CannotCopy(`${path.basename(program)} failed (${lastWords(stderr)})`, next);
}

/** Starts a server in a sandbox of its own, which has no network and ends with this process. */
export async function startServer(launch: LaunchServer, dir: string, server: ServerProgram): Promise<PrivateServer> {
  const [folder, [program = '']] = [folderIn(dir), server.argv];
  const [command = '', ...args] = launch({ folder, installation: installationOf(program) }, [
    '/bin/sh',
    '-c',
    STOP_AT_END_OF_INPUT,
    server.stopSignal,
    ...server.argv,
  ]);
  // Under the dashboard's types, Next.js makes NODE_ENV a required variable.
  const env = { ...ENV, PATH: process.env.PATH } as Record<string, string | undefined> as NodeJS.ProcessEnv;
  const child = spawn(command, args, { env, detached: true });
  let log = '';
  const ended = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const kill = () => (child.exitCode === null && child.signalCode === null && killGroup(child.pid), ended);
  const timer = setTimeout(() => void kill(), START_MILLISECONDS);
  const isReady = await new Promise<boolean>((resolve) => {
    const hear = (words: Buffer | Error) => {
      log = (log + words.toString()).slice(-LOG_CHARACTERS);
      if (server.ready.test(log)) resolve(true);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', hear);
    for (const source of [child, child.stdin]) source.on('error', hear);
    void ended.then(() => resolve(false));
  });
  clearTimeout(timer);

  // A command can make its server write files. It must not swap the socket for a link to another on this machine.
  const [own, socket] = [path.join(folder, server.socket), path.join(dir, server.socket)];
  if (isReady && fs.existsSync(own)) fs.linkSync(own, socket);
  if (!fs.lstatSync(socket, { throwIfNoEntry: false })?.isSocket()) {
    await kill();
    throw new CannotCopy(`${path.basename(program)} did not start (${lastWords(log)})`);
  }
  return { socket, log: () => log, stop: () => (child.stdin.end(), ended), kill };
}
