// Every request and response of the HTTP API. Nothing here imports from Node, so a browser may load it.
import * as z from 'zod';
import { artifactSchema, Summary } from './artifacts.ts';
import type { Artifact } from './artifacts.ts';
import { Count, Outcome, PHASES, RunId, Stop } from './common.ts';
import type { Phase } from './common.ts';
import { RunEvent } from './events.ts';
import { ERROR_STATUS } from './http.ts';
import type { ErrorCode } from './http.ts';
import { Commands, Incident, IncidentFile, IncidentId } from './incident.ts';
import { Kind } from './kind.ts';
import { GateName, Reach, Verdict } from './proof.ts';
import { Filing } from './request.ts';
import { Skill } from './skill.ts';
import { ChatTurn, MOST_QUESTION_CHARACTERS } from './worker.ts';

export { API_ROOT, ERROR_STATUS } from './http.ts';
export type { ErrorCode } from './http.ts';
export { ChatTurn };

/** The request header that holds a page's `Caller` as JSON. The server always overwrites it. */
export const CALLER_HEADER = 'x-replayx-caller';

const Time = z.iso.datetime();
export const Name = z
  .string()
  .regex(/^\w[\w.@-]{0,63}$/, 'use up to 64 letters, digits, dots, dashes, underscores and @');

/** The body of every answer that is not a success. */
export const ApiError = z.strictObject({
  error: Stop.extend({ code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]) }),
});
export type ApiError = z.infer<typeof ApiError>;

export const Operator = z.strictObject({ kind: z.literal('operator'), name: Name });
export type Operator = z.infer<typeof Operator>;

/** An operator may do everything. A local caller reads and files text reports. A shared link reads one run. */
export const Caller = z.discriminatedUnion('kind', [
  Operator,
  z.strictObject({ kind: z.literal('local') }),
  z.strictObject({ kind: z.literal('share'), runId: RunId, expiresAt: Time }),
]);
export type Caller = z.infer<typeof Caller>;

/** The least caller that a route lets in. `share` is a link to the route's own run, when it has one. */
export type Level = Caller['kind'];

export const SignIn = z.strictObject({ token: z.string().trim().min(1).max(1000) });

/** `interrupted` is a killed run of the command line. A `damaged` run has no outcome, whatever its files say. */
export const RunStatus = z.enum(['queued', 'running', 'interrupted', 'finished', 'damaged']);
export type RunStatus = z.infer<typeof RunStatus>;

export const RunRow = z.strictObject({
  runId: RunId,
  state: RunStatus,
  /** Null, like `source`, when the request cannot be read. The title is then the run id. */
  incidentId: z.string().nullable(),
  source: Incident.shape.source.nullable(),
  title: z.string(),
  /** Null for a repository that this server does not serve. */
  project: z.string().nullable(),
  parent: Filing.shape.parent,
  createdAt: Time,
  archived: z.boolean(),
  /** The run judges a given patch, and does not search for one. */
  submitted: z.boolean(),
  /** Tells a submitted patch from others for the same report. With no report, the title ends with it instead. */
  patchName: z.string().nullable(),
  /** Null while it is not known, and when the run has no patch. */
  kind: Kind.nullable(),
  /** Null until the run has finished. */
  outcome: Outcome.nullable(),
  verdict: Verdict.nullable(),
  reach: Reach.nullable(),
  doubts: Count,
  cause: z.string().nullable(),
  /** Why no patch was accepted. */
  reason: z.string().nullable(),
  knownFailure: z.string().nullable(),
  /** From its first event to its last, without the time that it lay stopped. */
  milliseconds: Count.nullable(),
  /** Input and output together. */
  tokens: Count,
});
export type RunRow = z.infer<typeof RunRow>;

export const RunQuery = z.strictObject({
  /** Words and "quoted phrases" that must all be in the run's ids, report, logs or result. */
  q: z.string().max(200).optional(),
  outcome: Outcome.optional(),
  state: RunStatus.optional(),
  project: z.string().optional(),
  /** `true` lists the archived runs in place of the others. When left out, one is listed only if `q` has its id. */
  archived: z.stringbool().optional(),
  /** The `nextCursor` of the page before. */
  cursor: RunId.optional(),
  limit: z.coerce.number().int().min(1).max(200).optional(),
});
export type RunQuery = z.infer<typeof RunQuery>;

/** Newest first. `total` counts the matches of every page. */
export const RunPage = z.strictObject({
  runs: z.array(RunRow),
  total: Count,
  /** The runs that match too, and are left out because they are archived. */
  archivedMatches: Count,
  nextCursor: RunId.nullable(),
});
export type RunPage = z.infer<typeof RunPage>;

