import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { CLI_FILE } from '../contracts/installation.ts';

/** What to type for `replayx` in any folder of this machine, so that it is this installation and finds this home. */
export function invocationFor(home: string, env = process.env): string {
  const isUsualHome = !env.REPLAYX_HOME && !env.XDG_DATA_HOME;
  const program = isOnPath(env.PATH ?? '') ? 'replayx' : quote(['node', CLI_FILE]);
  return isUsualHome ? program : `REPLAYX_HOME=${quote([home])} ${program}`;
}

/** A package manager puts `node_modules/.bin` on the PATH of its scripts, and the user's shell does not have that. */
function isOnPath(folders: string): boolean {
  const found = folders
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && !folder.includes('node_modules'))
    .map((folder) => path.join(folder, 'replayx'))
    .find((file) => fs.existsSync(file));
  return found !== undefined && fs.realpathSync(found) === CLI_FILE;
}
