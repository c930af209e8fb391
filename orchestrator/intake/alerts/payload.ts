// What the senders' adapters share.
import { createHmac } from 'node:crypto';
import { isIP } from 'node:net';
import * as z from 'zod';
import { validate } from '../document.ts';

const MOST_FIELD_CHARACTERS = 10_000;
const EMAIL = /(?<![\w.%+-])[\w.%+-]{1,64}(?:@|%40)(?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,24}\b/gi;
const IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b|(?<![\w:])[\da-f]{1,4}(?::[\da-f]{0,4}){2,7}(?![\w:])/gi;

export const hmac = (secret: string, body: Buffer): string => createHmac('sha256', secret).update(body).digest('hex');

export const readPayload = <T>(payload: unknown, schema: z.ZodType<T>): T =>
  validate('The payload: ', payload, schema, 'Send it in the shape that Docs/WEBHOOKS.md names.');

/** Text of any length, cut between words so that no half of a secret is left for redaction to miss. */
export const Field = z
  .string()
  .nullish()
  .transform((given) => {
    const text = (given ?? '').trim();
    if (text.length <= MOST_FIELD_CHARACTERS) return text;
    return `${text.slice(0, text.lastIndexOf(' ', MOST_FIELD_CHARACTERS) + 1)}…`;
  });

/** Free text, in which an application may have named its user. */
export const Prose = Field.transform((text) =>
  text.replace(EMAIL, '[email]').replace(IP_ADDRESS, (found) => (isIP(found) ? '[address]' : found)),
);

/** A `Name: value` line for each fact that is known. */
export const factLines = (facts: Record<string, string>): string[] =>
  Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));

/** The texts that say something, each once. */
export const paragraphs = (...texts: string[]): string => [...new Set(texts.filter(Boolean))].join('\n');