export const Verification = z.strictObject({
  status: z.enum(['intact', 'damaged', 'unsealed']),
  /** `text` reads on from the file's name: "was changed". */
  problems: z.array(z.strictObject({ file: z.string(), text: z.string() })),
  signer: z.strictObject({ fingerprint: z.string(), trust: z.enum(['own', 'trusted', 'untrusted']) }).nullable(),
});
export type Verification = z.infer<typeof Verification>;

export const RunAction = z.enum(['cancel', 'retry', 'repro', 'archive', 'export', 'ask']);
export type RunAction = z.infer<typeof RunAction>;

export const RunDetail = RunRow.extend({
  report: z.string(),
  logs: z.string(),
  commands: Commands,
  /** An operator's name or `local`; null for a run of the command line. */
  filedBy: z.string().nullable(),
  /** 1 is next. Null unless queued. */
  queuePosition: Count.nullable(),
  /** Null unless finished and intact. */
  summary: Summary.nullable(),
  verification: Verification,
  /** The runs that retry or continue this one, newest first. */
  children: z.array(RunId),
  /** What the run allows as it stands. The caller must have the access for it too. */
  actions: z.array(RunAction),
});
export type RunDetail = z.infer<typeof RunDetail>;

/** By phase. An artifact is null until it is written, and when it cannot be read. */
export const Artifacts = z.strictObject(
  Object.fromEntries(PHASES.map((phase) => [phase, artifactSchema(phase).nullable()])),
) as z.ZodType as z.ZodType<Artifacts>;
export type Artifacts = { [P in Phase]: Artifact<P> | null };

/** `after` is the `sequence` of the last event that was seen. */
export const EventQuery = z.strictObject({ after: z.coerce.number().int().min(-1).optional() });
export const EventList = z.strictObject({ events: z.array(RunEvent) });

export const FileList = z.strictObject({ files: z.array(z.strictObject({ name: z.string(), bytes: Count })) });
export type FileList = z.infer<typeof FileList>;

/** The files that a run cites or ranks, as its base commit has them, with secrets hidden. */
export const Sources = z.strictObject({
  /** Text by path from the repository root. */
  files: z.record(z.string(), z.string()),
  /** Why each of the others is not shown. */
  missing: z.record(z.string(), z.string()),
});
export type Sources = z.infer<typeof Sources>;

/** Give `text` or `incidentId`. */
export const CreateRun = z.strictObject({
  source: z.literal('manual').optional(),
  text: IncidentFile.shape.report.optional(),
  title: IncidentFile.shape.title,
  logs: IncidentFile.shape.logs,
  /** One of the project's prepared incidents. */
  incidentId: IncidentId.optional(),
  /** Needed when the server has several. */
  project: z.string().optional(),
  /** Operators only. */
  commands: Commands.optional(),
});
export type CreateRun = z.infer<typeof CreateRun>;

/** `failing` must be given, unless the run ended because another command could not run. Then that one must. */
export const SupplyRepro = z.strictObject({ commands: Commands });
export type SupplyRepro = z.infer<typeof SupplyRepro>;

export const Created = z.strictObject({ runId: RunId, livePath: z.string() });
export type Created = z.infer<typeof Created>;

/** One run for each report that a plugin's source read in a payload. */
export const Filed = z.strictObject({ runs: z.array(Created) });
export type Filed = z.infer<typeof Filed>;

export const SetArchived = z.strictObject({ archived: z.boolean().default(true) });

export const CreateShare = z.strictObject({ hours: z.number().positive().max(720).default(168) });
export const Share = z.strictObject({
  url: z.url(),
  expiresAt: Time,
  /** Whether the link's host, such as `localhost`, leads nowhere from another machine. */
  localOnly: z.boolean(),
});
export type Share = z.infer<typeof Share>;

export const Question = z.strictObject({ question: z.string().trim().min(1).max(MOST_QUESTION_CHARACTERS) });
export const Chat = z.strictObject({
  /** Why nothing can be asked now. */
  unavailable: Stop.nullable(),
  turns: z.array(ChatTurn),
  /** The last question, while it has no answer. With a `stop` none will come. */
  unanswered: Question.extend({ stop: Stop.nullable() }).nullable(),
});
export type Chat = z.infer<typeof Chat>;

