import * as z from 'zod';
import { AGENT_IDS } from './adapters.ts';
import { Digest, FormatVersion, Phase, RunId } from './common.ts';
import { Criteria } from './criteria.ts';
import { Origin } from './delivery.ts';
import { Commands, Incident } from './incident.ts';
import { Kind } from './kind.ts';
import { PluginGrant } from './plugins.ts';
import { Settings } from './settings.ts';

export const EngineChoice = z.enum(['auto', 'embedded', ...AGENT_IDS]);
export type EngineChoice = z.infer<typeof EngineChoice>;

/** The file's name, or the ref as it was typed. It only tells runs apart in a list. */
const GivenName = z.string().optional();

/** A patch to judge in place of searching for one. A file's bytes are kept in the bundle as `SUBMITTED_PATCH`. */
export const Submission = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('patch'), name: GivenName }),
  z.strictObject({ kind: z.literal('ref'), ref: z.string().min(1), name: GivenName }),
]);
export type Submission = z.infer<typeof Submission>;
export const SUBMITTED_PATCH = 'patches/submitted.patch';

/** How a run came to the service. */
export const Filing = z.strictObject({
  /** The project's name on that server. */
  project: z.string(),
  /** An operator's name, or `local`. */
  by: z.string(),
  /** The commands that came with it and not from `replayx.yaml`. A retry keeps these. */
  commands: Commands,
  /** The finished run that this one tries again, continues with a repro, proves on a new base, or revises. */
  parent: z.strictObject({ runId: RunId, relation: z.enum(['retry', 'repro', 'rebase', 'revise']) }).nullable(),
  /** Digests of the caller's idempotency key and of what was asked under it. */
  idempotency: z.strictObject({ key: Digest, content: Digest }).nullable(),
});
export type Filing = z.infer<typeof Filing>;

/** Everything the operator asked for. It is on disk before phase 1, so a killed run can resume. */
export const Request = z.strictObject({
  formatVersion: FormatVersion,
  runId: RunId,
  /** Already redacted. */
  incident: Incident,
  /** The report's acceptance criteria, or the operator's in their place. */
  criteria: Criteria.optional(),
  /** Absolute path of the project folder: a git repository or a folder inside one. */
  repo: z.string(),
  /** The commit that is taken as the base. */
  base: z.string(),
  /** `commands` here are the final ones: flags over the incident file over `replayx.yaml`. */
  settings: Settings.extend({ commands: Commands }),
  /** When not empty, these tests of the failing command decide the repro, and its exit code does not. */
  failingTests: z.array(z.string()),
  engine: EngineChoice,
  submission: Submission.nullable(),
  /** The kind of the submitted change, where the operator stated it. */
  kind: Kind.optional(),
  /** Check files whose change by the patch the operator accepts, from the repository root. */
  acceptedChecks: z.array(z.string()),
  /** What the operator says is wrong: an agent's tests by name, and findings of secrets as FILE:LINE. */
  overruled: z.array(z.string()).optional(),
  /** Where the operator keeps the hidden tests, which no command may read there. */
  hiddenFolder: z.string().optional(),
  until: Phase.nullable(),
  /** The operator allows someone else's code to run with no sandbox. */
  noSandbox: z.boolean(),
  pluginGrant: PluginGrant.optional(),
  /** Nothing that earlier runs saw is reused. */
  afresh: z.boolean().optional(),
  /** Only on runs that the service queued, which are the only ones that it resumes. */
  filing: Filing.optional(),
  origin: Origin.optional(),
});
export type Request = z.infer<typeof Request>;
