import type { Frame } from '../contracts/evidence.ts';
import type { Text } from '../text/text.ts';
import type { Dependency } from '../workspace/dependencies.ts';
import type { Installer } from '../workspace/installs/installer.ts';
import type { ProbeRecord } from '../workspace/records.ts';
import type { Store } from '../workspace/store.ts';
import type { Tool } from '../workspace/toolchain/tool.ts';
import type { Flow } from './flows.ts';

/** What ReplayX knows of a language. It does without whatever an adapter leaves out. */
export interface Language {
  name: string;
  dialects?: string[];
  files: RegExp;
  /** Matches the start of a script whose name has no extension. */
  shebang?: RegExp;
  /** What runs a script, given the program that its first line names and the project's own commands. */
  runsScript?: (named: string | undefined, commands: string) => string;
  /** Globs of the files that say which packages a project has, and how it is built. */
  manifests?: string[];
  /** The files through which a package offers its names, by their paths from the project. */
  entry?: RegExp;
  /** Names that look like a test's, and that the language's layout keeps for the product. */
  productFiles?: RegExp;
  /** Whether the compiler builds this file into the product, where code does not name the files that it uses. */
  isBuiltIn?: (file: string, tree: Sources) => Promise<boolean>;
  /** Ways to rewrite a passing check so that it must fail. */
  sabotages?: Sabotage[];
  /** The commands that build or type-check a folder. */
  build?: (folder: Folder) => Promise<string[]>;
  /** A command that fails when a changed file no longer parses. `name` is its path, quoted for a shell. */
  checkSyntax?: (name: string, change: Change) => string | null;
  /** Its compilers, package managers and version managers. */
  tools?: Tool[];
  /** Variables that every command gets, so that the language's tools behave in a copy. */
  environment?: () => Record<string, string>;
  /** Where a folder of dependencies links to the program that made it. */
  interpreter?: string;
  /** The program that runs one of its scripts. */
  program?: string;
  /** Ignored files that its tools make. */
  generated?: GeneratedFile[];
  errors?: Errors;
  inlineChecks?: InlineChecks;
  imports?: Imports;
  packages?: Packages;
  probe?: Probe;
  /** The lines that give constants their values, where its coverage tool counts none of them. */
  constantsIn?: (text: string) => { line: number; name: string }[];
  /** The functions that turn a value into text, where it cannot be seen who calls them. Each matches a header. */
  formatters?: RegExp;
  /** The paths from input to a shell, eval, SQL or the network within one file. */
  findFlows?: (code: Text) => Promise<Flow[]>;
  /** Rewrites these files so that a watched command records which of their statements run. */
  countStatements?: (texts: Text[]) => StatementCounter;
}

export interface StatementCounter {
  /** A file that cannot be counted is left out. */
  rewrites: Map<string, string>;
  /** Outer ones first. Null when they are not known, since the file was never loaded. */
  statementsIn: (file: string, records: ProbeRecord[]) => Statement[] | null;
}

/** A statement by its first and last line. */
export interface Statement {
  from: number;
  to: number;
  hasRun: boolean;
}

export interface GeneratedFile {
  names: RegExp;
  /** Whether `output` may be made from `file`. */
  sources?: (file: string, output: string) => boolean;
  /** The command that makes it in a folder which has `file`. Where that is a script, its language's program comes first. */
  recipe?: { file: string; command: string };
}

/** Gives the text back unchanged where it does not apply. */
export type Sabotage = (text: string, file: string) => string;

export type FileSet = Pick<ReadonlySet<string>, 'has'>;

/** A tree's files, as far as their names tell checks from product. */
export interface Sources {
  product: string[];
  /** The files that hold this text. */
  textsWith: (text: string) => Promise<Map<string, string>>;
}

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

/** How its programs and tools print a failure. Each adapter is asked about every output, so it answers only for its own. */
export interface Errors {
  read?: (text: string) => PrintedError | null;
  readFrame?: (place: Place) => FrameReading | null;
  /** A line that starts a new trace, where frames are printed outermost first. */
  traceStart?: RegExp;
  /** Prints frames, given outermost first, where that is not V8's way. */
  printTrace?: (frames: Frame[]) => string[];
  /** The folders of its libraries, as part of a path. */
  libraries?: RegExp;
  /** How the project's own package looks among those libraries. */
  installed?: Installed;
  /** For a language whose traces may name built files. */
  builds?: Builds;
  /** Captures the name that an error says is missing, which the failing line must spell. The group `member` is one of an object. */
  missingName?: RegExp;
  /** The starts of lines in which one of its tools refuses to start or to compile. */
  refusals?: RegExp[];
  /** Whether a check's expectation failed, in a language that gives that no class of its own. */
  isAssertion?: (error: PrintedError, frames: Frame[]) => boolean;
  /** Whether the code never ran, because it or something that it imports could not be loaded. */
  isLoadError?: (error: PrintedError, frames: Frame[]) => boolean;
}

export interface TreeFiles {
  files: string[];
  texts: (files: string[]) => Promise<Map<string, string>>;
}

export interface Installed {
  /** Matches a path in an installed package, with the groups `name` and `rest`. */
  path: RegExp;
  /** The folders of the tree that are this package. */
  foldersOf: (name: string, tree: TreeFiles) => Promise<string[]>;
}

