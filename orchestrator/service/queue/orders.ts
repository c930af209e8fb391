import * as z from 'zod';

/** What the queue tells a run's process to do. Each ends with the run sealed. */
export const Order = z.enum(['run', 'cancel', 'give-up']);
export type Order = z.infer<typeof Order>;

/** A run whose process dies this often ends `failed`, so that it cannot hold a place for ever. */
export const MOST_CRASHES = 3;

/** The exit status of a process that could not write its run. That is no fault of the run's, so it is tried again. */
export const HALTED_STATUS = 75;
export const PAUSE_MILLISECONDS = 5000;

/** One go at a run. */
export interface Attempt {
  /** Never rejects. `crashes` counts the run's processes that died. Without any, and not `ok`, the run has to wait. */
  ended: Promise<{ ok?: boolean; text: string; crashes: number }>;
  /** Makes it end soon. The next attempt seals the run if this one does not. */
  cancel: () => void;
  /** Makes it end now, and leaves the run as it is. */
  halt: () => void;
}

export type Launch = (runId: string, order: Order) => Attempt;
