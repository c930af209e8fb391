import { messageOf } from '../contracts/errors.ts';
import { API_ROOT } from '../contracts/http.ts';
import type { Endpoint } from './endpoints.ts';
import { ReplayXError } from './error.ts';
import type { ReplayXErrorCode } from './error.ts';
import { PARAMETER } from './methods.ts';
import type { Call } from './methods.ts';
import type { ClientOptions } from './types.ts';

const HEADER_TEXT = /^[ -~]*$/;
/** A shorter token, such as `wrong`, is no secret, and hiding it would spoil the words that hold it. */
const SHORTEST_SECRET = 8;
const CHECK_URL = "Check that the address is the server's own, and that any proxy passes requests on.";

/** Requests to one server. Every error is made here, from words that the token was taken out of. */
export class Connection {
  readonly #url: string;
  readonly #token: string;

  constructor({ url, token }: ClientOptions) {
    this.#url = baseOf(url);
    this.#token = token?.trim() ?? '';
    if (!/^[!-~]*$/.test(this.#token)) {
      throw invalid('token: it has a space or a character that no token has.', 'Give the token alone.');
    }
  }

  /** The whole answer of a route that is no stream. */
  async read(endpoint: Endpoint, call: Call): Promise<unknown> {
    const { answer } = endpoint;
    const response = await this.open(endpoint, call);
    const bytes = await this.#bytesOf(response, call);
    if (answer === 'text/plain') return bytes;
    const text = new TextDecoder().decode(bytes);
    if (typeof answer === 'string') return text;
    // Only what must be there is looked for, since a newer server may say more.
    const json = objectIn(text);
    if (!json) throw this.badAnswer('its answer is not JSON', response.status);
    const missing = answer.find((field) => !(field in json));
    if (!missing) return json;
    const cause = `The answer of ${this.#url} has no \`${missing}\`, so it is of an older version or another program.`;
    throw this.#error(
      'bad_answer',
      cause,
      "Check the address, and use the client of the server's version.",
      response.status,
    );
  }

  /** A successful response of the right media type, with its body still to read. */
  async open({ method, path, answer }: Endpoint, call: Call): Promise<Response> {
    const { params, query, body, idempotencyKey, signal } = call;
    const url = new URL(this.#url + API_ROOT + fill(path, params));
    url.search = new URLSearchParams(query).toString();
    if (!HEADER_TEXT.test(idempotencyKey ?? '')) {
      throw invalid('idempotencyKey: it has a character that a header cannot hold.', 'Use printable ASCII.');
    }
    const headers = {
      ...(this.#token && { authorization: `Bearer ${this.#token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(idempotencyKey !== undefined && { 'idempotency-key': idempotencyKey }),
    };
    // The API never redirects, so whoever does gets neither the token nor the report.
    const request = {
      method: method.toUpperCase(),
      headers,
      body: JSON.stringify(body),
      signal,
      redirect: 'manual',
    } as const;
    const response = await fetch(url, request).catch((error: unknown) => this.lost(error, signal));
    const type = typeof answer === 'string' ? answer : 'application/json';
    if (response.ok && response.headers.get('content-type')?.startsWith(type)) return response;
    throw await this.#refusalOf(response, call);
  }

  /** Throws for a connection that failed: the caller's own reason if they ended it. */
  lost(error: unknown, signal?: AbortSignal): never {
    signal?.throwIfAborted();
    const problem = messageOf((error instanceof Error && error.cause) || error) || 'it cannot be reached';
    const cause = `No ReplayX server answers at ${this.#url} (${problem}).`;
    throw this.#error('unreachable', cause, 'Start one with `replayx serve`, or check the address.', null);
  }

  badAnswer(problem: string, status: number): ReplayXError {
    return this.#error('bad_answer', `No ReplayX server answers at ${this.#url} (${problem}).`, CHECK_URL, status);
  }

  async #refusalOf(response: Response, call: Call): Promise<ReplayXError> {
    const { ok, status, headers } = response;
    const target = !ok && headers.has('location') && URL.parse(headers.get('location') ?? '', this.#url);
    if (!ok && headers.get('content-type')?.startsWith('application/json')) {
      const { error } = objectIn(new TextDecoder().decode(await this.#bytesOf(response, call))) ?? {};
      const { code, cause, next } = (error ?? {}) as Record<string, unknown>;
      if (typeof code === 'string' && /^[a-z_]+$/.test(code) && typeof cause === 'string' && typeof next === 'string') {
        return this.#error(code as ReplayXErrorCode, cause, next, status);
      }
    } else {
      // Another program's answer may have no end. One that already broke off needs no closing.
      await response.body?.cancel().catch(() => undefined);
    }
    if (target) return this.badAnswer(`it redirects to ${target.origin}, which is not followed`, status);
    return this.badAnswer(ok ? "its answer is another program's" : `the answer has the status ${status}`, status);
  }

  async #bytesOf(response: Response, { signal }: Call): Promise<Uint8Array> {
    return new Uint8Array(await response.arrayBuffer().catch((error: unknown) => this.lost(error, signal)));
  }

  #error(code: ReplayXErrorCode, cause: string, next: string, status: number | null): ReplayXError {
    const hide = (text: string): string =>
      this.#token.length >= SHORTEST_SECRET ? text.replaceAll(this.#token, '[token]') : text;
    return new ReplayXError(code, hide(cause), hide(next), status);
  }
}

/** Its errors never quote the value, which may be a token in the wrong place. */
function baseOf(given: ClientOptions['url']): string {
  const url = URL.parse(String(given));
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw invalid('url: it is no http or https address.', 'Give one such as http://localhost:3001.');
  }
  if (url.username || url.password || url.search) {
    throw invalid('url: it has a user, a password or a query.', 'Give the address alone, and the token as `token`.');
  }
  const path = url.pathname.replace(/\/+$/, '');
  return url.origin + (path.endsWith(API_ROOT) ? path.slice(0, -API_ROOT.length) : path);
}

function fill(path: string, params: Call['params']): string {
  return path.replace(PARAMETER, (_whole, name: string, pattern?: string) => {
    const value = params[name];
    const parts = typeof value !== 'string' ? [''] : pattern ? value.split('/') : [value];
    // An address drops these, and would then name another route.
    if (parts.some((part) => /^\.{0,2}$/.test(part))) {
      throw invalid(`${name}: it is missing or empty, or has "." or ".." as a part.`, 'Give it as the server gave it.');
    }
    return parts.map(encodeURIComponent).join('/');
  });
}

/** Null for any text but a JSON object. */
export function objectIn(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}

const invalid = (cause: string, next: string): ReplayXError => new ReplayXError('invalid', cause, next);
