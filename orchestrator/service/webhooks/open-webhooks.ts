import { messageOf, OperatorError } from '../../contracts/errors.ts';
import { commitOfRelease } from '../../intake/alerts/release.ts';
import { isAuthentic } from '../../intake/alerts/webhooks.ts';
import type { Signed, Webhook } from '../../intake/alerts/webhooks.ts';
import { redact } from '../../text/redact.ts';
import { openProject } from '../../workspace/project.ts';
import { parseJson, readBody } from '../http/input.ts';
import type { Http, WebhookRoute } from '../http/route.ts';
import { chooseProject } from '../projects.ts';
import type { ServedProject } from '../projects.ts';
import { asUnavailable, Refusal } from '../refusal.ts';
import type { Service } from '../service.ts';
import { Inbox } from './inbox.ts';
import type { Opened } from './journal.ts';

export interface WebhookOptions {
  home: string;
  projects: ServedProject[];
  webhooks: Webhook[];
  log: (text: string) => void;
}

interface OpenWebhooks {
  answer: WebhookRoute;
  start: () => void;
  close: () => Promise<void>;
}

export function openWebhooks(service: Service, options: WebhookOptions): OpenWebhooks {
  const { home, webhooks, log } = options;
  const inbox = new Inbox({
    home,
    log,
    file: (alert) => fileRun(service, options, alert),
    isOpen: (runId) => service.findRun(runId) !== null && /queued|running/.test(service.readRun(runId).state),
  });
  return {
    answer(http) {
      const webhook = webhooks.find(({ sender }) => sender.name === http.req.param('sender'));
      return webhook?.secrets.length ? receive(http, webhook, inbox, options) : null;
    },
    start: () => inbox.start(),
    close: () => inbox.close(),
  };
}

/** The body, if the holder of a secret sent it. */
export async function readSigned(http: Http, webhook: Signed): Promise<Buffer> {
  const { sender, variable } = webhook;
  const header = http.req.header(sender.header);
  const body = header ? await readBody(http) : null;
  if (header && body && isAuthentic(webhook, header, body)) return body;
  const next = `Give the sender and ${variable} the same secret, and let no proxy change the body.`;
  throw new Refusal('unauthenticated', `${sender.header} is missing or wrong.`, next);
}

async function receive(
  http: Http,
  webhook: Webhook,
  inbox: Inbox,
  { projects, log }: WebhookOptions,
): Promise<Response> {
  const { sender } = webhook;
  const body = await readSigned(http, webhook);
  try {
    const project = projectOf(projects, http.req.query('project'));
    const alerts = sender.read(parseJson(body.toString()));
    return http.json({ alerts: await inbox.receive(sender.name, project, alerts) });
  } catch (error) {
    // Nobody reads what a sender is answered.
    if (error instanceof OperatorError) log(`A delivery from ${sender.name} was refused. ${redact(messageOf(error))}`);
    throw error;
  }
}

/** A wrong address is a fault of the set-up. As a 503 it is tried again, and PagerDuty keeps the webhook on. */
function projectOf(projects: ServedProject[], name: string | undefined): string {
  try {
    return chooseProject(projects, name).name;
  } catch (error) {
    return asUnavailable(error);
  }
}

async function fileRun(service: Service, { projects, log }: WebhookOptions, alert: Opened): Promise<string> {
  const { incident, release, event, at } = alert;
  const project = chooseProject(projects, alert.project);
  const base = release && (await commitOfRelease(await openProject(project.dir), release));
  const by = `webhook:${incident.source}`;
  // An alert that the journal has forgotten may come again, and is then a new one.
  const { runId } = await service.fileIncident(by, project.name, incident, `${event} ${at}`, base || undefined);
  if (release && !base) log(`Run ${runId} is on HEAD, as its release names no commit in HEAD's history.`);
  return runId;
}
