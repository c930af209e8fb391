import { once } from 'node:events';
import * as z from 'zod';
import { replayxHome } from '../bundle/home.ts';
import { SIGN_IN_PAGE } from '../contracts/page-words.ts';
import { EngineChoice } from '../contracts/request.ts';
import { connectForge } from '../delivery/forges/index.ts';
import { describeWebhooks, readWebhooks } from '../intake/alerts/webhooks.ts';
import { validate } from '../intake/document.ts';
import { openProjects } from '../service/projects.ts';
import type { ProjectOptions } from '../service/projects.ts';
import { startServer } from '../service/server.ts';
import type { Server } from '../service/server.ts';
import { readTemporalSettings, withPackages } from '../service/temporal/settings.ts';
import { log } from './log.ts';
import { stopSignal, whole, WORKER_COMMAND } from './long-running.ts';
import { slackGuest } from './slack.ts';
import { oneLine, print } from './terminal.ts';

/** Whoever can read the server's output can read its home too. */
const FIRST_OPERATOR = 'owner';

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
  'keep-days': whole(1, 36_500).optional(),
  'keep-gb': whole(1, 1_000_000).optional(),
});

export interface ServingFlags {
  publicUrl?: string;
  keepDays?: string;
  keepGb?: string;
  apiOnly?: boolean;
  reload?: boolean;
  signInLink?: boolean;
}

export function checkFlags(flags: ServingFlags): z.output<typeof Flags> {
  const typed = { ...flags, 'public-url': flags.publicUrl, 'keep-days': flags.keepDays, 'keep-gb': flags.keepGb };
  return validate('--', typed, Flags);
}

/** Serves the projects until a signal comes. `alongside` is whatever else the command does meanwhile. */
export async function serveUntilStopped(
  flags: ServingFlags,
  projects: ProjectOptions[],
  alongside?: (server: Server, stopped: AbortSignal) => Promise<void>,
): Promise<number> {
  const { queue, 'public-url': url, 'keep-days': days, 'keep-gb': gigabytes, ...chosen } = checkFlags(flags);
  const webhooks = readWebhooks(process.env);
  const webhooksOn = webhooks.filter(({ secrets }) => secrets.length > 0);
  const forge = connectForge(process.env);
  const served = await openProjects(projects);
  const local = { home: replayxHome(), workerCommand: WORKER_COMMAND, log };
  const cluster = readTemporalSettings(process.env);
  const submit = () => withPackages(() => import('../service/temporal/submit.ts'));
  const temporal = cluster ? await (await submit()).connectTemporal(cluster, local) : undefined;
  const server = await startServer({
    ...chosen,
    ...local,
    temporal,
    keep: { days, gigabytes },
    projects: served,
    webhooks,
    forge,
    depth: queue,
    publicUrl: url?.origin,
    dashboard: flags.apiOnly ? null : flags.reload ? 'reloading' : 'built',
    openGuest: await slackGuest(),
  });
  const stopping = stopSignal();
  const stopped = once(stopping, 'abort');
  const kept = [days && `${days} days`, gigabytes && `${gigabytes} GB`].filter(Boolean).join(' and ');
  try {
    print([
      `ReplayX is at ${server.url}`,
      ...served.map(({ name, dir }) => `  Project  ${name}, in ${oneLine(dir)}`),
      `  Access   ${server.exposed ? 'every route needs a token' : 'your account may read runs and file reports; any other needs a token'}`,
      ...webhooksOn.map((webhook) => `  Webhook  ${describeWebhooks([webhook])}`),
      ...(forge ? [`  ${forge.name.padEnd(8)} ${forge.server}${forge.webhook ? ', with its webhook' : ''}`] : []),
      ...(cluster
        ? [`  Temporal ${cluster.taskQueue} at ${cluster.connection.address}; \`replayx worker\` executes the runs`]
        : []),
      ...(kept ? [`  Keeps    at most ${kept} of finished runs`] : []),
      ...(flags.signInLink === false
        ? [`  Sign in  ${server.url}${SIGN_IN_PAGE}, with a token from \`replayx token create NAME\``]
        : [
            `  Sign in  ${server.signInLink(FIRST_OPERATOR)}`,
            `           The link works once, within an hour, and lets you approve, cancel, retry and supply commands.`,
          ]),
    ]);
    await Promise.all([alongside?.(server, stopping), stopped]);
  } finally {
    log('The server is stopping.', { event: 'server.stopping' });
    await server.close();
  }
  // Next leaves handles open that would keep the process alive.
  process.exit(0);
}
