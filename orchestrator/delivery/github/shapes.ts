// The fields of GitHub's answers that are read.
import * as z from 'zod';
import { GitId } from '../../contracts/common.ts';

const Text = z
  .string()
  .nullish()
  .transform((text) => text ?? '');
const Link = z.url({ protocol: /^https?$/ });
/** Null for a deleted account. */
const User = z.object({ login: z.string() }).nullable();

export const About = z.object({
  default_branch: z.string(),
  clone_url: Link,
  allow_squash_merge: z.boolean().default(true),
  allow_merge_commit: z.boolean().default(true),
  allow_rebase_merge: z.boolean().default(true),
});
export type About = z.infer<typeof About>;

export const ListedPull = z.object({
  number: z.int(),
  html_url: Link,
  state: z.string(),
  body: Text,
  updated_at: z.string(),
  merged_at: z.string().nullable(),
  head: z.object({ sha: GitId }),
  base: z.object({ ref: z.string() }),
});
export type ListedPull = z.infer<typeof ListedPull>;

export const Pull = ListedPull.extend({ mergeable_state: z.string(), merge_commit_sha: GitId.nullable() });
export type Pull = z.infer<typeof Pull>;

export const Issue = z.object({
  number: z.int(),
  html_url: Link,
  state: z.string(),
  title: z.string(),
  body: Text,
  updated_at: z.string(),
  /** Present when the issue is a pull request. */
  pull_request: z.object({}).optional(),
});
export type Issue = z.infer<typeof Issue>;

export const IssueEvent = z.object({
  id: z.int(),
  event: z.string(),
  actor: User,
  label: z.object({ name: z.string() }).optional(),
});

/** A comment on an issue, a review, or a review's comment on a line. */
export const Comment = z.object({
  id: z.int(),
  user: User,
  body: Text,
  path: z.string().optional(),
  line: z.int().nullish(),
});

export const Status = z.object({ context: z.string(), state: z.string(), description: Text });
export const CheckRun = z.object({ name: z.string(), head_sha: GitId, conclusion: z.string().nullable() });
export const GitCommit = z.object({ tree: z.object({ sha: GitId }) });
export const Permission = z.object({ permission: z.string() });

export const WorkflowRun = z.object({
  id: z.int(),
  name: Text,
  html_url: Link,
  workflow_id: z.int(),
  run_attempt: z.int().default(1),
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
