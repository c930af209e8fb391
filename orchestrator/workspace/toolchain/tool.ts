// How a compiler, a package manager or a version manager says what it needs from the operator's machine.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export interface Tool {
  /** The operator's variables that commands get. None may hold a secret. */
  variables?: string[];
  /** The files by which it chooses a version for a folder. Each comes with what leaves out its secrets. */
  pins?: Record<string, (text: string) => string>;
  /** Settings that may hold secrets, by path from an installation's top folder. Each comes with what leaves those out. */
  settings?: Record<string, (text: string) => string>;
  /** A tracked file that shows that a project uses it. Without this, every project may. */
  usedBy?: RegExp;
  needs?: (checkout: Checkout) => Needs;
  /** The folders outside the checkout from which its programs load packages. */
  libraries?: (found: Checkout & { installations: string[]; dependencies: string[] }) => string[];
}

export interface Checkout {
  root: string;
  /** Where commands run. */
  dir: string;
  /** Paths from the root. */
  tracked: string[];
}

/** Paths are the operator's, and those that do not exist are passed over. */
export interface Needs {
  /** `seen` says where a command finds one of the `homes`, `caches` or `files`. */
  env?: (seen: (file: string) => string) => Record<string, string>;
  /** Folders that mix programs with credentials. A command gets them empty, but for what else is named here. */
  homes?: string[];
  readable?: string[];
  /** Top folders of installed versions, which are readable but for their credentials. */
  installations?: string[];
  caches?: Cache[];
  /** Those of its caches in which a package may change and keep its name. */
  libraries?: string[];
  /** What to hide within all those. */
  credentials?: string[];
  /** The text that a command finds in place of each of these files. */
  files?: Record<string, string | null>;
}

/** A command may write in it, and the operator's stays as it was. */
export interface Cache {
  folder: string;
  /** Where commands find it, if not at the same path. */
  at?: string;
  /** The files that the tool never changes, which need not be copied. With `all`, it can do without writing. */
  fixed?: RegExp | 'all';
  /** What was built from the checkout's own code, and so says nothing about a copy's. Paths from `folder`. */
  stale?: () => string[];
  /** The files that are named by the content of all their sources, and so hold for any tree. */
  compiled?: RegExp;
  /** Texts that a command finds at its top, by name. */
  added?: () => Record<string, string>;
  /** Matches a command that removes the folder, which a mount would not let it do. */
  removedBy?: RegExp;
}

export const inHome = (...parts: string[]): string => path.join(os.homedir(), ...parts);

/** The folder that `variable` names, or else the tool's default. */
export function folderOf(variable: string, otherwise: string): string {
  const given = process.env[variable];
  return given && path.isAbsolute(given) ? path.resolve(given) : otherwise;
}

export const inData = (name: string): string => path.join(folderOf('XDG_DATA_HOME', inHome('.local/share')), name);
export const inCache = (name: string): string => path.join(folderOf('XDG_CACHE_HOME', inHome('.cache')), name);
export const inConfig = (name: string): string => path.join(folderOf('XDG_CONFIG_HOME', inHome('.config')), name);

export const inside = (folder: string, ...names: string[]): string[] => names.map((name) => path.join(folder, name));

/** The variables whose folder exists. */
export const existing = (folders: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(folders).filter(([, folder]) => fs.existsSync(folder)));

export function isReadable(file: string): boolean {
  try {
    // Most paths are absent, and an exception is slow.
    return fs.existsSync(file) && (fs.accessSync(file, fs.constants.R_OK), true);
  } catch {
    return false;
  }
}

export const isFolder = (file: string): boolean => isReadable(file) && fs.statSync(file).isDirectory();

/** The paths in a folder. None where the operator could not list it either. */
export const childrenOf = (folder: string): string[] =>
  isFolder(folder) ? inside(folder, ...fs.readdirSync(folder)) : [];

/** Null where the operator could not read it either. */
export function textOf(file: string, filter = (text: string) => text): string | null {
  return isReadable(file) && fs.statSync(file).isFile() ? filter(fs.readFileSync(file, 'utf8')) : null;
}

/** A folder and all above it, the nearest first. */
export const upwards = (folder: string): string[] =>
  folder === path.dirname(folder) ? [folder] : [folder, ...upwards(path.dirname(folder))];

export const whole = (text: string): string => text;
