import type { RunnerResult } from './reports/report.ts';

/**
 * What ReplayX knows of a test runner. It does without whatever an adapter leaves out. The build also finds these in an
 * adapter's folder, to run inside a project's processes: `listen.ts`, `dialect.ts`, `*.probe.ts` and `*_report.py`.
 */
export interface Runner {
  /** Stored in receipts. */
  name: string;
  /** The words in a command that start it. */
  programs?: string[];
  /** The modules that its tests import. */
  packages?: string[];
  /** `suite` gives the command for all tests of a folder that uses it. A change to one of `files` may change the answer. */
  detect?: { files: string[]; suite: (folder: Folder) => Promise<string | null> | string | null };
  /** Globs for the names or paths of folders that it fills for itself, and that no test reads. */
  caches?: string[];
  tests?: Tests;
  results?: Results;
  settings?: Settings;
  signs?: Signs;
  /** Only for a runner whose tests a shared process can run. */
  sharedProcess?: SharedProcess;
}

/** The runners that a project's plugins add. */
export interface AddedRunners {
  /** They change when what is read of a command could. */
  digests: string[];
  /** Call before a command. `out` is its folder for results, as ReplayX and as the command see it. */
  watch: (
    out: { real: string; seen: string },
    variables: Record<string, string>,
  ) => Promise<{ variables: Record<string, string>; read: (output: string) => Promise<RunnerResult[]> }>;
}

/** A folder of the checkout. */
export interface Folder {
  has: (file: string) => boolean;
  /** Empty for a file that is not there. */
  read: (file: string) => string;
  tracked: () => Promise<string[]>;
}

export interface Tests extends Partial<Writing> {
  /** The names of files that can hold them. */
  files: RegExp;
  /** Text that is surely written for this runner. */
  imports?: RegExp;
  /**
   * Text that declares a test. It is taken as this runner's where the project was seen to use it. A file with neither this
   * nor a call of `test`, `it`, `describe` or `assert` is a helper, and is never run alone.
   */
  declares?: RegExp;
  /** It takes any of `files` that no other runner claims. */
  isDefault?: boolean;
  /** It takes any of `files` that it `declares` below one of these, although it was not seen to run. */
  manifests?: string[];
  /** The command that runs only these files, with the settings of the project's `suite`. They are quoted for a shell. */
  focus: (paths: string[], suite: string, chosen: Chosen) => string;
  /** Only for a runner that can choose tests by name. */
  byName?: {
    /** The first line of a test. The group `title` is absent where that is computed. */
    start: RegExp;
    /** The words that go before the paths. Each name is a title, or is as a report gives it. `text` is the files'. */
    flags?: (names: string[], text: string) => string[];
  };
  /** One sentence that says where a new file of tests goes, and how it is named. */
  place: string;
  /** The files of a folder are compiled as one, so two of them cannot declare the same name. */
  sharesNames?: boolean;
  /** For a runner of JavaScript: how a file like `model` declares a test that may take this long. */
  form?: (model: string, seconds: number) => Form;
  /** For a runner of Python: how the search for differences uses it. */
  scenarios?: ScenarioStyle;
}

/** How a regression test is named and written. */
export interface Writing {
  /** Joins the words in a file's name. */
  separator: string;
  /** It finds only files with the usual name. */
  needsUsualName?: boolean;
  usualName: (stem: string, extension: string) => string;
  /** The lines of a test that runs a command and wants exit code 0, in the style of the test `model`. */
  write: (wanted: WantedTest, model: string) => string[];
}

export interface ScenarioStyle {
  /** The first lines of each file that is written for it. */
  head: string[];
  /** The lines that start the server, after `FILES` and `SCRIPTS` are set. */
  driver: string[];
  /** Whether it must be given the project's test files too. */
  collectsTests: boolean;
  /** What its tests import, and the class that they must extend. */
  module: string;
  base?: string;
  /** Assertions. All arguments are code. */
  equal: (value: string, wanted: string) => string;
  is: (value: string, wanted: string) => string;
  raises: (step: string, error: string, message?: string) => string[];
}

/** Where one runner's test in JavaScript differs from another's. */
export interface Form {
  imports?: [names: string, from: string];
  call?: string;
  /** What its function calls the test's context. */
  parameter?: string;
  /** Where only its own assertions count as tests: one that passes. */
  pass?: string;
  /** Its last statements, and what closes its declaration. */
  ending?: string[];
  close?: string;
  /** Variables that it gives each test file, and that are not global. */
  ownNames?: string[];
  /** Statements that undo its spies and fake timers, and that make it forget the modules that it has loaded. */
  reset?: string;
  reload?: string;
  /** What those statements import. */
  tools?: [names: string, from: string];
}

