import * as z from 'zod';
import { validate } from '../../intake/document.ts';
import { bodyOf } from '../../text/read-body.ts';
import { decodeExactly } from '../../text/read-file.ts';
import { Refusal } from '../refusal.ts';
import type { Http } from './route.ts';

/** Room for the longest report and logs in ASCII, with their escapes. */
const MOST_BODY_MEGABYTES = 4;
export const MOST_KEY_CHARACTERS = 200;
const NEXT = 'Correct it and send it again.';

/** A form sends its empty fields too, and they count as left out. */
export function readQuery<T>(query: Record<string, string>, schema: z.ZodType<T>): T {
  const given = Object.entries(query).filter(([name, value]) => value !== '' && name !== 'share');
  return checkInput(Object.fromEntries(given), schema);
}

export const checkInput = <T>(input: unknown, schema: z.ZodType<T>): T => validate('', input, schema, NEXT);

/** No body counts as `{}`, and a field that is null as left out, unless the route takes any JSON. */
export async function readJson<T>(http: Http, schema: z.ZodType<T>): Promise<T> {
  const bytes = await readBody(http);
  if (bytes.length > 0 && !/^application\/json\b/i.test(http.req.header('content-type') ?? '')) {
    throw new Refusal('not_json', 'The body is not marked as JSON.', 'Send `Content-Type: application/json`.');
  }
  const text = decodeExactly('The body', bytes) || '{}';
  return checkInput(parseJson(text, { keepsNull: schema instanceof z.ZodUnknown }), schema);
}

/** The body as it was sent. One that is over the limit is refused as soon as that is known. */
export async function readBody(http: Http): Promise<Buffer> {
  const body = await bodyOf(http.env.incoming, MOST_BODY_MEGABYTES * 2 ** 20);
  if (body) return body;
  const next = 'Keep the error, its stack trace and the lines around it.';
  throw new Refusal('too_large', `The body is over ${MOST_BODY_MEGABYTES} MB.`, next);
}

export function readIdempotencyKey(http: Http): string | undefined {
  const key = http.req.header('idempotency-key');
  if (key === undefined || (key !== '' && key.length <= MOST_KEY_CHARACTERS)) return key;
  throw new Refusal('invalid', `Idempotency-Key: must have 1 to ${MOST_KEY_CHARACTERS} characters.`, NEXT);
}

export function parseJson(text: string, { keepsNull = false } = {}): unknown {
  try {
    return JSON.parse(text, (_name, value: unknown) => (keepsNull ? value : (value ?? undefined)));
  } catch {
    // The parser's own message quotes the body, which may hold a token.
    throw new Refusal('invalid', 'The body is not valid JSON.', 'Check its quotes, and write line breaks as \\n.');
  }
}
