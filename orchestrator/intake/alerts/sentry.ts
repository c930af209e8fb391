import * as z from 'zod';
import { factLines, Field, hmac, paragraphs, Prose, readPayload } from './payload.ts';
import type { Alert, Sender } from './sender.ts';
import { stackLines, Stacktrace } from './sentry-stack.ts';

const MOST_EXCEPTIONS = 5;

const IssueId = z.union([z.string().regex(/^\w{1,64}$/), z.int()], 'must be the id of an issue').transform(String);
const Exception = z.object({ type: Field, value: Prose, stacktrace: Stacktrace });

const Event = z.object({
  event_id: z.string(),
  issue_id: IssueId,
  title: Prose,
  message: Prose,
  culprit: Prose,
  release: Field,
  environment: Field,
  web_url: Field,
  exception: z.object({ values: z.array(Exception.nullable()).nullish() }).nullish(),
  stacktrace: Stacktrace,
});

const Issue = z.object({ id: IssueId, title: Prose, culprit: Prose, lastSeen: Field, web_url: Field });

const Payload = z.object({
  action: z.string(),
  data: z.object({ event: z.unknown().optional(), error: z.unknown().optional(), issue: z.unknown().optional() }),
});

/** Issue alerts, and the `error` and `issue` webhooks of an integration. */
export const sentry: Sender = {
  name: 'sentry',
  header: 'Sentry-Hook-Signature',
  offers: (header) => [header],
  expected: hmac,
  read(payload) {
    const { action, data } = readPayload(payload, Payload);
    const event = action === 'triggered' ? data.event : action === 'created' && data.error;
    if (event) return [eventAlert(readPayload(event, Event))];
    const isOpened = data.issue && (action === 'created' || action === 'unresolved');
    return isOpened ? [issueAlert(readPayload(data.issue, Issue))] : [];
  },
};

function eventAlert(event: z.infer<typeof Event>): Alert {
  const { title, message, culprit, release, environment, web_url } = event;
  // A chain of exceptions starts with its first cause.
  const exceptions = (event.exception?.values ?? [])
    .flatMap((exception) => exception ?? [])
    .slice(-MOST_EXCEPTIONS)
    .reverse()
    .map(({ type, value, stacktrace }, at) => ({
      error: (at > 0 ? 'Caused by: ' : '') + [type, value].filter(Boolean).join(': '),
      stack: stackLines(stacktrace),
    }));
  const traces = exceptions.length > 0 ? exceptions : [{ error: message, stack: stackLines(event.stacktrace) }];
  return {
    event: event.event_id,
    incident: {
      id: `sentry-${event.issue_id}`,
      title,
      report: paragraphs(traces[0]?.error || title, message) || `Sentry issue ${event.issue_id}`,
      logs: [
        ...traces.flatMap(({ error, stack }) => [error, ...stack]),
        ...factLines({ Culprit: culprit, Release: release, Environment: environment, Sentry: web_url }),
      ],
    },
    hasStack: traces.some(({ stack }) => stack.length > 0),
    release: release || null,
  };
}

function issueAlert({ id, title, culprit, lastSeen, web_url }: z.infer<typeof Issue>): Alert {
  const logs = factLines({ Culprit: culprit, Sentry: web_url });
  const incident = { id: `sentry-${id}`, report: title || `Sentry issue ${id}`, logs };
  return { event: `issue ${lastSeen}`, incident, hasStack: false, release: null };
}
