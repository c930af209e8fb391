import * as z from 'zod';
import { AGENT_IDS, isAgentId } from './adapters.ts';
import { Commit, Count, Location, ReceiptId } from './common.ts';
import { TestReport } from './receipt.ts';
import { Symptom, SystemGraph } from './telemetry.ts';

export const Frame = Location.extend({ function: z.string().nullable() });
export type Frame = z.infer<typeof Frame>;

/** A frame of a report, as a line of the base. Older runs do not say how it was found. */
export const ReportedFrame = Frame.extend({ isGuess: z.boolean().optional(), found: z.string().optional() });
export type ReportedFrame = z.infer<typeof ReportedFrame>;

/** The innermost frame of a report that lies in the project's own code. */
export const TopFrame = Frame.extend({
  /** Whether the line was inferred, and may be another. */
  isGuess: z.boolean(),
  /** How the line was found, in a sentence or two. */
  found: z.string(),
  /** That line and those around it. */
  code: z.array(z.strictObject({ line: z.int().positive(), text: z.string() })),
});
export type TopFrame = z.infer<typeof TopFrame>;

export const RecentChange = Commit.extend({
  files: z.array(z.string()),
  /** Where there is a top frame: the nearest part of its code that the commit changed. */
  touched: z.enum(['line', 'function', 'file']).optional(),
});
export type RecentChange = z.infer<typeof RecentChange>;

/** How a command failed, without what changes from run to run. */
export const Failure = z.strictObject({
  /** `cannot-run` is a missing command or import, a syntax error, or no tests found. `exit` is a bare exit code. */
  kind: z.enum(['assertion', 'exception', 'timeout', 'exit', 'cannot-run']),
  /** The error's class, such as `TypeError`. */
  name: z.string().nullable(),
  message: z.string(),
  /** Frames inside the repository, innermost first. */
  frames: z.array(Frame),
});
export type Failure = z.infer<typeof Failure>;

/** The command that shows the bug. */
export const Repro = z.strictObject({
  command: z.string(),
  /** With `patch` or an agent it runs a test that is delivered with the patch. With `hidden`, one that its author never saw. */
  source: z.enum(['operator', 'skill', 'suite', 'patch', ...AGENT_IDS, 'hidden', 'telemetry']),
  /** When not empty, these tests decide red and green, not the exit code. */
  tests: z.array(z.string()),
  /** Runs only the command's failing tests. Where it is given, it is what repeats and experiments run. */
  alone: z.string().optional(),
  /** Names the known failure, when the repro is borrowed from a skill and the report only resembles it. */
  knownFailure: z.string().nullable(),
  /** With `telemetry` the command loads the service, and fails on this symptom. */
  symptom: Symptom.optional(),
});
export type Repro = z.infer<typeof Repro>;

/** Whether the repro is a test that is delivered with the patch. */
export const isOwnTest = (source: Repro['source']): boolean => source === 'patch' || isAgentId(source);

/** What a command that should pass did on the base. Its receipts list the tests by name. */
export const Baseline = z.strictObject({
  role: z.enum(['healthy', 'suite']),
  command: z.string(),
  exitCode: z.int().nullable(),
  /** Null when only the exit code was seen. */
  tests: z
    .strictObject({ runners: TestReport.shape.runners, passed: Count, failed: z.array(z.string()), skipped: Count })
    .nullable(),
  receipt: ReceiptId,
});
export type Baseline = z.infer<typeof Baseline>;

export const Suspect = Location.extend({
  quote: z.string(),
  score: z.number(),
  reasons: z.array(z.string()),
  /** The strength of each kind of evidence behind the score, from 0 to 1. */
  strengths: z.record(z.string(), z.number()).optional(),
});
export type Suspect = z.infer<typeof Suspect>;

/** What can be said of a report without running anything. */
export const EvidencePacket = z.strictObject({
  frames: z.array(ReportedFrame),
  topFrame: TopFrame.optional(),
  /** Lines that the report's frames and words point at, best first. */
  leads: z.array(Suspect),
  recentChanges: z.array(RecentChange),
  /** Only for an incident that telemetry opened. */
  graph: SystemGraph.optional(),
});
export type EvidencePacket = z.infer<typeof EvidencePacket>;

export const Bisect = z.strictObject({
  culprit: Commit.nullable(),
  lastGood: Commit.nullable(),
  summary: z.string(),
  /** Newest first. */
  probes: z.array(z.strictObject({ commit: Commit, result: z.enum(['good', 'bad', 'skipped']), receipt: ReceiptId })),
});
export type Bisect = z.infer<typeof Bisect>;
