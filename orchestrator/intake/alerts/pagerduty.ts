import * as z from 'zod';
import { sha256 } from '../../contracts/digest.ts';
import { factLines, Field, hmac, Prose, readPayload } from './payload.ts';
import type { Sender } from './sender.ts';

const OPENING_EVENTS = ['incident.triggered', 'incident.reopened'];

const Payload = z.object({ event: z.object({ id: z.string(), event_type: z.string(), data: z.unknown().optional() }) });

const Incident = z.object({
  title: Prose,
  urgency: Field,
  html_url: Field,
  service: z.object({ id: Field, summary: Prose }).nullish(),
});

/** Version 3 webhooks. They carry an incident's title and service, and none of its details. */
export const pagerduty: Sender = {
  name: 'pagerduty',
  header: 'X-PagerDuty-Signature',
  offers: (header) => header.split(',').map((signature) => signature.trim()),
  expected: (secret, body) => `v1=${hmac(secret, body)}`,
  read(payload) {
    const { event } = readPayload(payload, Payload);
    if (!OPENING_EVENTS.includes(event.event_type)) return [];
    const { title, urgency, html_url, service } = readPayload(event.data, Incident);
    // One outage opens many incidents, whose titles differ in a host's number or a measured value.
    const failure = `${service?.id}\n${title.replace(/\d+(?:\.\d+)?/g, '0')}`;
    const incident = {
      id: `pagerduty-${sha256(failure).slice(0, 12)}`,
      report: title || 'A PagerDuty incident with no title',
      logs: factLines({ Service: service?.summary ?? '', Urgency: urgency, PagerDuty: html_url }),
    };
    return [{ event: event.id, incident, hasStack: false, release: null }];
  },
};
