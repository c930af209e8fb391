import * as z from 'zod';
import { hmac } from '../../../intake/alerts/payload.ts';
import { validate } from '../../../intake/document.ts';
import type { ForgeClient } from '../forge.ts';
import { isRed } from './shapes.ts';

const Numbered = z.object({ number: z.int() }).optional();
const Payload = z.object({
  repository: z.object({ full_name: z.string() }).optional(),
  workflow_run: z
    .object({ id: z.int(), run_attempt: z.int().default(1), conclusion: z.string().nullable().default(null) })
    .optional(),
  issue: Numbered,
  pull_request: Numbered,
});

export const webhookWith = (secret: string): ForgeClient['webhook'] => ({
  variable: 'GITHUB_WEBHOOK_SECRET',
  secrets: [secret],
  sender: {
    header: 'X-Hub-Signature-256',
    offers: (header) => [header],
    expected: (key, body) => `sha256=${hmac(key, body)}`,
  },
  read(given) {
    const payload = validate('The payload: ', given, Payload, "Set the webhook's content type to JSON.");
    const { repository, workflow_run: run, issue, pull_request: pull } = payload;
    if (!repository || !(run?.conclusion ?? issue ?? pull)) return null;
    const redRun = run && isRed(run) ? { id: run.id, attempt: run.run_attempt } : undefined;
    return { repository: repository.full_name, number: (pull ?? issue)?.number, redRun };
  },
});
