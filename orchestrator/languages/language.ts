import type { Text } from '../text/text.ts';
import type { ProbeRecord } from '../workspace/records.ts';
import type { Store } from '../workspace/store.ts';

/** What ReplayX knows of a language. It does without whatever an adapter leaves out. */
export interface Language {
  name: string;
  files: RegExp;
  /** Matches the start of a script whose name has no extension. */
  shebang?: RegExp;
  /** Globs of the files that say which packages a project has, and how it is built. */
  manifests?: string[];
  /** Ways to rewrite a passing check so that it must fail. */
  sabotages?: Sabotage[];
  /** The commands that build or type-check a folder. */
  build?: (folder: Folder) => Promise<string[]>;
  /** A command that fails when a changed file no longer parses. `name` is its path, quoted for a shell. */
  checkSyntax?: (name: string, change: Change) => string | null;
  imports?: Imports;
  packages?: Packages;
  probe?: Probe;
}

/** Gives the text back unchanged where it does not apply. */
export type Sabotage = (text: string, file: string) => string;

export type FileSet = Pick<ReadonlySet<string>, 'has'>;

/** A folder of the project at one commit. */
export interface Folder {
  has: (file: string) => boolean;
  /** Empty for a file that is not there. */
  read: (file: string) => Promise<string>;
  /** Whether the checkout has this file, in the folder or at its root. */
  isInstalled: (file: string) => boolean;
  /** A command, followed by the scripts that it calls by name. */
  expand: (command: string) => Promise<string>;
  suite: string;
  /** The commands that are run anyway, the suite among them. */
  commands: string[];
}

export interface Imports {
  /** What an import may leave off the end of a path. */
  endings: string[];
  /** An import may start at the project's root or at `src`, with nothing to mark that. */
  isRooted?: boolean;
  /** The paths that a text imports other than in quotes. */
  list?: (text: string) => string[];
  /** The file that a command means by a module's name. */
  fileOf: (module: string) => string;
  /** The files that `file` cannot do without and that `tree` lacks. `untracked` are those that only the checkout has. */
  findMissing: (file: string, text: string, tree: ReadonlyMap<string, unknown>, untracked: FileSet) => string[];
}

/** Commands use the packages that the checkout has installed, so a change to a manifest does not show in them. */
export interface Packages {
  /** Those that a patch no longer lists and that its code still loads. Each has a command that fails for it. */
  findRemoved?: (patch: Patch) => Promise<{ reason: string; command: string }[]>;
  /** Says which packages a patch asks for that the checkout has in another version, or not at all. */
  findUninstalled?: (patch: Patch) => Promise<{ wanted: string[]; install: string }>;
  /** Whether `output` tells of a missing package that these added lines of a manifest may ask for. */
  isMissing?: (output: string, added: string) => boolean;
}

export interface Change {
  file: string;
  before: Text;
  after: Text;
}

export interface Patch {
  store: Store;
  tree: string;
  /** The operator's checkout. */
  root: string;
  changes: (Change & { removed: string })[];
  /** A file's path from where commands run. */
  local: (file: string) => string;
  /** Examples need not work for the product to. */
  isExample: (file: string) => boolean;
}

/** The code that runs inside the language's processes, and how to read what it records. */
export interface Probe {
  /** Whether it records that this file was loaded. */
  follows: (source: Text) => boolean;
  /** The built-ins that checks assert with, as it names them. */
  assertions: RegExp;
  /** Whether the process with these records is a program of the project, and not a check. */
  isProgram: (records: ProbeRecord[], checks: FileSet, command: string) => boolean;
  /** How a green run hid a failure of the red run on the base, where only this probe can tell. */
  findHiddenFailure?: (onBase: ProbeRecord[], onPatch: ProbeRecord[], checkText: string) => string | undefined;
}
