// Approvals and what follows from them. Nothing here imports from Node, so a browser may load it.
import * as z from 'zod';
import { AcceptedVerdict, Commit, Digest, GitId, RunId, Stop } from './common.ts';

const Time = z.iso.datetime();
const Number = z.int().positive();

/** Every branch that ReplayX pushes starts with this. */
export const BRANCH_PREFIX = 'replayx/';
/** The start of an approval's digest. */
export const ApprovalId = z.string().regex(/^[0-9a-f]{16}$/);
export const MergeMethod = z.enum(['squash', 'merge', 'rebase']);
export type MergeMethod = z.infer<typeof MergeMethod>;

/** `content` is the digest of what the issue's title and body said when it was read. */
export const IssueLink = z.strictObject({ repository: z.string(), number: Number, content: Digest });
export type IssueLink = z.infer<typeof IssueLink>;

/** Where a run came from, and so where its fix goes. */
export const Origin = z.strictObject({
  issue: IssueLink.optional(),
  /** The branch to merge into, in place of the default one. */
  baseBranch: z.string().optional(),
  /** An earlier run's branch, whose pull request this run's fix takes over. */
  branch: z.string().optional(),
  /** What the run before this one found, which proving its patch again does not look for. */
  found: z
    .strictObject({
      cause: z.string().nullable(),
      culprit: Commit.nullable(),
      knownFailure: z.string().nullable(),
      /** What was said of the patch and of its regression test, when it is the same patch. */
      change: z.string().optional(),
      regressionTest: z.string().optional(),
    })
    .optional(),
});
export type Origin = z.infer<typeof Origin>;

const action = <K extends string, S extends z.ZodRawShape>(kind: K, shape: S) =>
  z.strictObject({ kind: z.literal(kind), ...shape });
const onForge = { server: z.string(), repository: z.string() };
const text = { title: z.string(), body: z.string() };
/** Release 0.1.0 gave no `verdict`, and called every change proven. */
const change = {
  branch: z.string(),
  commit: GitId,
  tree: GitId,
  baseCommit: GitId,
  verdict: AcceptedVerdict.optional(),
};
const workflowRun = { workflowRun: Number, attempt: Number, workflow: z.string(), commit: GitId };
/** The issue as it read when the approval was asked for, and whether that differs from the run's start. */
const source = { issue: IssueLink.nullable(), issueEdited: z.boolean() };

/** `previous` is the delivered head that `commit` follows. */
const PullRequest = action('pull-request', {
  ...onForge,
  ...change,
  ...text,
  baseBranch: z.string(),
  previous: GitId.nullable(),
  /** A branch's rules take only signed commits. */
  mustBeSigned: z.literal(true).optional(),
  ...source,
});

/** What a restack does to one pull request. The run `runId` takes it over from the run `replaces`. */
const Update = z.strictObject({
  number: Number,
  runId: RunId,
  replaces: RunId,
  /** The branch that it targets before the update. */
  from: z.string(),
  /** The new commit takes the place of `previous`, whose history has commits that the base no longer has. */
  isForced: z.boolean(),
  action: PullRequest,
});
export type Update = z.infer<typeof Update>;

/** All that an approval allows. */
export const Action = z.discriminatedUnion('kind', [
  action('branch', { ...change, ...text }),
  PullRequest,
  /** `updates` go bottom up. `left` are the stack's pull requests that need one and cannot have it. */
  action('restack', {
    ...onForge,
    updates: z.array(Update).min(1),
    left: z.array(z.strictObject({ number: Number, stop: Stop })),
  }),
  action('merge', {
    ...onForge,
    ...change,
    number: Number,
    title: z.string(),
    baseBranch: z.string(),
    method: MergeMethod,
    checks: z.enum(['passed', 'none', 'unseen']),
    /** It goes through the merge queue. `lastRemoval` is the id of the last time that it left the queue before. */
    queue: z.strictObject({ lastRemoval: z.string().nullable() }).optional(),
    ...source,
  }),
  action('issue', { ...onForge, ...text }),
  action('retry-ci', { ...onForge, ...workflowRun, reason: z.string() }),
  action('run-fork', { ...onForge, ...workflowRun, fork: z.string() }),
  action('statement', { ...onForge, ref: z.string(), commit: GitId, tree: GitId }),
]);
export type Action = z.infer<typeof Action>;
export type ActionOf<K extends Action['kind']> = Extract<Action, { kind: K }>;

/** `approved` is under way: it was used, and not all of its steps are confirmed. `declined` after that is stopped. */
export const ApprovalState = z.enum(['pending', 'approved', 'done', 'declined', 'expired', 'void', 'failed']);
export type ApprovalState = z.infer<typeof ApprovalState>;

/** What an approval's digest covers. `runId` is null for a CI failure that has no run yet. */
export const Proposal = z.strictObject({ runId: RunId.nullable(), repo: z.string(), action: Action, expiresAt: Time });
export type Proposal = z.infer<typeof Proposal>;

