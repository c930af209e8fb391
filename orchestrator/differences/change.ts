import type { CodeChange } from '../text/hunks.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Both } from './sides.ts';

/** Two versions of a project's code, under the same tests. */
export interface Change {
  workspace: Workspace;
  trees: Both<string>;
  code: CodeChange[];
  /** The files that do the checking. */
  checks: string[];
  /** Those that the patch rewrites. What their old versions say may no longer be meant. */
  rewritten: string[];
  /** The runners that the project's commands ran. */
  runners: string[];
  /** The suite's command, where a few more runs of it are affordable. */
  quickSuite?: string;
  /** Null for a refactor. */
  intent: Intent | null;
  budget: Budget;
}

/** What is meant to change, in words and as the files of the tests that show it. */
export interface Intent {
  isFeature: boolean;
  report: string;
  files: string[];
  /** The words and quoted texts that are new in those files, by which their new tests are known. */
  newWords: string[];
}

export interface Budget {
  /** In small calls. A scenario that does more work counts for more. */
  scenarios: number;
  /** Ends a search whose work the counts do not show, such as hashing or waiting for a database. */
  seconds: number;
}
