import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { variablesOf } from '../../bundle/held-secrets.ts';
import { artifactsFolder } from '../../bundle/home.ts';
import { messageOf } from '../../contracts/errors.ts';
import type { Assignment } from '../../contracts/assignment.ts';
import type { Log } from '../log.ts';
import { HALTED_STATUS } from './orders.ts';
import type { Attempt, Order } from './orders.ts';

// Taken before Next adds its own variables.
const ENV = { ...process.env };

export interface ProcessOptions {
  home: string;
  /** The script, with any arguments, that passes its next arguments to `executeQueued`. */
  workerCommand: [string, ...string[]];
  log: Log;
}

/** Executes a run, or one assignment of it, in a process of its own. */
export function startProcess(options: ProcessOptions, runId: string, order: Order, assignment?: Assignment): Attempt {
  const { home, workerCommand, log } = options;
  const [script, ...args] = [...workerCommand, path.join(artifactsFolder(home), runId), order];
  // In a group of its own, it misses the terminal's Ctrl-C and follows its parent alone.
  const child = fork(script, assignment ? [...args, JSON.stringify(assignment)] : args, {
    env: { ...ENV, ...Object.fromEntries(variablesOf(runId)), REPLAYX_HOME: home },
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  if (child.stderr) createInterface(child.stderr).on('line', (line) => log(line, { runId }));
  return {
    ended: once(child, 'exit').then(
      () => ({
        ok: child.exitCode === 0,
        text: child.signalCode ?? `status ${child.exitCode}`,
        crashes: child.exitCode === 0 || child.exitCode === HALTED_STATUS ? 0 : 1,
      }),
      (error: unknown) => ({ text: messageOf(error), crashes: 1 }),
    ),
    // A process that cannot be told is ending, and the next one for this run starts out cancelled.
    cancel: () => child.send('cancel' satisfies Order, () => undefined),
    halt: () => child.kill('SIGTERM'),
  };
}
