import * as z from 'zod';
import { Count, GitId } from './common.ts';

/** The four are disjoint, as Entire counts them. */
export const CheckpointTokens = z.strictObject({ input: Count, cacheWrite: Count, cacheRead: Count, output: Count });
export type CheckpointTokens = z.infer<typeof CheckpointTokens>;

/** What Entire recorded of the agent's sessions behind a commit. It is the author's own account, and no gate reads it. */
export const Checkpoint = z.strictObject({
  id: z.string(),
  /** The judged commits that name it, oldest first. */
  commits: z.array(GitId),
  /** One that is `damaged` still has whatever could be read. */
  status: z.enum(['found', 'missing', 'damaged']),
  /** Why it is missing or damaged. */
  problem: z.string().optional(),
  /** The ref that holds it. */
  ref: z.string().optional(),
  sessions: z.array(
    z.strictObject({
      agent: z.string().nullable(),
      model: z.string().nullable(),
      /** A model wrote it. Entire makes one only when it is asked to. */
      summary: z.strictObject({ intent: z.string(), outcome: z.string() }).nullable(),
    }),
  ),
  /** Of all its sessions, without their subagents. */
  tokens: CheckpointTokens.nullable(),
  subagentTokens: CheckpointTokens.nullable(),
  /** The sum of every count in those two. Null when Entire recorded none. */
  totalTokens: Count.nullable(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

/** Both are absent unless the judged commits name a checkpoint. */
export const Checkpoints = z.strictObject({
  checkpoints: z.array(Checkpoint).optional(),
  /** How many older ones are left out. */
  olderCheckpoints: Count.optional(),
});
export type Checkpoints = z.infer<typeof Checkpoints>;