export const Approval = Proposal.extend({
  id: ApprovalId,
  digest: Digest,
  state: ApprovalState,
  proposedBy: z.string(),
  approvedBy: z.string().nullable(),
  approvedAt: Time.nullable(),
  /** Who declined or stopped it. While it is still open, a request that was already sent is being waited for. */
  stoppedBy: z.string().nullable(),
  /** The steps that were read back, in order. */
  confirmed: z.array(z.string()),
  /** The step that was sent and not read back, which may or may not have happened. */
  unconfirmed: z.string().nullable(),
  /** Of the pull request, issue or CI run that it made. */
  url: z.string().nullable(),
  /** Why it is void, has failed, or waits. */
  stop: Stop.nullable(),
});
export type Approval = z.infer<typeof Approval>;
export const isOpen = ({ state }: Approval): boolean => state === 'pending' || state === 'approved';
/** The runs that an approval is about. */
export const runsOf = ({ runId, action }: Approval): (string | null)[] =>
  action.kind === 'restack' ? action.updates.flatMap((each) => [each.runId, each.replaces]) : [runId];
export const ApprovalList = z.strictObject({ approvals: z.array(Approval) });

export const Checks = z.strictObject({
  /** `unseen`: nothing that the login can read stands in the way, and what it cannot read may. */
  state: z.enum(['passed', 'failed', 'pending', 'none', 'unseen']),
  /** Those that failed, or else those that are waited for, or else the required ones that cannot be read. */
  names: z.array(z.string()),
  /** The login cannot read every kind of check. */
  isPartial: z.literal(true).optional(),
});
export type Checks = z.infer<typeof Checks>;

/** The pull request that another was delivered on, and what has become of it since. `retargeted`: the other has left it. */
export const Lower = z.strictObject({
  number: Number,
  branch: z.string(),
  state: z.enum(['same', 'changed', 'retargeted', 'merged', 'closed']),
  head: GitId,
});
export type Lower = z.infer<typeof Lower>;

/** A pull request as it was last read. */
export const PullState = z.strictObject({
  number: Number,
  url: z.string(),
  state: z.enum(['open', 'closed', 'merged']),
  updatedAt: z.string(),
  /** The commit that ReplayX delivered last, which is the only one that `checks` are about. */
  delivered: GitId,
  head: GitId,
  checks: Checks,
  /** Whether what merged has the judged tree, whichever its verdict. Null until it merges. */
  mergedAsProven: z.boolean().nullable(),
  /** Of an open one: its target branch, and how that stands to the base of the proof. */
  base: z.strictObject({ branch: z.string(), state: z.enum(['same', 'moved', 'conflicts']) }).optional(),
  /** Of an open one: whether the forge would merge it, or null while it works that out, and its own word for that. */
  mergeable: z.boolean().nullable().optional(),
  standing: z.string().optional(),
  /** Of one in a stack, until it merges. */
  lower: Lower.optional(),
});
export type PullState = z.infer<typeof PullState>;

export const ReviewComment = z.strictObject({
  id: z.string(),
  author: z.string(),
  /** Only the words of someone with write access go back to the fix workers. */
  canWrite: z.boolean(),
  place: z.string().nullable(),
  text: z.string(),
});
export type ReviewComment = z.infer<typeof ReviewComment>;

/** What an operator can ask of a run's delivery. */
export const Offer = z.enum(['branch', 'pull-request', 'issue', 'merge', 'restack', 'revise', 'refresh']);
export type Offer = z.infer<typeof Offer>;

/** What the ledger holds of a run. */
export const DeliveryRecords = z.strictObject({
  /** Whether a forge is configured. */
  github: z.boolean(),
  /** Oldest first. */
  approvals: z.array(Approval),
  /** The approvals that ended unfinished, and that later events have overtaken. */
  overtaken: z.array(ApprovalId),
  pull: PullState.nullable(),
  /** When `pull` was last known to be current. */
  readAt: Time.nullable(),
  /** Why it could not be read since. */
  unread: Stop.nullable(),
  /** The run whose fix the pull request holds now, when that is another. */
  replacedBy: RunId.nullable(),
  /** The run that judges this patch again on a newer base, and is delivered in its place. */
  judgedAgainIn: RunId.nullable(),
  /** Why the last restack left its pull request behind. */
  leftBehind: Stop.nullable(),
  comments: z.array(ReviewComment),
});
export type DeliveryRecords = z.infer<typeof DeliveryRecords>;

export const Delivery = DeliveryRecords.extend({
  /** What can be asked for now. */
  offers: z.array(Offer),
  /** Why the next step is not among them. */
  withheld: Stop.nullable(),
});
export type Delivery = z.infer<typeof Delivery>;

export const Propose = z.strictObject({
  /** Without a forge, `pull-request` gives a local branch and a preview. */
  kind: z.enum(['pull-request', 'merge', 'restack', 'issue', 'statement']).default('pull-request'),
  baseBranch: z.string().min(1).max(250).optional(),
  /** Stacks the fix on this run's delivered branch. */
  onto: RunId.optional(),
  /** Updates this run's pull request. */
  replaces: RunId.optional(),
  method: MergeMethod.optional(),
});
export type Propose = z.infer<typeof Propose>;

/** Either an approval, or the run that proves the patch again because its base has moved. */
export const Proposed = z.union([
  z.strictObject({ approval: Approval }),
  z.strictObject({ provingAgain: RunId, preview: z.string() }),
]);
export type Proposed = z.infer<typeof Proposed>;
