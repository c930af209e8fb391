import * as z from 'zod';
import { hmac } from '../../../intake/alerts/payload.ts';
import { validate } from '../../../intake/document.ts';
import type { ForgeClient } from '../forge.ts';
import { isRed } from './shapes.ts';

export const SIGNATURE_HEADER = 'X-Hub-Signature-256';

const Numbered = z.object({ number: z.int() }).optional();
const Payload = z.object({
  repository: z.object({ full_name: z.string() }).optional(),
  workflow_run: z
    .object({ id: z.int(), run_attempt: z.int().default(1), conclusion: z.string().nullable().default(null) })
    .optional(),
  issue: Numbered,
  pull_request: Numbered,
  check_run: z.object({}).optional(),
  merge_group: z.object({}).optional(),
  /** Of a commit status. */
  context: z.string().optional(),
});

export const webhookWith = (secret: string): ForgeClient['webhook'] => ({
  variable: 'GITHUB_WEBHOOK_SECRET',
  secrets: [secret],
  sender: {
    header: SIGNATURE_HEADER,
    offers: (header) => [header],
    expected: (key, body) => `sha256=${hmac(key, body)}`,
  },
  read(given) {
    const payload = validate('The payload: ', given, Payload, "Set the webhook's content type to JSON.");
    const { repository, workflow_run: run, issue, pull_request: pull } = payload;
    const ofCi = run ?? payload.check_run ?? payload.merge_group ?? payload.context;
    if (!repository || !(ofCi ?? issue ?? pull)) return null;
    const redRun = run && isRed(run) ? { id: run.id, attempt: run.run_attempt } : undefined;
    return { repository: repository.full_name, number: (pull ?? issue)?.number, redRun };
  },
});
