import * as z from 'zod';
import { isRed } from '../../delivery/ci-failure.ts';
import type { Context } from '../../delivery/context.ts';
import { hmac } from '../../intake/alerts/payload.ts';
import { validate } from '../../intake/document.ts';
import type { Http } from '../http/route.ts';
import { parseJson } from '../http/input.ts';
import { readSigned } from '../webhooks/open-webhooks.ts';
import type { Watcher } from './watcher.ts';

const SENDER = {
  header: 'X-Hub-Signature-256',
  offers: (header: string) => [header],
  expected: (secret: string, body: Buffer) => `sha256=${hmac(secret, body)}`,
};

const Numbered = z.object({ number: z.int() }).optional();
const Payload = z.object({
  repository: z.object({ full_name: z.string() }).optional(),
  workflow_run: z
    .object({ id: z.int(), run_attempt: z.int().default(1), conclusion: z.string().nullable().default(null) })
    .optional(),
  issue: Numbered,
  pull_request: Numbered,
});

/** A payload only says where to look. Whatever is acted on is read from GitHub's API. */
export async function receiveGitHub(
  http: Http,
  secret: string,
  context: Context,
  dirs: string[],
  watcher: Watcher,
): Promise<Response> {
  const { ledger, github } = context;
  const body = await readSigned(http, { sender: SENDER, variable: 'GITHUB_WEBHOOK_SECRET', secrets: [secret] });
  const payload = validate(
    'The payload: ',
    parseJson(body.toString()),
    Payload,
    "Set the webhook's content type to JSON.",
  );
  const { repository, workflow_run: run, issue, pull_request: pull } = payload;
  const remotes = await Promise.all(dirs.map(async (dir) => github?.find(dir)));
  const remote = remotes.find(
    (each) => each && each.target.repository.toLowerCase() === repository?.full_name.toLowerCase(),
  );
  if (!remote || !(run?.conclusion ?? issue ?? pull)) return http.json({ status: 'ignored' });

  const number = (pull ?? issue)?.number;
  if (number !== undefined) watcher.memory.touched.add(number);
  const key = run && isRed(run) && `notice ${remote.target.repository} ${run.id} ${run.run_attempt}`;
  if (key && ledger.lines('noticed').some((line) => line.key === key)) return http.json({ status: 'duplicate' });
  if (key) ledger.append({ type: 'noticed', key, repo: remote.dir, workflowRun: run.id });
  watcher.wake();
  return http.json({ status: 'accepted' });
}
