import * as z from 'zod';
import { AGENT_IDS } from './adapters.ts';
import { Count, Location, ReceiptId } from './common.ts';
import { TelemetryCitation } from './telemetry.ts';
import { EngineName } from './worker.ts';

export const DOMAINS = ['concurrency', 'auth', 'data-shape', 'recent-change', 'database', 'state-handoff'] as const;
export const Domain = z.enum(DOMAINS);
export type Domain = z.infer<typeof Domain>;

export const STRATEGIES = ['minimal', 'safe', 'durable'] as const;
export const Strategy = z.enum(STRATEGIES);
export type Strategy = z.infer<typeof Strategy>;

/** Replaces the characters from `start` up to `end` of a file on the base. */
export const Edit = z.strictObject({ file: z.string(), start: Count, end: Count, text: z.string() });
export type Edit = z.infer<typeof Edit>;

export const Citation = Location.extend({ quote: z.string() });
export type Citation = z.infer<typeof Citation>;

/** An edit that the search tried, and what the repro did under it. */
export const Mutant = z.strictObject({
  operator: z.string(),
  domain: Domain,
  /** `revert` undoes part of the culprit; `repair` follows a known fix; `probe` is evidence for a line and never a fix. */
  role: z.enum(['revert', 'repair', 'probe']),
  /** What is wrong, if this edit is the fix. */
  claim: z.string(),
  /** What the edit does. */
  change: z.string(),
  /** What in the code or its history speaks for this edit, apart from any check that it passes. */
  ground: z.string().optional(),
  /** What else it may do that no check would show. Such an edit is only ever a candidate. */
  risk: z.string().optional(),
  citations: z.array(Citation).min(1),
  edits: z.array(Edit),
  /** `fixes` makes the repro pass and keeps the tests passing. `passes` does only the first. `changes` fails another way. */
  effect: z.enum(['fixes', 'passes', 'changes']),
});
export type Mutant = z.infer<typeof Mutant>;

export const Theory = z.strictObject({
  id: z.string(),
  domain: Domain,
  engine: EngineName,
  claim: z.string(),
  citations: z.array(Citation).min(1),
  /** Records of the incident's telemetry that it rests on. */
  telemetry: z.array(TelemetryCitation).optional(),
  /** The result of the experiment that would show the theory wrong. */
  falsification: z.string(),
  /** Under these edits the repro is predicted to pass, or to fail another way. */
  experiment: z.strictObject({ edits: z.array(Edit).min(1), predicts: z.enum(['passes', 'changes']) }),
});
export type Theory = z.infer<typeof Theory>;

/** The test that keeps a fixed bug from coming back. */
export const RegressionTest = z.strictObject({
  /** `added` is part of the patch. `existing` is in the project already. */
  status: z.enum(['added', 'existing', 'none']),
  /** Which test it is, or why there is none. */
  text: z.string(),
  /** What ReplayX put into the patch beside the fix. */
  files: z.array(z.string()),
  /** Runs those files. When `tests` is not empty they decide, not the exit code. */
  check: z.strictObject({ command: z.string(), tests: z.array(z.string()) }).optional(),
  /** Its red run on the base, and its green run with the best patch that it could be added to. */
  receipts: z.array(ReceiptId),
});
export type RegressionTest = z.infer<typeof RegressionTest>;

export const Candidate = z.strictObject({
  strategy: z.enum([...STRATEGIES, 'submitted']),
  /** A patch found by search is held to more than one that somebody wrote. */
  origin: z.enum(['revert', 'operator', ...AGENT_IDS, 'submitted']),
  /** Counts the turns that its worker was given after an independent test stopped a patch. */
  revision: z.int().positive().optional(),
  summary: z.string(),
  /** Path of the diff inside the bundle. */
  patch: z.string(),
  /** The tree that would be delivered: the base commit's with the patch applied. */
  tree: z.string(),
  changedFiles: z.array(z.string()),
  changedLines: Count,
  /** Absent from a submitted patch. */
  regressionTest: RegressionTest.optional(),
  verification: z.string(),
  rollback: z.string(),
  score: z.number(),
  scoreParts: z.record(z.string(), z.number()),
});
export type Candidate = z.infer<typeof Candidate>;

export const isFoundBySearch = (origin: Candidate['origin']): boolean => origin === 'revert' || origin === 'operator';
