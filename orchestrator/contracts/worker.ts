import * as z from 'zod';
import { AGENT_IDS } from './adapters.ts';
import { Count, FormatVersion, Stop } from './common.ts';

export const EngineName = z.enum(['embedded', ...AGENT_IDS]);
export type EngineName = z.infer<typeof EngineName>;

/** The stored name of intake's field for why a run has no agent. */
export const WITHOUT_AGENT = 'withoutCodex';

export const Role = z.enum(['repro', 'diagnosis', 'challenger', 'fix', 'ask']);
export type Role = z.infer<typeof Role>;

/** The roles that judge a submitted patch, and those of a run that looks for one. */
export const JUDGING_ROLES: Role[] = ['repro', 'challenger'];
export const RUN_ROLES: Role[] = [...JUDGING_ROLES, 'diagnosis', 'fix'];

/** `total` is `input` and `output`, and is what budgets count. Input that the provider had `cached` is in neither. */
export const Tokens = z.strictObject({ input: Count, cached: Count, output: Count, total: Count });
export type Tokens = z.infer<typeof Tokens>;

export const sumTokens = (all: Tokens[]): Tokens => {
  const sum = (field: keyof Tokens) => all.reduce((total, tokens) => total + tokens[field], 0);
  return { input: sum('input'), cached: sum('cached'), output: sum('output'), total: sum('total') };
};

/** One use of a tool by a worker. It is a record for people, and never evidence. */
export const WorkerCommand = z.strictObject({
  /** A shell command, or `read` or `edit` and the files. */
  command: z.string(),
  exitCode: z.int().nullable(),
  /** The end of the output, or the diff. */
  output: z.string(),
});
export type WorkerCommand = z.infer<typeof WorkerCommand>;

export const WorkerTurn = z.strictObject({
  prompt: z.string(),
  commands: z.array(WorkerCommand),
  /** As the model wrote it, usually JSON. Null when the turn was cut short. */
  answer: z.string().nullable(),
});
export type WorkerTurn = z.infer<typeof WorkerTurn>;

export const TRANSCRIPTS_FOLDER = 'workers';

/** A file in `workers/`: all that one worker was told, ran and answered, redacted. */
export const Transcript = z.strictObject({
  formatVersion: FormatVersion,
  /** As in the events: `repro`, `hidden-tests`, `diagnosis.auth`, `fix.safe`, `review.PATCH`. */
  worker: z.string(),
  role: Role,
  /** Null when the worker could not be started. */
  model: z.string().nullable(),
  effort: z.string().nullable(),
  turns: z.array(WorkerTurn),
  tokens: Tokens,
  /** Why it was cut short; null when it was not. */
  stop: Stop.nullable(),
});
export type Transcript = z.infer<typeof Transcript>;

/** What an agent's workers of a run cost. `transcript` is a path inside the bundle. */
export const WorkerUsage = z.strictObject({
  tokens: Tokens,
  workers: z.array(
    Transcript.pick({ worker: true, model: true, tokens: true, stop: true }).extend({ transcript: z.string() }),
  ),
});
export type WorkerUsage = z.infer<typeof WorkerUsage>;

export const MOST_QUESTION_CHARACTERS = 10_000;

/** One question about a run and its answer, redacted. The answer is a model's, and nothing has checked it. */
export const ChatTurn = z.strictObject({
  formatVersion: FormatVersion,
  at: z.iso.datetime(),
  question: z.string(),
  answer: z.string(),
  commands: z.array(WorkerCommand),
  model: z.string().nullable(),
  tokens: Tokens,
});
export type ChatTurn = z.infer<typeof ChatTurn>;
