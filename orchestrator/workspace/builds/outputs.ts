// Which of the files that git ignores are builds or generated code. The others may hold secrets, and stay out.
import fs from 'node:fs';
import path from 'node:path';
import { languageOf, LANGUAGES } from '../../languages/index.ts';
import type { GeneratedFile } from '../../languages/language.ts';
import { holds } from '../../util/paths.ts';
import { isInstalled } from '../dependencies.ts';
import { entriesOf, git } from '../git.ts';
import { entryPointsOf } from './packages.ts';
import type { Package } from './packages.ts';

const BUILD_FOLDER = /^(dist([-_.]\w+)?|build|out|lib|es|esm|cjs)$/;
const GENERATED_NAME = /generated|(^|[._-])(gen|pb2?)([._-]|$)|\.(so|node|wasm)$/i;
const GENERATED_MARK = /do not (edit|modify)|@generated|auto-?generated|generated (by|from|file|code)/i;
const NEVER = /^(\.(?!generated)|__pycache__$|target$|coverage$|te?mp$)|\.(pyc|o|log|map)$/;
const HEAD_BYTES = 1000;

/** An ignored file or folder that some program of the project makes. */
export interface Output {
  /** Its path from the root. */
  name: string;
  /** A `built` one holds the code of its package. A `generated` one is code of its own. An `unknown` one may be either, or neither. */
  kind: 'built' | 'generated' | 'unknown';
  /** The package whose importers get it. */
  entryOf?: Package;
  /** The submodule that it lies in, which is all that it is made from. */
  submodule?: string;
  /** For one that the checkout lacks, the script by which the suite makes it. */
  script?: string;
  /** What its language knows of it. */
  known?: GeneratedFile;
}

/** What git ignores in this folder of the checkout, besides packages and caches. */
export async function listIgnored(root: string, folder: string): Promise<string[]> {
  const flags = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const names = entriesOf(await git(flags, { cwd: path.join(root, folder) })).map((entry) =>
    path.join(folder, entry.replace(/\/$/, '')),
  );
  const all = new Set(names);
  return names.filter(
    (name) => !all.has(path.dirname(name)) && !NEVER.test(path.basename(name)) && !isInstalled(root, name),
  );
}

/** Tells what an ignored file or folder is. Null for one that is no code. */
export function classifier(root: string, packages: Package[]): (name: string) => Output | null {
  const entryPoints = packages.flatMap((owner) => entryPointsOf(owner).map((file) => ({ owner, file })));
  return (name) => {
    const base = path.basename(name);
    const entryOf = entryPoints.find(({ file }) => holds(name, file))?.owner;
    const known = LANGUAGES.flatMap(({ generated = [] }) => generated).find(({ names }) => names.test(name));
    if (entryOf || BUILD_FOLDER.test(base)) return { name, kind: 'built', entryOf };
    if (known || GENERATED_NAME.test(base) || GENERATED_MARK.test(headOf(root, name)))
      return { name, kind: 'generated', known };
    return languageOf(name) || name.endsWith('.json') ? { name, kind: 'unknown' } : null;
  };
}

/** The start of a file of code, or of the first in a folder. Generators say there what they are. */
export function headOf(root: string, name: string): string {
  const place = path.join(root, name);
  const isFolder = fs.lstatSync(place, { throwIfNoEntry: false })?.isDirectory() && isReadable(place);
  const files = isFolder ? fs.readdirSync(place).map((inner) => path.join(place, inner)) : [place];
  const file = files.find((each) => languageOf(each) && isReadable(each) && fs.lstatSync(each).isFile());
  return file ? fs.readFileSync(file).toString('utf8', 0, HEAD_BYTES) : '';
}

/** A container's data folder often belongs to another user. */
function isReadable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** The regular files and links at `name`, by their paths from `root`. No link is followed. */
export function filesAt(root: string, name: string): string[] {
  const stats = fs.lstatSync(path.join(root, name), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() || stats?.isSymbolicLink() ? [name] : [];
  return fs.readdirSync(path.join(root, name)).flatMap((inner) => filesAt(root, path.join(name, inner)));
}

/** A file's name up to its first dot, by which code imports it. */
export const stemOf = (name: string): string => /^\.?[^.]*/.exec(path.basename(name))?.[0] ?? '';

export const looksLikeTest = (file: string): boolean =>
  /(^|\/)(tests?|__tests__|spec)\/|[._-](test|spec)\.|(^|\/)(test|repro)([._-][^/]*)?$/.test(file);

/** Code that nothing is built from. A wrong yes would leave a stale build, so this asks more than `looksLikeTest`. */
export const isOnlyTest = (file: string): boolean =>
  languageOf(file) !== undefined &&
  (/[._](test|spec)\.\w+$|(^|\/)__tests__\//.test(file) ||
    (/(^|\/)tests?\//.test(file) && !/(^|\/)(src|lib)\//.test(file)));
