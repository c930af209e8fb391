import * as z from 'zod';
import { RUN_ID } from './run-id.ts';

/** The version of every stored format: artifacts, receipts, events and skills. */
export const FORMAT_VERSION = 1;

export const FormatVersion = z.literal(FORMAT_VERSION);
export const Digest = z.string().regex(/^[0-9a-f]{64}$/);
export const GitId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
export const RunId = z.string().regex(RUN_ID);
export const ReceiptId = z.string().regex(/^[a-z0-9][a-z0-9.-]*$/);
export const Count = z.int().nonnegative();

/** Paths are always from the repository root, with forward slashes. */
export const Location = z.strictObject({ file: z.string(), line: z.int().positive() });
export type Location = z.infer<typeof Location>;

export const Commit = z.strictObject({ id: GitId, subject: z.string(), date: z.string() });
export type Commit = z.infer<typeof Commit>;

export const PHASES = [
  'intake',
  'skill-match',
  'repro',
  'diagnosis',
  'challenger',
  'fix',
  'review',
  'postmortem',
] as const;
export const Phase = z.enum(PHASES);
export type Phase = z.infer<typeof Phase>;

/** How a run ended. Only a run that judges a submitted patch ends `rejected` or `inconclusive`. */
export const Outcome = z.enum([
  'proven',
  'passed',
  'rejected',
  'inconclusive',
  'diagnosed',
  'reproduced',
  'not_reproduced',
  'needs_repro',
  'cancelled',
  'failed',
]);
export type Outcome = z.infer<typeof Outcome>;

/** The verdicts of a patch that holds. Such a patch can be applied and delivered. */
export const AcceptedVerdict = z.enum(['proven', 'passed']);
export type AcceptedVerdict = z.infer<typeof AcceptedVerdict>;

export const isAccepted = (result: string | null | undefined): result is AcceptedVerdict =>
  result === 'proven' || result === 'passed';

/** Why a run went no further, and what its reader should do. */
export const Stop = z.strictObject({ cause: z.string(), next: z.string() });
export type Stop = z.infer<typeof Stop>;