export interface Builds {
  /** The names that built files can have. */
  files: RegExp;
  /** Text that only a built file holds. */
  mark: RegExp;
  /** The file beside which a package is built. */
  manifest: string;
  /** Null for a file with no source map. */
  read: (file: string, read: (file: string) => string | undefined) => BuiltFile | null;
}

export interface BuiltFile {
  text: string;
  /** The source's `text` is what it was at the build, where the map keeps that. */
  sourceAt: (line: number, column: number) => { path: string; line: number; text: string | null } | null;
}

/** An error as a program or a test runner printed it. */
export interface PrintedError {
  name: string | null;
  message: string;
  /** The part of the output that holds its frames. */
  trace: string;
}

/** A path with a line number in some output. */
export interface Place {
  /** Ends with the path. It may start with other words, since a path can hold spaces and brackets. */
  text: string;
  extension: string;
  /** What follows the path: `:12`, `:12:5` or `", line 12`. */
  form: 'line' | 'column' | 'quoted';
  /** The rest of its line, the line before and the line after. */
  after: string;
  previous: string;
  next: string;
}

export interface FrameReading {
  /** A `reversed` stack has its innermost frame last. A `mention` is outside any stack, such as where a test is declared. */
  style: 'stack' | 'reversed' | 'mention';
  function?: string;
  /** The end of the file's path, where a frame gives its package and no path. */
  packagePath?: string;
  /** The code of its line, where the trace prints that. */
  quote?: string;
  /** The frames above this one only handle the error. */
  endsHandler?: boolean;
}

/** Doctests, and tests that stand inside a file of the product. */
export interface InlineChecks {
  /** A text without this has none, which spares reading it. */
  hint: RegExp;
  findParts: (text: string, file: string) => Part[];
  /** The language's unit tests usually stand there. */
  areUsual?: boolean;
}

/** A part of a file that can hold checks. Its `key` is the same in every version of the file. */
export interface Part {
  key: string;
  start: number;
  end: number;
  /** False for a place where a doctest could stand and does not. */
  checks: boolean;
  /** It documents a definition, and has no meaning without it. */
  isDoc: boolean;
  /** It starts the tests above it, so new ones go before it. */
  isMain?: boolean;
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

/** Commands use the checkout's packages unless a lockfile says otherwise, so a change to a manifest alone does not show in them. */
export interface Packages {
  installer?: Installer;
  /** Those that a patch no longer lists and that its code still loads. Each has a command that fails for it. */
  findRemoved?: (patch: Patch) => Promise<{ reason: string; command: string }[]>;
  /** Says which packages a patch asks for that the checkout has in another version, or not at all. */
  findUninstalled?: (patch: Patch) => Promise<{ wanted: string[]; install: string }>;
  /** Says why code that was generated into the checkout's packages no longer fits the patch. `commands` is what runs. */
  findStale?: (patch: Patch, commands: string) => string | null;
  /** Says which scripts an install would newly run. `dependencies` are those that the patch's commands get. */
  findInstallScripts?: (patch: Patch) => Promise<InstallScripts>;
  /** Whether `output` tells of a missing package that these added lines of a manifest may ask for. */
  isMissing?: (output: string, added: string) => boolean;
}

export interface InstallScripts {
  doubts: string[];
  /** New packages that are not installed, and of which no lockfile tells. */
  unseen: string[];
}

export interface Change {
  file: string;
  before: Text;
  after: Text;
}

export interface Patch {
  store: Store;
  tree: string;
  /** The checkout's packages. */
  dependencies: Dependency[];
  /** The lockfiles whose packages were installed for the patch. */
  installed: string[];
  changes: (Change & { removed: string })[];
  /** A file's path from where commands run. */
  local: (file: string) => string;
  /** Examples need not work for the product to. */
  isExample: (file: string) => boolean;
  isTest: (file: string) => boolean;
}

/** The code that runs inside the language's processes, and how to read what it records. */
export interface Probe {
  /** The variable that loads it, what parts its entries, and the programs that read it. */
  loader: { variable: string; separator: string; programs: string[] };
  /** That variable's value for a command. */
  load: (options: ProbeOptions) => string;
  /** It records the lines that each test runs. */
  recordsLines?: boolean;
  /** Whether it records that this file was loaded. */
  follows: (source: Text) => boolean;
  /** The built-ins that checks assert with, as it names them. */
  assertions: RegExp;
  /** Where watching slows the code down: what shows that a check measures time. */
  timing?: RegExp;
  /** Whether the process with these records is a program of the project, and not a check. */
  isProgram: (records: ProbeRecord[], checks: FileSet, command: string) => boolean;
  /** How a green run hid a failure of the red run on the base, where only this probe can tell. */
  findHiddenFailure?: (onBase: ProbeRecord[], onPatch: ProbeRecord[], checkText: string) => string | undefined;
}

export interface ProbeOptions {
  /** Where the command finds the built probes. */
  folder: string;
  commandText: string;
  watch?: boolean;
  /** The command serves scenarios. */
  talks?: boolean;
  /** The code that runs may have been built from the project's sources. */
  isBuilt?: boolean;
  /** No sandbox confines the command, so its runtime should keep its writes to these folders. */
  writable?: string[];
}
