// The fields of GitHub's answers that are read, and what they are to ReplayX.
import * as z from 'zod';
import { GitId } from '../../../contracts/common.ts';
import { MergeMethod } from '../../../contracts/delivery.ts';
import type * as forge from '../forge.ts';

const Text = z
  .string()
  .nullish()
  .transform((text) => text ?? '');
const Link = z.url({ protocol: /^https?$/ });
/** Null for a deleted account. */
const User = z
  .object({ login: z.string() })
  .nullable()
  .transform((user) => user?.login ?? null);

export const isRed = ({ conclusion }: { conclusion: string | null }): boolean =>
  conclusion === 'failure' || conclusion === 'timed_out';

export const About = z
  .object({
    default_branch: z.string(),
    clone_url: Link,
    allow_squash_merge: z.boolean().default(true),
    allow_merge_commit: z.boolean().default(true),
    allow_rebase_merge: z.boolean().default(true),
  })
  .transform((about) => ({
    defaultBranch: about.default_branch,
    cloneUrl: about.clone_url,
    mergeMethods: MergeMethod.options.filter(
      (method) => about[method === 'merge' ? 'allow_merge_commit' : (`allow_${method}_merge` as const)],
    ),
  }));

const PullFields = z.object({
  number: z.int(),
  html_url: Link,
  state: z.string(),
  body: Text,
  updated_at: z.string(),
  merged_at: z.string().nullable(),
  closed_at: z.string().nullable(),
  head: z.object({ ref: z.string(), sha: GitId }),
  base: z.object({ ref: z.string() }),
});

const listed = (pull: z.infer<typeof PullFields>): forge.ListedPull => ({
  number: pull.number,
  url: pull.html_url,
  state: pull.merged_at ? 'merged' : pull.state === 'open' ? 'open' : 'closed',
  body: pull.body,
  updatedAt: pull.updated_at,
  closedAt: pull.closed_at,
  branch: pull.head.ref,
  head: pull.head.sha,
  baseBranch: pull.base.ref,
});
export const ListedPull = PullFields.transform(listed);

const OBSTACLES = new Map(Object.entries({ dirty: 'conflict', unstable: 'check' } as const));

export const Pull = PullFields.extend({
  node_id: z.string(),
  mergeable_state: z.string(),
  merge_commit_sha: GitId.nullable(),
}).transform((pull): forge.Pull => {
  const { node_id: id, merged_at: at, merge_commit_sha: commit, mergeable_state: standing } = pull;
  const mergeable = standing === 'unknown' ? null : standing === 'clean' || standing === 'has_hooks';
  const merged = at && commit ? { commit, at } : null;
  return { ...listed(pull), id, merged, mergeable, standing, obstacle: OBSTACLES.get(standing) ?? null };
});

export const Issue = z
  .object({
    number: z.int(),
    html_url: Link,
    state: z.string(),
    title: z.string(),
    body: Text,
    updated_at: z.string(),
    /** Present when the issue is a pull request. */
    pull_request: z.object({}).optional(),
  })
  .transform(({ html_url: url, state, updated_at: updatedAt, pull_request: pull, ...same }): forge.Issue => ({
    ...same,
    url,
    updatedAt,
    isOpen: state !== 'closed',
    isPull: pull !== undefined,
  }));

export const IssueEvent = z.object({
  id: z.int(),
  event: z.string(),
  actor: User,
  label: z.object({ name: z.string() }).optional(),
});

/** A comment on an issue, a review, or a review's comment on a line. */
export const Comment = z
  .object({
    id: z.int(),
    user: User,
    body: Text,
    path: z.string().optional(),
    line: z.int().nullish(),
  })
  .transform(({ id, path, line, ...same }): forge.Comment => ({
    ...same,
    id: `${id}`,
    place: path ? [path, line].filter(Boolean).join(':') : null,
  }));

export const Status = z.object({ context: z.string(), state: z.string(), description: Text });
export const CheckRun = z.object({
  name: z.string(),
  head_sha: GitId,
  conclusion: z.string().nullable(),
  check_suite: z.object({ id: z.int() }).nullable(),
});
export const GitCommit = z
  .object({ tree: z.object({ sha: GitId }), verification: z.object({ verified: z.boolean(), reason: z.string() }) })
  .transform(({ tree, verification: { verified, reason } }) => ({
    tree: tree.sha,
    signatureProblem: verified ? null : reason,
  }));
export const Permission = z.object({ permission: z.string() });

export const WorkflowRun = z.object({
  id: z.int(),
  name: Text,
  html_url: Link,
  workflow_id: z.int(),
  event: z.string(),
  check_suite_id: z.int().optional(),
  run_attempt: z.int().default(1),
  /** Of its latest attempt. */
  run_started_at: Text,
  conclusion: z.string().nullable(),
  head_sha: GitId,
  head_branch: Text,
  /** Null once a fork is deleted. */
  head_repository: z.object({ full_name: z.string() }).nullable(),
});

export type WorkflowRun = z.infer<typeof WorkflowRun>;

export const Job = z.object({
  id: z.int(),
  name: z.string(),
  conclusion: z.string().nullable(),
  steps: z.array(z.object({ name: z.string(), conclusion: z.string().nullable() })).default([]),
});
