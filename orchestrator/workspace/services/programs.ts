// The machine's own database programs.
import fs from 'node:fs';
import path from 'node:path';
import { runProgram } from '../program.ts';
import { CannotCopy } from './kinds/kind.ts';

/** Servers are often installed off the PATH. */
const SERVER_FOLDERS = ['/usr/sbin', '/usr/local/sbin', '/usr/libexec'];

/** Every installed program of this name: those on the PATH, then those in `more` folders. */
export function installed(name: string, more: string[] = []): string[] {
  const folders = [...(process.env.PATH ?? '').split(':'), ...SERVER_FOLDERS, ...more];
  return folders
    .map((folder) => path.join(folder, name))
    .filter((file) => path.isAbsolute(file) && fs.statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Runs a client program with none of the operator's variables, which could lead it to another server. */
export async function runClient(
  [program = '', ...args]: string[],
  { env, input, next }: { env?: Record<string, string | undefined>; input?: string | Buffer; next?: string } = {},
): Promise<Buffer> {
  const { ok, stdout, stderr } = await runProgram(program, args, { env: { PATH: process.env.PATH, ...env }, input });
  if (ok) return stdout;
  throw new CannotCopy(`${path.basename(program)} failed (${stderr.split('\n').slice(0, 2).join(' ')})`, next);
}