export const ProjectInfo = z.strictObject({
  name: Name,
  /** Whether intake is paused, for this project or for all. */
  paused: z.boolean(),
  /** Prepared incidents, which `incidentId` starts. */
  incidents: z.array(z.strictObject({ id: IncidentId, title: z.string(), report: z.string() })),
});
export type ProjectInfo = z.infer<typeof ProjectInfo>;
export const ProjectList = z.strictObject({ projects: z.array(ProjectInfo) });

export const SkillUse = z.strictObject({
  project: Name,
  skill: Skill,
  /** Runs that took their repro from it, and how many of those ended proven, and passed. */
  reused: Count,
  proven: Count,
  passed: Count,
  lastRunId: RunId.nullable(),
  /** Whether the run that wrote it is in this home. */
  hasRun: z.boolean(),
});
export type SkillUse = z.infer<typeof SkillUse>;
/** `problems` names each project whose skills cannot be read. */
export const SkillList = z.strictObject({ skills: z.array(SkillUse), problems: z.array(Stop) });
export type SkillList = z.infer<typeof SkillList>;

/** Without `project`, for all projects. */
export const SetIntake = z.strictObject({ paused: z.boolean(), project: z.string().optional() });
export type SetIntake = z.infer<typeof SetIntake>;

export const Ops = z.strictObject({
  version: z.string(),
  startedAt: Time,
  queue: z.strictObject({ running: z.array(RunRow), waiting: z.array(RunRow), workers: Count, depth: Count }),
  paused: z.strictObject({ all: z.boolean(), projects: z.array(z.string()) }),
  health: z.array(z.strictObject({ name: z.string(), status: z.enum(['ok', 'warning', 'failed']), text: z.string() })),
});
export type Ops = z.infer<typeof Ops>;

export const AuditEntry = z.strictObject({
  at: Time,
  /** An operator's name, `local`, or `cli` for the `token` command. */
  actor: z.string(),
  action: z.enum([
    'run.create',
    'run.cancel',
    'run.retry',
    'run.repro',
    'run.rebase',
    'run.revise',
    'run.archive',
    'run.restore',
    'run.delete',
    'run.share',
    'run.ask',
    'approval.pending',
    'approval.approved',
    'approval.step',
    'approval.done',
    'approval.declined',
    'approval.stopped',
    'approval.void',
    'approval.failed',
    'issue.comment',
    'intake.pause',
    'intake.resume',
    'intake.refuse',
    'session.start',
    'session.end',
    'token.create',
    'token.revoke',
  ]),
  runId: RunId.nullable(),
  /** The project, the operator or the new run that the action was about, a link's expiry, or why which report was refused. */
  detail: z.string().nullable(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditQuery = z.strictObject({
  runId: RunId.optional(),
  /** The `nextCursor` of the page before. */
  cursor: z.coerce.number().int().min(1).optional(),
  limit: z.coerce.number().int().min(1).max(1000).optional(),
});
export type AuditQuery = z.infer<typeof AuditQuery>;
/** Newest first. `total` counts the entries of every page. */
export const AuditList = z.strictObject({ entries: z.array(AuditEntry), total: Count, nextCursor: Count.nullable() });
export type AuditList = z.infer<typeof AuditList>;

export const AnalyticsQuery = z.strictObject({
  project: z.string().optional(),
  /** Counting back from today, in UTC. 30 when left out. */
  days: z.coerce.number().int().min(1).max(1827).optional(),
});
export type AnalyticsQuery = z.infer<typeof AnalyticsQuery>;

const Totals = z.strictObject({
  runs: Count,
  outcomes: z.record(Outcome, Count),
  /** Milliseconds that proven and passed runs took. Null when there is none. */
  timeToProof: z.strictObject({ median: Count, p90: Count }).nullable(),
  tokens: Count,
});

/** Of the finished runs in the period, archived ones too. */
export const Analytics = Totals.extend({
  /** The proven and passed runs by reach, those with doubts, and those whose repro was borrowed from a skill. */
  proofs: z.strictObject({ reaches: z.record(Reach, Count), doubted: Count, borrowed: Count }),
  /** Patches that each gate refused. */
  rejections: z.record(GateName, Count),
  /** Oldest first, with no day left out. */
  days: z.array(Totals.extend({ date: z.iso.date() })),
  /** What one column of a chart stands for, so that a long period has few enough. */
  unit: z.enum(['day', 'week', 'month']),
  /** Oldest first. The first and the last may be only part of their week or month. */
  columns: z.array(Totals.extend({ from: z.iso.date(), to: z.iso.date() })),
});
export type Analytics = z.infer<typeof Analytics>;
