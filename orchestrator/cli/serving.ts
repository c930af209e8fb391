import { z } from 'zod';
import { replayxHome } from '../bundle/home.ts';
import { EngineChoice } from '../contracts/request.ts';
import { readGitHubSettings } from '../delivery/github/settings.ts';
import { describeWebhooks, readWebhooks } from '../intake/alerts/webhooks.ts';
import { validate } from '../intake/document.ts';
import { openProjects } from '../service/projects.ts';
import type { ProjectOptions } from '../service/projects.ts';
import { startServer } from '../service/server.ts';
import type { Server } from '../service/server.ts';
import { slackClient } from './slack.ts';
import { note, oneLine, print } from './terminal.ts';

/** Whoever can read the server's output can read its home too. */
const FIRST_OPERATOR = 'owner';

const whole = (least: number, most: number) => {
  const error = `give a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).pipe(z.coerce.number<string>().min(least, error).max(most, error));
};
export const Port = whole(0, 65_535);

const ORIGIN_ONLY = 'give a scheme and a host with no path, such as https://replayx.example.com';
const Flags = z.object({
  host: z.string().min(1),
  port: Port,
  'public-url': z
    .url({ protocol: /^https?$/, error: ORIGIN_ONLY })
    .transform((text) => new URL(text))
    .refine(({ href, origin }) => href === `${origin}/`, ORIGIN_ONLY)
    .optional(),
  engine: EngineChoice,
  workers: whole(1, 64),
  queue: whole(1, 10_000),
});

export interface ServingFlags {
  publicUrl?: string;
  apiOnly?: boolean;
  reload?: boolean;
}

/** Serves the projects until a signal comes. `alongside` is whatever else the command does meanwhile. */
export async function serveUntilStopped(
  flags: ServingFlags,
  projects: ProjectOptions[],
  alongside?: (server: Server, stopped: AbortSignal) => Promise<void>,
): Promise<number> {
  const { queue, 'public-url': url, ...chosen } = validate('--', { ...flags, 'public-url': flags.publicUrl }, Flags);
  const webhooks = readWebhooks(process.env);
  const webhooksOn = webhooks.filter(({ secrets }) => secrets.length > 0);
  const github = readGitHubSettings(process.env);
  const served = await openProjects(projects);
  const server = await startServer({
    ...chosen,
    home: replayxHome(),
    projects: served,
    webhooks,
    github,
    depth: queue,
    publicUrl: url?.origin,
    dashboard: flags.apiOnly ? null : flags.reload ? 'reloading' : 'built',
    workerCommand: [process.argv[1] ?? '', 'execute-queued'],
    log: note,
    openClient: await slackClient(),
  });
  const stop = new AbortController();
  const stopped = new Promise((resolve) => stop.signal.addEventListener('abort', resolve));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  try {
    print([
      `ReplayX is at ${server.url}`,
      ...served.map(({ name, dir }) => `  Project  ${name}, in ${oneLine(dir)}`),
      `  Access   ${server.exposed ? 'every route needs a token' : 'this machine may read runs and file reports'}`,
      ...webhooksOn.map((webhook) => `  Webhook  ${describeWebhooks([webhook])}`),
      ...(github ? [`  GitHub   ${github.apiUrl}${github.webhookSecret ? ', with its webhook' : ''}`] : []),
      `  Sign in  ${server.signInLink(FIRST_OPERATOR)}`,
      `           The link works once, within an hour, and lets you approve, cancel, retry and supply commands.`,
    ]);
    await Promise.all([alongside?.(server, stop.signal), stopped]);
  } finally {
    await server.close();
  }
  // Next leaves handles open that would keep the process alive.
  process.exit(0);
}
