import { execFile } from 'node:child_process';

export interface Ended {
  ok: boolean;
  /** The program could not be started. */
  isMissing: boolean;
  stdout: Buffer;
  stderr: string;
}

interface ProgramOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

/** Runs one of the machine's own programs, such as git, to its end. The project's commands never come this way. */
export function runProgram(program: string, args: string[], { cwd, env, input }: ProgramOptions = {}): Promise<Ended> {
  // Under the dashboard's types, Next.js makes NODE_ENV a required variable.
  const options = { cwd, env: env as NodeJS.ProcessEnv, encoding: 'buffer', maxBuffer: 2 ** 30 } as const;
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ ok: !error, isMissing: error?.code === 'ENOENT', stdout, stderr: stderr.toString().trim() }),
    );
    // A program that ends before it has read its input says why by its exit status.
    child.stdin?.on('error', () => undefined).end(input);
  });
}
