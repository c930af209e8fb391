import { sha256 } from '../contracts/digest.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Rewrites } from './copies.ts';
import type { ProbeRecord } from './records.ts';
import type { Rounds } from './rounds.ts';
import type { Talk } from './talk.ts';

export interface Command {
  /** Starts the receipt's id. */
  label: string;
  command: string;
  tree: string;
  /** The commit that git shows as HEAD, when the tree is an older one's and not made from the base. */
  commit?: string;
  seconds: number;
  /** An earlier deadline, for a command that starts before that is known. */
  sooner?: () => number | undefined;
  /** Called when it gets its turn, which it does not if a result is reused. */
  onStart?: () => void;
  /** Runs it several times. The deadline is then for each, and the receipt shows the last. */
  rounds?: Rounds;
  rewrites?: Rewrites;
  env?: Record<string, string>;
  /** Nothing of ReplayX is loaded into the command, so only its exit code and output are seen. */
  bare?: boolean;
  /** Lets JUnit files that the command writes be read. */
  keepsWrites?: boolean;
  /** It builds the copy for later commands, which also get what it writes into the tools' caches. */
  prepares?: boolean;
  /** Puts into the receipt which data files the project's code opens. */
  recordsReads?: boolean;
  /** Its receipt is not stored, since it ran with files that may hold secrets. */
  isUnrecorded?: boolean;
  /** On the base, an earlier run's result will do. Whoever asks for that confirms afresh what a verdict rests on. */
  mayBeReused?: boolean;
  /** The tree holds an edit that nobody wrote, which may have removed a guard. */
  experiment?: boolean;
  /** For a command that answers questions until it is stopped. */
  talk?: Talk;
  watch?: {
    /** Also record what loads and what is tampered with. Assertions in these check files are followed in Python. */
    checks?: string[];
    /** Handed to the trial runner as a file. The deadline is then for each trial. */
    job?: string;
    /** Record the lines that Python runs, and read the lcov files that the command writes. Needs `keepsWrites`. */
    lines?: boolean;
    /** Record what runs for each assertion of a test apart. */
    segments?: boolean;
  };
}

export interface Execution {
  receipt: Receipt;
  /** What the probes saw, one list a process. Paths are from the repository root. */
  records: ProbeRecord[][];
  /** With `watch.lines`, the lcov files that the command wrote. Null when they are too large. */
  lcov?: Buffer[] | null;
  setupFailed: boolean;
}

/** The same for two commands that do the same. */
export const identityOf = (command: Command): string =>
  sha256(
    JSON.stringify({ ...command, seconds: null, mayBeReused: undefined, rewrites: [...(command.rewrites ?? [])] }),
  );

export const idOf = (command: Command): string => `${command.label}-${identityOf(command).slice(0, 8)}`;

/** What a command that `Workspace.stop` ended throws. */
export class Stopped extends Error {}
