import * as z from 'zod';
import { Count, FormatVersion, Outcome, Phase, ReceiptId } from './common.ts';
import { GateName, GateResult } from './proof.ts';
import { Tokens } from './worker.ts';

const event = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({
    formatVersion: FormatVersion,
    sequence: Count,
    at: z.iso.datetime(),
    type: z.literal(type),
    ...shape,
  });

/** One line of `events.jsonl`. */
export const RunEvent = z.discriminatedUnion('type', [
  event('run.started', { resumed: z.boolean() }),
  event('phase.started', { phase: Phase }),
  event('phase.finished', {
    phase: Phase,
    status: z.enum(['done', 'skipped', 'failed', 'cancelled']),
    text: z.string(),
  }),
  event('worker.started', { worker: z.string() }),
  /** An agent's worker ran a command, edited files, or waits for its provider. */
  event('worker.acted', { worker: z.string(), text: z.string() }),
  /** After each model response: what this worker and the whole run have used so far. */
  event('worker.spent', { worker: z.string(), tokens: Tokens, runTokens: Tokens }),
  event('worker.finished', { worker: z.string(), text: z.string() }),
  event('command.finished', {
    receipt: ReceiptId,
    exitCode: z.int().nullable(),
    milliseconds: Count,
    /** It did not run, and took no time: its receipt is an earlier run's. */
    reused: z.literal(true).optional(),
  }),
  event('gate.finished', { gate: GateName, status: GateResult.shape.status, text: z.string() }),
  event('run.finished', { outcome: Outcome }),
]);
export type RunEvent = z.infer<typeof RunEvent>;

type WithoutStamp<E> = E extends unknown ? Omit<E, 'formatVersion' | 'sequence' | 'at'> : never;
export type NewEvent = WithoutStamp<RunEvent>;
