import { OperatorError } from '../../../contracts/errors.ts';
import { runProgram } from '../../../workspace/program.ts';

/** How long a server may take to finish its requests and halt its runs, before it is killed. */
export const STOP_SECONDS = 60;
export const RESTART_SECONDS = 10;

/** What is kept running. All of it is written to a file that others may read, so it holds no secret. */
export interface Job {
  command: string[];
  variables: Record<string, string>;
}

export interface Standing {
  /** `failing` has ended badly, and waits to be started again. */
  state: 'running' | 'failing' | 'stopped';
  /** The file that the manager knows the service by. */
  file: string | null;
}

/** The system's keeper of a user's services. */
export interface Manager {
  name: string;
  platform: NodeJS.Platform;
  file: () => string;
  write: (job: Job) => string;
  /** The reverse of `write`, for its own text only. */
  read: (text: string) => Job;
  /** A line that the file's format ignores. */
  comment: (text: string) => string;
  /** What the operator types to read the server's log, and to start it again. */
  commands: () => { log: string; restart: string };
  /** When it runs, and what to do for more. */
  lifetime: () => Promise<string>;
  /** Throws an `OperatorError` when the manager cannot be reached. */
  standing: () => Promise<Standing>;
  /** Starts the file's job now, in place of an earlier one, and at each later login. */
  start: () => Promise<void>;
  /** Stops it for good, and removes the file. */
  remove: () => Promise<void>;
}

export const NO_MANAGER_STEP =
  'Run this in a login of your own account, and not under sudo or su. Without a service manager, as in a container, have its own supervisor run `replayx serve`.';

/** Gives what the manager's program prints, or throws what it complains of. */
export async function control(
  [program, ...args]: [string, ...string[]],
  { cause, next } = { cause: `\`${program} ${args.join(' ')}\` failed`, next: 'Put that right, and try again.' },
): Promise<string> {
  const { ok, isMissing, stdout, stderr } = await runProgram(program, args);
  if (ok) return stdout.toString();
  throw new OperatorError(`${cause} (${isMissing ? `${program} is not installed` : stderr}).`, next);
}
