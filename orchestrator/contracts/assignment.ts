import * as z from 'zod';
import { Phase } from './common.ts';

/** One worker's part of a run that several share: the phases up to `phase`. */
export const Assignment = z.strictObject({
  phase: Phase,
  /** Grows with each hand-over. A worker whose turn came earlier can write nothing. */
  turn: z.number().positive(),
  /** The worker's own clone, in place of the run's repository. */
  clone: z.string(),
});
export type Assignment = z.infer<typeof Assignment>;
