import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isAlive } from '../contracts/is-alive.ts';

const PREFIX = 'replayx-work-';

/** A private folder for one run's copies. Folders that killed runs left behind are removed first. */
export function makeScratch(): string {
  removeLeftoverScratch();
  return fs.mkdtempSync(path.join(fs.realpathSync(os.tmpdir()), `${PREFIX}${process.pid}-`));
}

export function removeLeftoverScratch(): void {
  for (const folder of leftoverScratch()) removeInBackground(folder);
}

/** This user's scratch folders whose process is gone. */
export function leftoverScratch(): string[] {
  const temp = fs.realpathSync(os.tmpdir());
  return fs
    .readdirSync(temp)
    .filter((name) => name.startsWith(PREFIX) && !isAlive(Number.parseInt(name.slice(PREFIX.length))))
    .map((name) => path.join(temp, name))
    .filter((folder) => fs.lstatSync(folder, { throwIfNoEntry: false })?.uid === process.getuid?.());
}

// A second Ctrl-C must not stop it. Commands leave read-only folders behind, such as Go's module cache.
const REMOVE = `trap '' INT TERM HUP; PATH=$PATH:/usr/bin:/bin
rm -rf -- "$0" 2>/dev/null || { chmod -R u+rwX "$0" && rm -rf -- "$0"; }`;

/** Removing large copies takes longer than the run did, so nobody waits for it. What it leaves, the next run removes. */
export function removeInBackground(folder: string): void {
  spawn('/bin/sh', ['-c', REMOVE, folder], { detached: true, stdio: 'ignore' }).unref();
}

export function removeScratch(folder: string): void {
  execFileSync('/bin/sh', ['-c', REMOVE, folder], { stdio: 'pipe' });
}
