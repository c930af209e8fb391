import * as z from 'zod';
import { AGENT_IDS } from './adapters.ts';
import { Checkpoints } from './checkpoints.ts';
import {
  Commit,
  Count,
  Digest,
  FormatVersion,
  GitId,
  Location,
  Outcome,
  PHASES,
  ReceiptId,
  RunId,
  Stop,
} from './common.ts';
import type { Phase } from './common.ts';
import { CriteriaMap } from './criteria.ts';
import { Difference } from './differences.ts';
import { Baseline, Bisect, EvidencePacket, Failure, RecentChange, Repro, Suspect, TopFrame } from './evidence.ts';
import { WrittenTest, WrittenTests } from './independent-tests.ts';
import { Incident } from './incident.ts';
import { Kind } from './kind.ts';
import { LoadedPlugin } from './plugins.ts';
import { Doubt, LineRange, Proof, Reach, Verdict, Witness } from './proof.ts';
import { SandboxKind } from './receipt.ts';
import { LentSkill, SkillScore } from './skill.ts';
import { Candidate, Domain, Mutant, RegressionTest, Theory } from './theory.ts';
import { EngineName, WITHOUT_AGENT, WorkerUsage } from './worker.ts';

/** What a run came to. Every view of a run starts from this. */
export const Summary = z.strictObject({
  outcome: Outcome,
  /** Of the submitted patch, or of the best one that the run found. Null when there is neither. */
  verdict: Verdict.nullable(),
  /** Of a submitted change: what it was judged as. */
  kind: Kind.optional(),
  reach: Reach.nullable(),
  /** Of a passed patch: what would prove it, in one line. */
  toProve: z.string().optional(),
  /** Only where `proven` is required: whether that is the outcome. */
  requirementMet: z.boolean().optional(),
  /** The acceptance criteria, with their tests where a patch was judged. */
  criteria: CriteriaMap.optional(),
  /** The cause of the bug, in a sentence, when a theory survived. */
  cause: z.string().nullable(),
  knownFailure: z.string().nullable(),
  /** Why the verdict is what it is. */
  reasons: z.array(z.string()),
  doubts: z.array(Doubt),
  notChecked: z.array(z.string()),
  /** What behaves otherwise with the patch, the unexplained first. Absent from older runs. */
  differences: z.array(Difference).optional(),
  /** How hard ReplayX looked for differences, or why it did not. Absent where `reasons` tell of one. */
  differenceSearch: z.string().optional(),
  /** The changed lines that no test runs, if any were found. */
  unrunLines: z.array(LineRange).optional(),
  /** The first few of the independent tests that stop the patch. The proof has all. */
  failedTests: z.array(WrittenTest).optional(),
  /** The other patches of the run that were not accepted, by their paths inside the bundle. */
  refused: z.array(z.strictObject({ patch: z.string(), reason: z.string() })).optional(),
  plugins: z.array(LoadedPlugin).optional(),
  suspects: z.array(Location),
  /** Of a run that looked for a bug: where the report's stack trace points, and the last commits there or at the leads. */
  topFrame: TopFrame.optional(),
  recentChanges: z.array(RecentChange).optional(),
  culprit: Commit.nullable(),
  /** Paths inside the bundle. `patch` is null unless accepted; `candidate` is the best patch that was not. */
  patch: z.string().nullable(),
  candidate: z.string().nullable(),
  /** Of an accepted patch that the run found. */
  regressionTest: RegressionTest.optional(),
  ...Checkpoints.shape,
  /** Null when a patch was accepted. */
  stop: Stop.nullable(),
  /** What the workers cost, under the id of the run's agent. The first is always there, and null in any other run. */
  codex: WorkerUsage.nullable(),
  claude: WorkerUsage.optional(),
});
export type Summary = z.infer<typeof Summary>;

/** Null when the embedded engine worked alone. */
export const usageOf = (summary: Summary | undefined): WorkerUsage | null =>
  AGENT_IDS.map((id) => summary?.[id]).find(Boolean) ?? null;

/** Why a strategy has no candidate. `patch` is the one that was refused, by its path inside the bundle. */
const Declined = z.strictObject({
  strategy: Candidate.shape.strategy,
  engine: EngineName,
  reason: z.string(),
  patch: z.string().optional(),
});

