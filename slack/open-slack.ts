import { setTimeout as sleep } from 'node:timers/promises';
import { Hono } from 'hono';
import { messageOf, OperatorError } from '../orchestrator/contracts/errors.ts';
import type { Guest, Host } from '../orchestrator/service/guest.ts';
import { redact } from '../orchestrator/text/redact.ts';
import { Clerk } from './clerk.ts';
import type { Context } from './context.ts';
import { Outbox } from './outbox.ts';
import { httpRoutes, stayConnected } from './receivers.ts';
import { readSettings } from './settings.ts';
import type { Settings } from './settings.ts';
import { Tickets } from './tickets.ts';
import { Views } from './views.ts';

const SWEEP_MILLISECONDS = 200;

/** Joins Slack to a server. It waits for nothing from Slack, so the server starts while Slack is down. */
export function openSlack(host: Host): Guest {
  const settings = readSettings(process.env);
  checkProjects(settings, host.projects);
  const stop = new AbortController();
  const log = (text: string): void => host.log(`Slack: ${redact(text).replace(/\s+/g, ' ').slice(0, 1000)}`);
  const tickets = new Tickets(host.home, log);
  const context: Context = { ...host, log, settings, tickets, stopped: stop.signal };
  const clerk = new Clerk(context);
  const outbox = new Outbox(context, new Views(context, () => clerk.isQueueFull));
  const { signingSecret, appToken } = settings;

  let filing: Promise<void> | undefined;
  return {
    routes: signingSecret ? httpRoutes(context, signingSecret) : new Hono(),
    start() {
      filing = repeat(context, () => clerk.sweep().then(() => tickets.prune()));
      void repeat(context, () => outbox.sweep());
      if (appToken) void stayConnected(context, appToken);
    },
    // A reply that is under way is not waited for. The next start finds it.
    async close() {
      stop.abort();
      await filing;
    },
  };
}

async function repeat({ stopped, log }: Context, work: () => Promise<void>): Promise<void> {
  while (!stopped.aborted) {
    await work().catch((error: unknown) => log(messageOf(error)));
    await sleep(SWEEP_MILLISECONDS);
  }
}

function checkProjects({ channels }: Settings, projects: string[]): void {
  for (const [channel, project] of channels) {
    if (project === undefined ? projects.length === 1 : projects.includes(project)) continue;
    throw new OperatorError(
      `SLACK_BUGS_CHANNEL_ID: ${channel} names none of this server's projects.`,
      `Write ${channel}=NAME, with one of: ${projects.join(', ')}.`,
    );
  }
}
