import type { Edit } from '../../../contracts/theory.ts';

/** What the trial runner is asked to do. Paths are from the repository root. */
export interface Job {
  /** A trial's deadline, by its own clock. */
  seconds: number;
  /** Run in order in each trial, until one fails. The files of one entry share their modules. */
  entries: { files: string[]; args: string[]; isModule: boolean }[];
  /** The runner whose functions the checks get. Null for Node programs and `node:test`. */
  runner: string | null;
  /** Loaded ahead of each entry's files. */
  setUp: string[];
  /** The runner's functions that its configuration calls before each test, such as `clearAllMocks`. */
  resets: string[];
  /** The ids of the tests that do not count. */
  skipped: string[];
  /** Whether the project's files are compiled to CommonJS here, or loaded by Node and the command's own loaders. */
  loader: 'compile' | 'require' | 'import';
  /** The files that the real command loaded. */
  loaded: string[];
  /** Whether a set-up command built files, which are then replaced by their sources. */
  isBuilt: boolean;
  /** Also record each file that loads and each test that passes. */
  audit: boolean;
  cwd: string;
  env: Record<string, string>;
  trials: Edit[][];
  /** Edits that count the turns of loops. Each trial gets those that its own edits leave room for. */
  guards: Edit[];
  /** The process gives up after this many trials that used up their deadline in real time. */
  mostHangs: number;
}

/** Starts the message of a trial that needed what only the real command has. Such a trial says nothing of its edit. */
export const UNSUPPORTED = 'A shared process cannot ';
