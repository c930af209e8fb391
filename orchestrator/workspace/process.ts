import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { hasCode, OperatorError } from '../contracts/errors.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { watchGroup } from './reaper.ts';

const MOST_OUTPUT_BYTES = 64 * 2 ** 20;
const POLL_MILLISECONDS = 50;

interface ProcessOptions {
  cwd: string;
  env: Record<string, string>;
  /** Standard output and error go here. A file, unlike a pipe, loses nothing at exit and cannot be held open by an orphan. */
  outputFile: string;
  seconds: number;
  /** An earlier deadline, once it is known. */
  sooner?: () => number | undefined;
  /** When given, the deadline starts again whenever this file grows. */
  progressFile?: string;
  signal: AbortSignal;
  /** Ends the program as a kill from outside would, where `signal` ends the whole run. */
  stopped?: AbortSignal;
}

interface Exit extends Pick<Receipt, 'exitCode' | 'killed'> {
  output: Buffer;
}

/** Runs a program in its own process group, and leaves none of that group alive. */
export async function runProcess([program = '', ...args]: string[], options: ProcessOptions): Promise<Exit> {
  const { cwd, outputFile, seconds, progressFile, signal } = options;
  // Under the dashboard's types, Next.js makes NODE_ENV a required variable.
  const env = options.env as NodeJS.ProcessEnv;
  signal.throwIfAborted();
  const output = fs.openSync(outputFile, 'a+');
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', output, output] });
  const stop = () => killGroup(child.pid);
  const unwatch = watchGroup(child.pid);

  let killed: Exit['killed'] = null;
  let [progress, since] = [0, performance.now()];
  const watch = setInterval(() => {
    const size = progressFile ? (fs.statSync(progressFile, { throwIfNoEntry: false })?.size ?? 0) : 0;
    if (size > progress) [progress, since] = [size, performance.now()];
    if (performance.now() - since > (options.sooner?.() ?? seconds) * 1000) killed ??= 'deadline';
    if (fs.fstatSync(output).size > MOST_OUTPUT_BYTES) killed ??= 'output-cap';
    if (killed) stop();
  }, POLL_MILLISECONDS);
  signal.addEventListener('abort', stop);
  if (options.stopped?.aborted) stop();
  options.stopped?.addEventListener('abort', stop);

  try {
    await once(child, 'exit');
    stop();
    signal.throwIfAborted();
    refuseFullDisk(path.dirname(outputFile));
    const bytes = Buffer.allocUnsafe(Math.min(fs.fstatSync(output).size, MOST_OUTPUT_BYTES));
    const length = fs.readSync(output, bytes, 0, bytes.length, 0);
    // A crash is a failure like any other, and gets the status that a shell or the sandbox gives it.
    const crash = child.signalCode !== 'SIGKILL' && child.signalCode;
    const exitCode = crash ? 128 + os.constants.signals[crash] : child.exitCode;
    return { exitCode, killed: exitCode === null ? (killed ?? 'signal') : null, output: bytes.subarray(0, length) };
  } finally {
    unwatch();
    clearInterval(watch);
    signal.removeEventListener('abort', stop);
    options.stopped?.removeEventListener('abort', stop);
    fs.closeSync(output);
  }
}

/** A command that could not write has failed for a reason that is not the project's. */
function refuseFullDisk(folder: string): void {
  const { blocks, bfree, bavail } = fs.statfsSync(folder);
  if (blocks === 0 || (process.getuid?.() === 0 ? bfree : bavail) > 0) return;
  throw new OperatorError(
    'The disk of the temporary folder filled up while a command ran.',
    'Free some space or set TMPDIR to a larger disk, and start the run again.',
  );
}

export function killGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, 'SIGKILL');
  } catch (error) {
    // macOS answers EPERM for a group that holds only zombies.
    if (!hasCode(error, 'ESRCH') && !hasCode(error, 'EPERM')) throw error;
  }
}
