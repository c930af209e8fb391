// Each run's copies lie in a folder of their own, which a later run removes if this one is killed.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sha256 } from '../contracts/digest.ts';
import { hasCode } from '../contracts/errors.ts';
import { isAlive } from '../contracts/is-alive.ts';
import { once } from '../util/memoize.ts';

const PREFIX = 'replayx-work-';
const NAME = new RegExp(`^${PREFIX}(?<pid>\\d+)-(?:(?<kernel>\\w{4})(?<processes>\\w{4})\\.)?`);
/** A named pipe that the owner holds open. Unlike a process id, it means the same in every container on one kernel. */
const PIPE = 'in-use';
const DAY = 24 * 60 * 60 * 1000;

const held = new Map<string, number>();

/** Short names for the running kernel, and for the set of processes whose ids this one sees. */
const place = once(() => {
  const [boot, namespace] = ['/proc/sys/kernel/random/boot_id', '/proc/self/ns/pid'];
  const kernel = fs.existsSync(boot) ? fs.readFileSync(boot, 'utf8') : os.platform();
  const processes = fs.existsSync(namespace) ? fs.readlinkSync(namespace) : '';
  return { kernel: sha256(kernel).slice(-4), processes: sha256(processes).slice(-4) };
});

/** A socket's path has 103 bytes on macOS, and the usual temporary folder there takes more than half of them. */
export const tempFolder = (platform = os.platform(), given = os.tmpdir()): string =>
  fs.realpathSync(platform === 'darwin' && /^(\/private)?\/var\/folders\//.test(given) ? '/tmp' : given);

/** Whether a path from the temporary folder is in some run's scratch folder. */
export const isScratch = (name: string): boolean => name.startsWith(PREFIX);

/** A private folder for one run's copies. Folders that killed runs left behind are removed first. */
export function makeScratch(): string {
  removeLeftoverScratch();
  const { kernel, processes } = place();
  const folder = fs.mkdtempSync(path.join(tempFolder(), `${PREFIX}${process.pid}-${kernel}${processes}.`));
  // Node has no call for it. Where the disk takes no pipes, other containers go by the folder's age.
  const draft = path.join(folder, `${PIPE}.new`);
  if (
    spawnSync('mkfifo', [draft], { env: { ...process.env, PATH: `/usr/bin:/bin:${process.env.PATH}` } }).status === 0
  ) {
    held.set(folder, fs.openSync(draft, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK));
    fs.renameSync(draft, path.join(folder, PIPE));
  }
  return folder;
}

export function removeLeftoverScratch(): void {
  for (const folder of leftoverScratch()) removeInBackground(folder);
}

/** This user's scratch folders whose process is gone. */
export function leftoverScratch(): string[] {
  const temp = tempFolder();
  return fs
    .readdirSync(temp)
    .filter((name) => NAME.test(name))
    .map((name) => path.join(temp, name))
    .filter(isLeftOver);
}

function isLeftOver(folder: string): boolean {
  const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) return false;
  const here = place();
  const { pid, kernel = here.kernel, processes = here.processes } = NAME.exec(path.basename(folder))?.groups ?? {};
  // Each command makes a folder in it, so a run on another machine keeps it young.
  const isOld = Date.now() - stats.mtimeMs > DAY;
  if (kernel !== here.kernel) return isOld;
  return isAbandoned(path.join(folder, PIPE)) ?? (processes === here.processes ? !isAlive(Number(pid)) : isOld);
}

/** Null when there is no pipe to ask. */
function isAbandoned(pipe: string): boolean | null {
  try {
    fs.closeSync(fs.openSync(pipe, fs.constants.O_WRONLY | fs.constants.O_NONBLOCK));
    return false;
  } catch (error) {
    return hasCode(error, 'ENXIO') || null;
  }
}

function release(folder: string): void {
  const descriptor = held.get(folder);
  held.delete(folder);
  if (descriptor !== undefined) fs.closeSync(descriptor);
}

// A second Ctrl-C must not stop it. Commands leave read-only folders behind, such as Go's module cache.
const REMOVE = `trap '' INT TERM HUP; PATH=$PATH:/usr/bin:/bin
rm -rf -- "$0" 2>/dev/null || { chmod -R u+rwX "$0" && rm -rf -- "$0"; }`;

/** Removing large copies takes longer than the run did, so nobody waits for it. What it leaves, the next run removes. */
export function removeInBackground(folder: string): void {
  spawn('/bin/sh', ['-c', REMOVE, folder], { detached: true, stdio: 'ignore' }).unref();
  release(folder);
}

export function removeScratch(folder: string): void {
  try {
    execFileSync('/bin/sh', ['-c', REMOVE, folder], { stdio: 'pipe' });
  } finally {
    release(folder);
  }
}
