import { OperatorError } from '../contracts/errors.ts';
import { shortened } from '../text/display.ts';
import { runProgram } from './program.ts';
import type { Ended } from './program.ts';

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

/** git would fetch them on demand, but that writes to the operator's repository. */
export class MissingObjects extends OperatorError {
  constructor() {
    super(
      'The repository lacks files of its commits, as a partial clone does.',
      'Run `git fetch --refetch --no-filter` in it.',
    );
  }
}

const MISSING_OBJECT =
  /(unable to|cannot|could not) read (object|tree|blob|sha1 file|[\da-f]{40})|bad tree object|invalid object/i;
const MOST_ERROR_CHARACTERS = 1000;

// A git hook that starts ReplayX exports variables that would aim every call at its own repository.
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !name.startsWith('GIT_') || /^GIT_(CONFIG|EXEC|AUTHOR|COMMITTER)/.test(name),
  ),
);

/** Runs git where a non-zero exit is an answer, not an error. */
export async function tryGit(args: string[], { cwd, env, input }: GitOptions): Promise<Ended> {
  const result = await runProgram('git', ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false', ...args], {
    cwd,
    env: { ...INHERITED, GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C', ...env },
    input,
  });
  if (result.isMissing) throw new OperatorError('git could not be started.', 'Install git and put it on PATH.');
  return result;
}

export async function gitBytes(args: string[], options: GitOptions): Promise<Buffer> {
  const { ok, stdout, stderr } = await tryGit(args, options);
  if (ok) return stdout;
  if (MISSING_OBJECT.test(stderr)) throw new MissingObjects();
  throw new Error(`git ${args[0]} failed in ${options.cwd}: ${shortened(stderr, MOST_ERROR_CHARACTERS)}`);
}

/** Git's output without its last line break. */
export const git = async (args: string[], options: GitOptions): Promise<string> =>
  (await gitBytes(args, options)).toString().replace(/\n$/, '');

/** The entries that a `-z` command printed. */
export const entriesOf = (output: string): string[] => output.split('\0').filter(Boolean);
