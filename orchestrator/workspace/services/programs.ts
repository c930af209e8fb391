// The machine's own database programs.
import fs from 'node:fs';
import path from 'node:path';
import { runProgram } from '../program.ts';
import { CannotCopy } from './kinds/kind.ts';

/** Servers are often installed off the PATH. */
const SERVER_FOLDERS = ['/usr/sbin', '/usr/local/sbin', '/usr/libexec'];

/** Every installed program of this name: those on the PATH, in `more` folders, and beside a running `server`. */
export function installed(name: string, server: string, more: string[] = []): string[] {
  const folders = [...(process.env.PATH ?? '').split(':'), ...SERVER_FOLDERS, ...more, ...foldersOfRunning(server)];
  return [...new Set(folders)]
    .map((folder) => path.join(folder, name))
    .filter((file) => path.isAbsolute(file) && fs.statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** A server may have been started from an environment that is not active now. Another user's programs are not trusted. */
function foldersOfRunning(server: string): string[] {
  const isTrusted = (file: string) => [0, process.getuid?.()].includes(fs.statSync(file).uid);
  const processes = fs.existsSync('/proc') ? fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
  const folders = processes.flatMap((id) => {
    try {
      if (fs.readFileSync(`/proc/${id}/comm`, 'utf8').trim() !== server) return [];
      const file = fs.realpathSync(`/proc/${id}/exe`);
      return isTrusted(file) && isTrusted(path.dirname(file)) ? [path.dirname(file)] : [];
    } catch {
      // It has ended, is not ours to look at, or runs in a container.
      return [];
    }
  });
  return [...new Set(folders)];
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
