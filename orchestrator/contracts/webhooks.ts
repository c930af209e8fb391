// What the senders of webhooks are answered.
import * as z from 'zod';
import { RunId } from './common.ts';

export const Acknowledgement = z.strictObject({
  incidentId: z.string(),
  status: z.enum(['opened', 'joined', 'duplicate']),
  /** Null until the run has been filed. */
  runId: RunId.nullable(),
});
export type Acknowledgement = z.infer<typeof Acknowledgement>;
export const AlertsAnswer = z.strictObject({ alerts: z.array(Acknowledgement) });

/** To a forge. */
export const NoticeAnswer = z.strictObject({ status: z.enum(['accepted', 'duplicate', 'ignored']) });
export type NoticeAnswer = z.infer<typeof NoticeAnswer>;
