import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf, OperatorError } from '../contracts/errors.ts';
import { RUN_ID } from '../contracts/run-id.ts';

/** The folder that holds `artifacts/`, `skills/learned/` and `keys/`. */
export const replayxHome = (): string =>
  path.resolve(process.env.REPLAYX_HOME || envPaths('replayx', { suffix: '' }).data);

export const artifactsFolder = (home: string): string => path.resolve(home, 'artifacts');

/** Raised when what a cache says of a run changes, so that none is trusted from before. */
const CACHE_REVISION = 4;

export const cacheFile = (home: string, name: string): string =>
  path.join(home, 'index', `${manifest.version}-${CACHE_REVISION}-${name}`);

export const recordsFolder = (home: string): string => makePrivateFolder(path.join(home, 'records'));

/** The folders of this home's runs, newest first. */
export function runFolders(home: string): string[] {
  const parent = artifactsFolder(home);
  if (!fs.existsSync(parent)) return [];
  return fs
    .readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && RUN_ID.test(entry.name))
    .map((entry) => path.join(parent, entry.name))
    .sort()
    .reverse();
}

/** Makes a writable folder of the home. It and any missing parents are open to this user alone. */
export function makePrivateFolder(dir: string): string {
  try {
    fs.mkdirSync(dir, { recursive: true, mode: 0o700 });
    fs.accessSync(dir, fs.constants.W_OK);
    // One that was made by hand or restored from a backup is open to others.
    const { mode, uid } = fs.statSync(dir);
    if (mode & 0o077 && uid === process.geteuid?.()) fs.chmodSync(dir, mode & 0o7700);
    return dir;
  } catch (error) {
    throw new OperatorError(
      `REPLAYX_HOME: ${dir} cannot be written (${messageOf(error)}).`,
      'Set REPLAYX_HOME to a folder of your own.',
      { cause: error },
    );
  }
}
