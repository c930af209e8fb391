// Prints a digest of the state of many files, without reading them. It is a process of its own, since the walk takes a while.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { Places, Stamp } from './stamp.ts';

const MOST_FILES = 1_000_000;

const { whole, tops, checkout, passedOver } = JSON.parse(fs.readFileSync(0, 'utf8')) as Places;
const isPassedOver = new RegExp(passedOver);
const hash = createHash('sha256');
const walked: string[] = [];
const linked: string[] = [];
const depths = new Map<string, number>();
let [newest, count] = [0, 0];

const isWithin = (folder: string, file: string) => file === folder || file.startsWith(`${folder}/`);

/** What cannot be read here, no command can read either. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    hash.update(`${(error as NodeJS.ErrnoException).code}\0`);
    return undefined;
  }
}

/** No program can set a change time, so an edit shows even where it restores the size and the time of writing. */
function visit(file: string, depth: number): void {
  if (++count > MOST_FILES) throw new Error(`There are more than ${MOST_FILES} files to look at.`);
  const isWhole = depth === Infinity;
  const stats = attempt(() => (isWhole ? fs.lstatSync : fs.statSync)(file, { throwIfNoEntry: false }));
  if (!stats) return void hash.update(`${file}\0`);
  const isFolder = stats.isDirectory();
  if (!isFolder && !stats.isFile() && !stats.isSymbolicLink()) return;
  newest = Math.max(newest, stats.ctimeMs);
  // A folder's time also changes with what is passed over in it.
  const state = isFolder && depth > 0 ? '' : `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  hash.update(`${file}\0${stats.mode} ${state}\0`);
  if (stats.isSymbolicLink()) linked.push(file);
  if (!isFolder || depth === 0) return;
  for (const name of attempt(() => fs.readdirSync(file)) ?? [])
    if (!isPassedOver.test(`${file}/${name}`)) visit(`${file}/${name}`, depth - 1);
}

function visitWhole(given: string, isLink: boolean): void {
  const real = attempt(() => fs.realpathSync.native(given));
  if (!real) return;
  hash.update(`${real}\0`);
  // A link into the checkout leads to the copy, which the tree decides.
  if (walked.some((folder) => isWithin(folder, real)) || (isLink && isWithin(checkout, real))) return;
  walked.push(real);
  visit(real, Infinity);
}

/** One folder often has several names, as /bin and /usr/bin do. */
function visitTop(given: string, depth: number): void {
  const real = attempt(() => fs.realpathSync.native(given));
  hash.update(`${given}\0${real}\0`);
  if (!real || (depths.get(real) ?? -1) >= depth) return;
  depths.set(real, depth);
  visit(given, depth);
}

for (const folder of whole) visitWhole(folder, false);
for (const link of linked) visitWhole(link, true);
for (const [file, depth] of tops) visitTop(file, depth);
process.stdout.write(JSON.stringify({ digest: hash.digest('hex'), newest } satisfies Stamp));
