// `replayx/plugin`: all that a plugin knows of ReplayX. It is public, so it imports nothing and only ever grows.

/** The default export of a module that `plugins` in replayx.yaml names. */
export interface Plugin {
  name: string;
  version?: string;
  /** Their names are lower-case words joined by dashes. */
  runners?: Runner[];
  gates?: Gate[];
  sources?: Source[];
}

/** Gives a plugin its types. */
export const definePlugin = (plugin: Plugin): Plugin => plugin;

type Later<T> = T | Promise<T>;

/** Reads the tests of a test runner by name. */
export interface Runner {
  name: string;
  /** The command that runs the test files which follow it. */
  program: string;
  /** Finds the project's own way to write that in its suite's command, such as after `bundle exec`. */
  call?: RegExp;
  /** A flag in the suite's command, with its value, that a run of single files needs too. */
  flags?: RegExp;
  /** The paths of files that can hold its tests. */
  testFiles: RegExp;
  /** Text that declares a test. */
  declares: RegExp;
  /** Globs of the files that it picks up by itself. A patch is also judged under the base's versions of them. */
  settings?: string[];
  /** Called before each command, whatever that starts. */
  prepare?(command: BeforeCommand): Later<Preparation>;
  /** Called after each command. It gives a report for each start of the runner, and none if it did not start. */
  read(command: AfterCommand): Later<TestReport[]>;
}

export interface BeforeCommand {
  /** An empty folder that the command can write in, as the command sees it. */
  folder: string;
  /** Those that the command has anyway. */
  variables: Record<string, string>;
}

export interface Preparation {
  /** Texts to put into the folder, by name. */
  files?: Record<string, string>;
  variables?: Record<string, string>;
}

export interface AfterCommand {
  /** Standard output and error together. */
  output: string;
  /** The texts that the command wrote into the folder, by name. */
  files: Record<string, string>;
}

export interface TestReport {
  /** False when the runner did not get to its end. */
  complete: boolean;
  tests: TestResult[];
}

export interface TestResult {
  /** The titles of its groups and then its own, the same in every run. None for an error outside any test. */
  titles: string[];
  /** Absolute, or from the repository's root. */
  file?: string;
  status: 'passed' | 'failed' | 'skipped';
  /** Of a failed test: the message and the stack. */
  error?: string;
}

/** One more question that each patch must answer. */
export interface Gate {
  name: string;
  check(patch: Patch): Later<Answer>;
}

/** The project without the patch, or with it. */
export type Side = 'base' | 'patch';

export interface Patch {
  kind: 'fix' | 'feature' | 'refactor';
  /** Paths are from the repository's root. A rename is a deletion and an addition. */
  changes: { file: string; status: 'added' | 'deleted' | 'modified' }[];
  diff: string;
  /** Null unless that side has a text file at this path from the repository's root. */
  read: (side: Side, file: string) => Promise<string | null>;
  /** Runs a shell command, or a program with its arguments, in the project's folder of a sandboxed copy, for at most `budgets.commandSeconds`. */
  run: (side: Side, command: string | string[], options?: { seconds?: number }) => Promise<Receipt>;
}

/** The record of a command, which the proof keeps. */
export interface Receipt {
  id: string;
  /** An `unsettled` command was killed or could not start, and speaks neither for nor against the patch. */
  outcome: 'passed' | 'failed' | 'unsettled';
  exitCode: number | null;
  /** The end of what it printed, without secrets. */
  output: string;
}

/** `reason` is a sentence for whoever reads the proof. */
export type Answer =
  | { status: 'passed'; reason: string; doubts?: string[] }
  /** The witness is a command of this check that failed on the patch. It rejects the patch only if the base passes it. */
  | { status: 'refused'; reason: string; witness: Receipt }
  | { status: 'inconclusive'; reason: string };

/** Turns what another service posts to the server into bug reports. */
export interface Source {
  name: string;
  /** `payload` is the JSON that was posted. One that tells of no bug gives no report. */
  read(payload: unknown): Later<Report[]>;
}

/** It is only text: no report gives a command, a repository or a setting. */
export interface Report {
  report: string;
  /** Letters, digits, dots, dashes and underscores. */
  id?: string;
  title?: string;
  logs?: string;
}
