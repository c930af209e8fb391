import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { hasCode, messageOf } from '../contracts/errors.ts';
import { killGroup } from '../workspace/process.ts';
import { AgentFault } from './agent.ts';

export const DOCTOR = 'Run `replayx doctor`, then start the run again.';

interface Watcher {
  notInstalled: AgentFault;
  crashed: (detail: string) => AgentFault;
  onLine: (line: string) => void;
  onEnd: (fault: AgentFault) => void;
}

/** Hears an agent's program, which leads its own process group: each line that it prints, and why it ended. */
export function watchProgram(
  child: ChildProcessWithoutNullStreams,
  { notInstalled, crashed, onLine, onEnd }: Watcher,
): void {
  let complaint = '';
  child.on('error', (error) => onEnd(hasCode(error, 'ENOENT') ? notInstalled : crashed(messageOf(error))));
  // npm's launcher is a parent of the real program, and neither may outlive the other.
  child.on('exit', () => killGroup(child.pid));
  child.on('close', (code, signal) => onEnd(crashed(`${signal ?? `exit ${code}`}. ${complaint}`)));
  // A write fails only when the process is gone, which `close` reports with the reason.
  child.stdin.on('error', () => undefined);
  createInterface(child.stderr).on('line', (line) => (complaint = `${complaint} ${line}`.slice(-400)));
  createInterface(child.stdout).on('line', onLine);
}

/** Why a line was not taken in: it could not be read, or what heard it failed. */
export function lineFault(error: unknown, notUnderstood: (detail: string) => AgentFault): AgentFault {
  if (error instanceof z.ZodError) return notUnderstood(z.prettifyError(error));
  if (error instanceof SyntaxError) return notUnderstood(messageOf(error));
  return new AgentFault('run', `A worker's progress could not be recorded (${messageOf(error)}).`, DOCTOR);
}