/** The files to run, for a runner that takes no paths. Every path is from the folder where commands run. */
export interface Chosen {
  tests: ChosenFile[];
  has: (file: string) => boolean;
  /** The Makefile, when the suite runs `make`. */
  recipes: string;
  /** The tests to run, when not all are wanted. */
  names?: string[];
}

export interface ChosenFile {
  file: string;
  text: string;
  /** The runner's manifests above it, nearest first. */
  manifests: { folder: string; text: string }[];
}

export interface WantedTest {
  /** From the project's folder. */
  file: string;
  title: string;
  /** The title's first words, fit for a name in any language. */
  words: string[];
  command: string;
  seconds: number;
  /** How many folders lie between the project's and the test. */
  depth: number;
}

/** How results are read where no probe in a runner's own process records them. */
export interface Results {
  /** The variables that make it write into `outFolder`. `given` are those that the command has anyway. */
  environment?: (commandText: string, outFolder: string, given: Record<string, string>) => Record<string, string>;
  /** `recorded` is what the probes saw, and must not be counted again. */
  read?: (run: { output: string; outFolder: string }, recorded: RunnerResult[]) => RunnerResult[];
  /** Reads the files that a command wrote into its copy, when nothing else gave results. */
  files?: { pattern: string; read: (file: string) => RunnerResult[] };
  /** A script of this name stands before the program on PATH. It hands a call that has one of `words` to the probe. */
  standIn?: { program: string; words: string[]; probe: string };
  /** For a runner that always writes its results into the copy. */
  written?: Written;
  /** Its settings can make it exit 0 although a test failed. */
  mayIgnoreFailures?: boolean;
  /** A plain script may print them too, so they do not show that a test runner ran. */
  isInformal?: boolean;
}

export interface Written {
  /** The names of the files that show that a tree uses the runner. */
  manifests: string[];
  /** Its name in a command. */
  program: RegExp;
  /** Git's patterns for the files of results. Those of earlier runs are removed before a command starts. */
  patterns: string[];
  /** Nothing when the runner did not run. */
  read: (run: WrittenRun) => RunnerResult[];
}

export interface WrittenRun {
  /** `name` is from the repository root. */
  reports: { name: string; file: string }[];
  /** The tree's files. */
  files: readonly string[];
  commandText: string;
  output: string;
}

/** Its settings are among a project's checks. */
export interface Settings {
  /** Globs of the files that it picks up by itself. */
  files?: string[];
  /** Its field in package.json. */
  field?: string;
  /** The text `code` with the settings that `checks` has. Undefined unless a file of this name holds them beside others. */
  swap?: (name: string, code: string, checks: string | undefined) => string | undefined;
}

/** How it shows in commands, output and code. All but `failureHeading` are patterns without flags. */
export interface Signs {
  /** A command that stops at the first failure, other than by `--bail` or `--fail-fast`. */
  bail?: RegExp;
  /** A command that runs the tests of no later module once one has failed. */
  steps?: RegExp;
  /** A whole command, with no operator in it, whose rounds its probe can run in one start. */
  repeats?: RegExp;
  /** A test that crashes takes those after it along. */
  stopsAtCrash?: boolean;
  /** The start of the names of variables that it sets. */
  variables?: RegExp;
  /** The whole names of its own globals. */
  globals?: RegExp;
  /** The path of a script that its processes start with. */
  entry?: RegExp;
  /** Its code in a stack trace. */
  frame?: RegExp;
  /** The condition around tests inside a product's file. */
  inlineGuard?: RegExp;
  /** The start of an error's message when a test file could not be loaded. */
  loadError?: RegExp;
  /** The heading of a failed test in its summary. */
  failureHeading?: RegExp;
  /** The error's own lines, where it marks them in its output. */
  errorLines?: (lines: string[]) => string[] | null;
  /** A statement that must run in its process before its variables are removed there. `env` and `argv` are in scope. */
  beforeHiding?: (project: { checks: { file: string; text: string }[]; isVite: boolean }) => string;
}

export interface SharedProcess {
  /** Each file is a program of its own, all files share one process, or each is loaded anew in a worker. */
  files: 'programs' | 'together' | 'apart';
  isSlowToStart?: boolean;
  /** The names of files with settings that may change what tests need. */
  settings?: RegExp;
  /** Completes "The tests …" when this text of tests, settings and command needs what only the real runner has. */
  findLimit?: (text: string) => string | undefined;
}
