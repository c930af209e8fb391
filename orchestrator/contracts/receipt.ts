import * as z from 'zod';
import { Count, Digest, FormatVersion, GitId, ReceiptId } from './common.ts';

/** Adapters name themselves, so a reader must expect names that it does not know. */
const AdapterName = z.string().regex(/^[a-z][a-z\d:-]{0,39}$/);

/** Such as `bubblewrap`, `seatbelt` or `none`. */
export const SandboxKind = AdapterName;

export const TestResult = z.strictObject({
  /** Suites and title joined by " > ". With `file`, unique in a report and the same in every run. */
  name: z.string(),
  file: z.string().nullable(),
  status: z.enum(['passed', 'failed', 'skipped']),
  /** A failed test's error, with its stack where the runner gives one. */
  error: z.string().nullable(),
});
export type TestResult = z.infer<typeof TestResult>;

export const TestReport = z.strictObject({
  runners: z.array(AdapterName),
  /** False when a runner started and never reported its end. */
  complete: z.boolean(),
  tests: z.array(TestResult),
});
export type TestReport = z.infer<typeof TestReport>;

/** The record of one command. */
export const Receipt = z.strictObject({
  formatVersion: FormatVersion,
  id: ReceiptId,
  command: z.string(),
  tree: GitId,
  /** Files rewritten on top of the tree for this command: probes, an experiment, a varied input. */
  rewritten: z.array(z.string()),
  /** Variables set for this command on top of the scrubbed environment. */
  env: z.record(z.string(), z.string()),
  sandbox: SandboxKind,
  /** Null when the command was killed. */
  exitCode: z.int().nullable(),
  killed: z.enum(['deadline', 'output-cap', 'signal']).nullable(),
  /** Standard output and error together. `tail` is redacted; the digest is of the bytes as printed, or of `tail` when that hides a secret. */
  output: z.strictObject({ digest: Digest, bytes: Count, tail: z.string() }),
  /** Null when only the exit code was seen. */
  report: TestReport.nullable(),
  /** The data files that the command opened, each with the project's files that asked for it. */
  reads: z.record(z.string(), z.array(z.string())).optional(),
  /** An earlier run executed it, at `startedAt`, on the same tree and under the same conditions. */
  reused: z.literal(true).optional(),
  /** The exit codes of the runs that came just before this one, in the same start of the sandbox. */
  earlierRounds: z.array(z.int()).optional(),
  startedAt: z.iso.datetime(),
  milliseconds: Count,
});
export type Receipt = z.infer<typeof Receipt>;
