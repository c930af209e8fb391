// Finds the files that the programs on PATH need, wherever their links and launchers lead.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isWithin } from '../../util/paths.ts';
import type { Links } from './links.ts';
import { childrenOf, inHome, inside, isFolder } from './tool.ts';

export const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/opt', '/nix', '/snap'];

/** Tools keep their credentials beside `bin` (~/.cargo, ~/.docker), so only the parts of an installation are shown. */
const PART =
  /^(s?bin|lib(32|64|exec)?|include|share|src|pkg|dist|build|node_modules|package\.json|pyvenv\.cfg|conf|boot|jmods|jre|release|ssl|conda-meta|compiler_compat|[\w-]+-linux-gnu|versions?|installs|plugins|\w+env\.d|VERSION|go\.env|.+\.jar)$/;
const CODE = /\.([cm]?js|wasm|node|py[cz]?|rb|p[lm]|(ba)?sh|phar|so[.\d]*|dylib)$/;
const PROGRAM_FOLDER = /^(s?bin|condabin|shims|libexec)$/;
const LAUNCHED = /(?:^#! *|\bexec'? +(?:\S+ +)?["']?)(\/[^\s"']+)/g;
const LAUNCHER_BYTES = 2048;

interface Installations {
  /** Real paths of folders and files. */
  readable: string[];
  /** Their top folders. */
  tops: string[];
}

/** `starts` are folders of programs. Nothing in `root` is looked at, since the copy stands in its place. */
export function findInstallations(starts: string[], root: string, links: Links): Installations {
  const [readable, tops, visited] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const home = links.follow(os.homedir()) ?? os.homedir();
  const isOwn = (file: string) => !isWithin(file, home) && !isWithin(file, root) && !isWithin(root, file);
  const isSystem = (file: string) => SYSTEM.some((folder) => file.startsWith(`${folder}/`)) && !isWithin(home, file);
  const isNew = (file: string | null): file is string => {
    if (!file || visited.has(file) || isWithin(root, file)) return false;
    return Boolean(visited.add(file));
  };
  const show = (file: string): void => {
    const real = links.follow(file);
    if (real && isOwn(real)) readable.add(real);
  };

  const showAround = (folder: string): void => {
    const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
    if (packages) show(packages);
    const top = path.dirname(folder);
    if (!PROGRAM_FOLDER.test(path.basename(folder)) || top === home) return;
    tops.add(top);
    if (isSystem(folder)) return;
    // ~/.local/share holds every program's data, the keyring among them.
    const parts = childrenOf(top).filter((part) => PART.test(path.basename(part)));
    for (const part of parts) if (links.follow(part) !== links.follow(inHome('.local/share'))) show(part);
  };

  const visitFolder = (given: string): void => {
    const folder = links.follow(given);
    if (!isNew(folder) || !isFolder(folder)) return;
    show(folder);
    showAround(folder);
    if (!isSystem(folder)) tops.add(folder);
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (entry.isSymbolicLink()) visitProgram(file);
      else if (entry.isFile() && !isSystem(folder)) launchedBy(file)?.forEach(visitProgram);
    }
  };

  const visitProgram = (given: string): void => {
    const file = links.follow(given);
    if (!isNew(file) || !isProgram(file)) return;
    const folder = path.dirname(file);
    if (isSystem(file)) return showAround(folder);
    if (PROGRAM_FOLDER.test(path.basename(folder))) return visitFolder(folder);
    show(file);
    showAround(folder);
    const launched = launchedBy(file);
    launched?.forEach(visitProgram);
    if (!isOwn(folder)) return;
    // Its folder may be anything, such as ~/Downloads. A script is likely to load the code beside it.
    const isNeeded = (name: string) => PART.test(name) || (launched !== null && CODE.test(name));
    inside(folder, ...(isFolder(folder) ? fs.readdirSync(folder).filter(isNeeded) : [])).forEach(show);
    if (launched) childrenOf(folder).filter(isProgram).forEach(show);
  };

  starts.forEach(visitFolder);
  return { readable: [...readable], tops: [...tops] };
}

function isProgram(file: string): boolean {
  try {
    return (fs.accessSync(file, fs.constants.R_OK | fs.constants.X_OK), fs.statSync(file).isFile());
  } catch {
    return false;
  }
}

/** The interpreter of a script, and the programs that it hands over to. Null for what is no script. */
function launchedBy(file: string): string[] | null {
  if (!isProgram(file)) return null;
  const [descriptor, start] = [fs.openSync(file, 'r'), Buffer.alloc(LAUNCHER_BYTES)];
  const text = start.toString('utf8', 0, fs.readSync(descriptor, start));
  fs.closeSync(descriptor);
  return text.startsWith('#!') ? [...text.matchAll(LAUNCHED)].map(([, program = '']) => program) : null;
}
