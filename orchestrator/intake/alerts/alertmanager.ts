import * as z from 'zod';
import { sha256 } from '../../contracts/digest.ts';
import { factLines, paragraphs, Prose, readPayload } from './payload.ts';
import type { Alert, Sender } from './sender.ts';

const Firing = z.object({
  status: z.string(),
  fingerprint: z.string(),
  startsAt: z.string(),
  // Any other label may hold a customer's name or address.
  labels: z.object({
    alertname: Prose,
    service: Prose,
    job: Prose,
    severity: Prose,
    namespace: Prose,
    environment: Prose,
    route: Prose,
    handler: Prose,
    method: Prose,
    code: Prose,
  }),
  annotations: z.object({ summary: Prose, description: Prose, message: Prose, stacktrace: Prose }).nullish(),
});
type Firing = z.infer<typeof Firing>;

const Payload = z.object({ version: z.literal('4'), alerts: z.array(Firing) });

/** Alertmanager signs nothing, so the secret is its bearer token. */
export const alertmanager: Sender = {
  name: 'alertmanager',
  header: 'Authorization',
  offers: (header) => /^Bearer +(.*)$/i.exec(header)?.slice(1) ?? [],
  expected: (secret) => secret,
  read: (payload) =>
    readPayload(payload, Payload)
      .alerts.filter(({ status }) => status === 'firing')
      .map(alertOf),
};

/** One rule that fires for one service is one failure, on however many instances. */
function alertOf({ fingerprint, startsAt, labels, annotations }: Firing): Alert {
  const { summary = '', description = '', message = '', stacktrace = '' } = annotations ?? {};
  const name = labels.alertname || 'An alert with no name';
  return {
    event: `${fingerprint} ${startsAt}`,
    incident: {
      id: `alertmanager-${sha256(`${name}\n${labels.service}`).slice(0, 12)}`,
      report: paragraphs(summary, description, message) || name,
      logs: [stacktrace, ...factLines(labels)],
    },
    hasStack: stacktrace !== '',
    release: null,
  };
}
