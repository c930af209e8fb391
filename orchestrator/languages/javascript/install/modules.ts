// What lies in node_modules folders. A patch may have filled one, so no link in it is followed.
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { parseManifest } from '../../../workspace/package-scripts.ts';

export const SCRIPTS = ['preinstall', 'install', 'postinstall'];
/** Generated clients live beside the packages. Other folders with a dot are caches, or a manager's own. */
const GENERATED = ['.prisma'];
const COPYING = { recursive: true, verbatimSymlinks: true, mode: fs.constants.COPYFILE_FICLONE };

export interface Module {
  /** From the root. */
  folder: string;
  name: string;
  version: string;
  hasScripts: boolean;
}

const Text = z.string().catch('');
const is = (kind: 'isFile' | 'isDirectory', file: string) =>
  fs.lstatSync(file, { throwIfNoEntry: false })?.[kind]() ?? false;

const foldersIn = (dir: string): string[] =>
  fs.readdirSync(dir, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** The folders of a node_modules, with each scope's in its place. */
const namesIn = (dir: string): string[] =>
  foldersIn(dir).flatMap((name) =>
    name.startsWith('@') ? foldersIn(path.join(dir, name)).map((inner) => `${name}/${inner}`) : name,
  );

/** The packages in the node_modules at `modules`, at any depth. */
export function modulesIn(root: string, modules: string): Module[] {
  const within = (folder: string) =>
    is('isDirectory', path.join(root, folder, 'node_modules'))
      ? modulesIn(root, path.join(folder, 'node_modules'))
      : [];
  return namesIn(path.join(root, modules)).flatMap((name) => {
    const folder = path.join(modules, name);
    if (name === '.pnpm')
      return foldersIn(path.join(root, folder)).flatMap((inner) => within(path.join(folder, inner)));
    const file = path.join(root, folder, 'package.json');
    const manifest = is('isFile', file) && parseManifest(fs.readFileSync(file, 'utf8'));
    if (!manifest) return [];
    const hasScripts =
      SCRIPTS.some((script) => manifest.scripts[script]) || is('isFile', path.join(root, folder, 'binding.gyp'));
    return [
      { folder, name: Text.parse(manifest.name), version: Text.parse(manifest.version), hasScripts },
      ...within(folder),
    ];
  });
}

/** Puts the checkout's built package in the place of the same one that was just unpacked. Its script may need a network. */
export function takeBuilt(from: string, to: string): void {
  for (const entry of fs.readdirSync(from).filter((name) => name !== 'node_modules')) {
    fs.rmSync(path.join(to, entry), { recursive: true, force: true });
    fs.cpSync(path.join(from, entry), path.join(to, entry), COPYING);
  }
}

/** Copies what the checkout has and no lockfile names, so that both sides have it. */
export function takeUnlisted(from: string, to: string, listed: Set<string>): void {
  const isFree = (name: string) =>
    !fs.lstatSync(path.join(to, name), { throwIfNoEntry: false }) &&
    !fs.lstatSync(path.dirname(path.join(to, name)), { throwIfNoEntry: false })?.isSymbolicLink();
  const names = namesIn(from).filter(
    (name) => !listed.has(name) && (!name.startsWith('.') || GENERATED.includes(name)),
  );
  const programs = is('isDirectory', path.join(from, '.bin')) ? fs.readdirSync(path.join(from, '.bin')) : [];
  const theirs = programs
    .map((program) => path.join('.bin', program))
    .filter((link) => fs.lstatSync(path.join(from, link)).isSymbolicLink())
    .filter((link) => names.some((name) => fs.readlinkSync(path.join(from, link)).startsWith(`../${name}/`)));
  for (const name of [...names, ...theirs].filter(isFree))
    fs.cpSync(path.join(from, name), path.join(to, name), COPYING);
}
