import * as z from 'zod';
import { messageOf, OperatorError } from '../../../contracts/errors.ts';
import { redact } from '../../../text/redact.ts';
import { Postponed, Rejected, Unreachable } from '../../errors.ts';
import type { GitHubSettings } from './settings.ts';
import type { Client } from './sign-in.ts';

type Parameters = Record<string, unknown>;

const Failure = z.object({ status: z.number(), message: z.string() });
const Limited = z.object({ response: z.object({ headers: z.record(z.string(), z.unknown()) }) });

/** A longer rate limit is reported, and the work is taken up again later. */
export const LONGEST_WAIT_SECONDS = 60;

/** How long a rate limit lasts. GitHub asks for a minute when it does not say. */
function secondsOfLimit(error: unknown): number {
  const headers = Limited.safeParse(error).data?.response.headers ?? {};
  if (headers['retry-after']) return Number(headers['retry-after']);
  return headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 + 1 : 60;
}

/** GraphQL refuses with the status 200. */
const GraphqlFailure = z.object({ errors: z.array(z.object({ type: z.string().optional() })) });
const GRAPHQL_STATUSES = new Map(
  Object.entries({ FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404, UNPROCESSABLE: 422 }),
);
const graphqlStatus = (error: unknown): number =>
  GRAPHQL_STATUSES.get(GraphqlFailure.safeParse(error).data?.errors[0]?.type ?? '') ?? 0;

/** Null when GitHub refuses with one of these statuses. */
export const unlessRefused = <T>(answer: Promise<T>, ...statuses: number[]): Promise<T | null> =>
  answer.catch((error: unknown) => {
    if (error instanceof Rejected && statuses.includes(error.status ?? 0)) return null;
    throw error;
  });

/** GitHub's API for one repository. Paths are under `/repos/{owner}/{repo}`, and every answer is validated. */
export class Api {
  #client: Client | undefined;
  readonly #names: { owner?: string; repo?: string };

  constructor(
    private readonly settings: GitHubSettings,
    readonly repository: string,
  ) {
    const [owner, repo] = repository.split('/');
    this.#names = { owner, repo };
  }

  get<T>(path: string, schema: z.ZodType<T>, parameters: Parameters = {}): Promise<T> {
    return this.#call(`GET ${path}`, async (client, route) => {
      const { data } = (await client.request(route, { ...this.#names, ...parameters })) as { data: unknown };
      return schema.parse(data);
    });
  }

  /** Every page of a list. */
  all<T>(path: string, item: z.ZodType<T>, parameters: Parameters = {}): Promise<T[]> {
    return this.#call(`GET ${path}`, async (client, route) =>
      z.array(item).parse(await client.paginate(route, { ...this.#names, per_page: 100, ...parameters })),
    );
  }

  /** Sent once. A failure may have had its effect, which only reading back can tell. */
  async write(request: string, parameters: Parameters): Promise<void> {
    await this.#call(request, (client, route) =>
      client.request(route, { ...this.#names, ...parameters, request: { retries: 0 } }),
    );
  }

  /** For what only GraphQL has. The document gets `$owner` and `$repo`, and `schema` is that of its `repository`. */
  query<T>(name: string, document: string, schema: z.ZodType<T>, variables: Parameters): Promise<T> {
    return this.#call(name, async (client) => {
      const answer = await client.graphql(document, { ...this.#names, ...variables });
      return schema.parse(z.object({ repository: z.unknown() }).parse(answer).repository);
    });
  }

  /** A write through GraphQL. */
  async mutate(name: string, document: string, variables: Parameters): Promise<void> {
    await this.#call(name, (client) => client.graphql(document, { ...variables, request: { retries: 0 } }));
  }

  /** The end of a download. `fetch` drops the token when it is redirected to another origin. */
  tail(path: string, parameters: Parameters, bytes: number): Promise<string> {
    return this.#call(`GET ${path}`, async (client, route) => {
      const options = { ...this.#names, ...parameters, request: { parseSuccessResponseBody: false } };
      const { data } = (await client.request(route, options)) as { data: AsyncIterable<Uint8Array> };
      let end = Buffer.alloc(0);
      for await (const chunk of data) end = Buffer.concat([end, chunk]).subarray(-bytes);
      // A cut line could hold half of a secret, which redaction would miss.
      return end.subarray(end.length === bytes ? end.indexOf('\n') + 1 : 0).toString();
    });
  }

  /** For git. An app's lasts an hour. */
  token(): Promise<string> {
    return this.#call('GET /installation', async (client) => {
      return z.object({ token: z.string() }).parse(await client.auth({ type: 'installation' })).token;
    });
  }

  async #call<T>(request: string, send: (client: Client, route: string) => Promise<T>): Promise<T> {
    try {
      // The library is loaded late, since most commands never call GitHub.
      this.#client ??= await (await import('./sign-in.ts')).signIn(this.settings, this.#names);
      return await send(this.#client, request.replace(' ', ' /repos/{owner}/{repo}'));
    } catch (error) {
      throw this.#explained(request, error);
    }
  }

  /** The library's error is not kept as a cause, as it holds the request. */
  #explained(request: string, error: unknown): OperatorError {
    const { status = graphqlStatus(error), message = messageOf(error) } = Failure.safeParse(error).data ?? {};
    const said = redact(message, Object.values(this.settings.login)).replace(/\s+/g, ' ').slice(0, 500);
    const cause = `GitHub: ${request.trim()} of ${this.repository} failed (${said}).`;
    if (status === 429 || /rate limit/i.test(message)) {
      const [next, seconds] = ['Try again once the limit resets.', secondsOfLimit(error)];
      return seconds <= LONGEST_WAIT_SECONDS ? new Postponed(cause, next, seconds) : new Unreachable(cause, next);
    }
    if (status === 401) return new Unreachable(cause, "Check GITHUB_TOKEN, or the app's id and key.");
    if (status < 400 || status >= 500) return new Unreachable(cause, 'Check GITHUB_API_URL, and try again.');
    const isAccess = status === 403 || status === 404;
    return new Rejected(
      cause,
      isAccess ? "Check the token's access: see Docs/GITHUB.md." : 'Settle that on GitHub first.',
      status,
    );
  }
}