/** What each phase produces when it runs. */
export const PhaseData = {
  intake: z.strictObject({
    incident: Incident,
    /** The same in every clone: the first commit, and the project's folder when it is not the root. */
    repository: z.string(),
    /** The project's folder inside the repository; empty at the root. */
    folder: z.string(),
    base: Commit,
    plugins: z.array(LoadedPlugin).optional(),
    /** Untracked files that the commands need. The bundle keeps them under `carried/`, without their secrets. */
    carried: z.array(z.string()),
    /** Those of them that have a placeholder for a secret. Release 0.1.0 stored them as they were, and has no such list. */
    concealed: z.array(z.string()).optional(),
    /** Whether the operator's hidden tests stand in for the repro, and so lie on the base and the patch throughout. */
    reproducesByHidden: z.literal(true).optional(),
    /** Tracked files with uncommitted changes, which the run does not see. */
    uncommitted: z.array(z.string()),
    engine: EngineName,
    /** Why `auto` went without an agent. */
    [WITHOUT_AGENT]: z.string().nullable(),
    sandbox: SandboxKind,
    ...Checkpoints.shape,
  }),
  'skill-match': z.strictObject({ scores: z.array(SkillScore), match: LentSkill.nullable() }),
  repro: z.strictObject({
    repro: Repro.nullable(),
    /** Null when the repro never failed. */
    failure: Failure.nullable(),
    runs: Count,
    failures: Count,
    receipts: z.array(ReceiptId),
    baselines: z.array(Baseline),
    packet: EvidencePacket,
    /** The test that the repro worker wrote: its place in the repository, and its path inside the bundle. */
    regressionTest: z.strictObject({ file: z.string(), stored: z.string() }).nullable(),
    /** Only in runs of release 0.1.0. The proof now lists the hidden tests. */
    heldBack: WrittenTests.optional(),
    /** Of a submitted change. It goes on to the review even with a `stop`, since a lost test rejects any change. */
    kind: Kind.optional(),
    /** Why no command shows the bug or the feature. */
    stop: Stop.nullable(),
  }),
  diagnosis: z.strictObject({
    suspects: z.array(Suspect),
    /** Lines that the failing run executed, by file. Null when coverage could not be measured. */
    executed: z.record(z.string(), z.array(z.int())).nullable(),
    bisect: Bisect,
    search: z.strictObject({
      trials: Count,
      mutants: z.array(Mutant),
      /** Why other edits than these may pass every check. */
      unfinished: z.string().optional(),
    }),
    notMeasured: z.array(z.string()),
    workers: z.array(z.strictObject({ domain: Domain, theories: z.array(Theory), note: z.string() })),
  }),
  challenger: z.strictObject({
    /** Best first. */
    survivors: z.array(
      z.strictObject({
        theory: Theory,
        receipts: z.array(ReceiptId),
        /** A test that its experiment breaks. The theory then ranks last. */
        objection: z.strictObject({ text: z.string(), witness: Witness }).nullable(),
      }),
    ),
    rejected: z.array(z.strictObject({ theory: Theory, reason: z.string(), receipts: z.array(ReceiptId) })),
  }),
  fix: z.strictObject({
    /** Best first. */
    candidates: z.array(Candidate),
    declined: z.array(Declined),
  }),
  review: z.strictObject({
    proofs: z.array(Proof),
    winner: GitId.nullable(),
    /** The patches that fix workers made when a failing test went back to them. */
    revisions: z.array(Candidate).optional(),
  }),
  postmortem: z.strictObject({ summary: Summary, digests: z.record(z.string(), Digest) }),
} satisfies Record<Phase, z.ZodType>;
export type PhaseData = { [P in Phase]: z.infer<(typeof PhaseData)[P]> };

/** The command that a run goes by. One that was tried and showed nothing is none. */
export const reproIn = ({ repro, stop }: PhaseData['repro']): Repro | null => (stop ? null : repro);

/** Every patch of a run that could be reviewed. */
export const candidatesIn = (fix?: PhaseData['fix'] | null, review?: PhaseData['review'] | null): Candidate[] => [
  ...(fix?.candidates ?? []),
  ...(review?.revisions ?? []),
];

/** How a phase ended. Only `done` carries data. */
export type PhaseResult<P extends Phase> =
  | { status: 'done'; data: PhaseData[P] }
  | { status: 'skipped' | 'failed' | 'cancelled'; stop: Stop };

export type Artifact<P extends Phase = Phase> = PhaseResult<P> & {
  formatVersion: 1;
  runId: string;
  phase: P;
  /** Digest of the file before this one; for intake, of `request.json`. */
  previous: string;
};

const schemas: Partial<Record<Phase, z.ZodType>> = {};

export const artifactSchema = (phase: Phase): z.ZodType => (schemas[phase] ??= newSchema(phase));

function newSchema(phase: Phase): z.ZodType {
  const head = { formatVersion: FormatVersion, runId: RunId, phase: z.literal(phase), previous: Digest };
  return z.discriminatedUnion('status', [
    z.strictObject({ ...head, status: z.literal('done'), data: PhaseData[phase] }),
    z.strictObject({ ...head, status: z.enum(['skipped', 'failed', 'cancelled']), stop: Stop }),
  ]);
}

export const artifactFile = (phase: Phase): string => `0${PHASES.indexOf(phase) + 1}-${phase}.json`;
