import type { ForgeId } from '../../contracts/adapters.ts';
import type { MergeMethod } from '../../contracts/delivery.ts';
import type { Signed } from '../../intake/alerts/webhooks.ts';

/** A code host. It only reads and writes: what may be done, and when, is decided in delivery/. */
export interface Forge {
  id: ForgeId;
  /** What messages call it. */
  name: string;
  /** What turns it on, as a sentence for an error and as a line for `doctor`. */
  setUp: { step: string; off: string };
  /** The request header that signs its webhooks. */
  signatureHeader: string;
  /** The names of the variables that set it up. */
  variables: { settings: RegExp };
  /** The variables that it would sign in with, which no command may see. */
  secretsIn: (env: NodeJS.ProcessEnv) => string[];
  /** Null when the variables leave it off. It sends nothing. */
  connect: (env: NodeJS.ProcessEnv) => ForgeClient | null;
}

export interface ForgeClient extends Pick<Forge, 'id' | 'name'> {
  /** The address that approvals name it by. */
  server: string;
  /** An issue with this label starts a run. */
  label?: string;
  pollSeconds: number;
  /** Null when it is off. `read` gives null for an event of no interest. */
  webhook: (Signed & { read: (payload: unknown) => Notice | null }) | null;
  repository: (name: string) => Repository;
}

/** A webhook only says where to look. Whatever is acted on is read again. */
export interface Notice {
  repository: string;
  /** Of the issue or pull request that changed. */
  number?: number;
  redRun?: { id: number; attempt: number };
}

/**
 * A call throws `Rejected` when it surely had no effect, and otherwise `Unreachable`.
 * A write is sent once, and a list is whole.
 */
export interface Repository {
  about: () => Promise<{ defaultBranch: string; cloneUrl: string; mergeMethods: MergeMethod[] }>;
  gitLogin: () => Promise<{ user: string; token: string }>;
  canWrite: (user: string) => Promise<boolean>;
  /** `signatureProblem` is null when the forge accepts the commit's signature. */
  readCommit: (commit: string) => Promise<{ tree: string; signatureProblem: string | null }>;
  branches: {
    /** `tip` is null when there is no such branch. A proof status is not among the checks. */
    read: (branch: string) => Promise<{ tip: string | null; requiredChecks: string[] }>;
    /** The branch need not exist. */
    rules: (branch: string) => Promise<BranchRules>;
  };
  /** The merge queue, by the number of a pull request. */
  queue: {
    read: (number: number) => Promise<{ isQueued: boolean; lastRemoval: { id: string; reason: string } | null }>;
    /** Rejected unless the head is still `commit`. */
    join: (pull: Pull, commit: string) => Promise<void>;
    leave: (pull: Pull) => Promise<void>;
  };
  pulls: {
    /** That of one of the repository's own branches: the open one, or else the newest. */
    find: (branch: string) => Promise<ListedPull | undefined>;
    read: (number: number) => Promise<Pull>;
    /** Opens one, or edits the one with `number`. */
    save: (pull: Text & { number?: number; branch: string; baseBranch: string }) => Promise<void>;
    retarget: (number: number, baseBranch: string) => Promise<void>;
    /** Rejected unless the head is still `commit`. */
    merge: (merge: Text & { number: number; commit: string; method: MergeMethod }) => Promise<void>;
    /** Its reviews and all its comments. */
    comments: (number: number) => Promise<Comment[]>;
  };
  issues: {
    /** What an issue's address names; null for any other text. */
    parseUrl: (url: string) => { host: string; repository: string; number: number } | null;
    /** Oldest first, without pull requests. */
    list: (filter: { state: 'open' | 'all'; label?: string; since?: string }) => Promise<Issue[]>;
    read: (number: number) => Promise<Issue>;
    open: (issue: Text) => Promise<void>;
    close: (number: number) => Promise<void>;
    /** The last time that the label was set. */
    labelling: (number: number, label: string) => Promise<{ id: number; user: string | null } | undefined>;
    /** Oldest first. */
    comments: (number: number, since?: string) => Promise<Comment[]>;
    /** Posts a comment, or edits the one with `id`. */
    saveComment: (number: number, body: string, id?: string) => Promise<void>;
  };
  ci: {
    checks: (commit: string) => Promise<CommitChecks>;
    /** The texts of the statuses that hold a proof of this commit. */
    proofStatuses: (commit: string) => Promise<string[]>;
    addProofStatus: (commit: string, status: { text: string; isSuccess: boolean }) => Promise<void>;
    readRun: (id: number) => Promise<CiRun>;
    /** `log` ends at the job's last error, and has no colours or times. */
    failedJobs: (run: CiRun) => Promise<{ name: string; failedSteps: string[]; log: () => Promise<string> }[]>;
    /** The id of a run of the same workflow that passed on the same commit. */
    findPassedRun: (run: CiRun) => Promise<number | undefined>;
    /** Runs its failed jobs again, as its next attempt. */
    retry: (id: number) => Promise<void>;
  };
}

interface Text {
  title: string;
  body: string;
}

export interface BranchRules {
  requiresSignatures: boolean;
  hasQueue: boolean;
  /** Those that the rules leave, which is one where there is a queue. */
  mergeMethods: MergeMethod[];
}

export interface CommitChecks {
  /** The latest result of each check of exactly this commit. A proof status is none. */
  results: { name: string; result: 'passed' | 'failed' | 'cancelled' | 'pending' | 'skipped' }[];
  /** The login cannot read every kind of check. */
  isPartial: boolean;
  /** A run that did not pass was left out, since a later one took its place. The forge may still count it. */
  hasSuperseded: boolean;
}

export interface ListedPull {
  number: number;
  url: string;
  state: 'open' | 'closed' | 'merged';
  body: string;
  updatedAt: string;
  /** When it was merged or closed. */
  closedAt: string | null;
  branch: string;
  head: string;
  baseBranch: string;
}

export interface Pull extends ListedPull {
  /** The forge's own name for it. */
  id: string;
  merged: { commit: string; at: string } | null;
  /** Whether the branch's rules allow a merge; null while the forge works it out. `standing` is its own word for that. */
  mergeable: boolean | null;
  standing: string;
  /** What stands in the way, where it is no rule. `check` is one that has not passed and is not required. */
  obstacle: 'conflict' | 'check' | null;
}

export interface Issue extends Text {
  number: number;
  url: string;
  isOpen: boolean;
  isPull: boolean;
  updatedAt: string;
}

export interface Comment {
  /** Unique in the list that it came in. */
  id: string;
  /** Null for a deleted account. */
  user: string | null;
  body: string;
  /** The file and line that it is about. */
  place: string | null;
}

export interface CiRun {
  id: number;
  url: string;
  attempt: number;
  workflow: { id: number; name: string };
  isRed: boolean;
  /** It tests a merge queue's temporary branch. */
  isOfQueue: boolean;
  commit: string;
  branch: string;
  /** The repository that the code came from, when that is another. */
  fork: string | null;
}

/** Whether a token may be sent there. */
export function isSafe(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname, username, password } = new URL(url);
  return !username && !password && (protocol === 'https:' || ['127.0.0.1', 'localhost', '[::1]'].includes(hostname));
}
