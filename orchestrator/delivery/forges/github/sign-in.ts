import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import * as z from 'zod';
import { LONGEST_WAIT_SECONDS } from './api.ts';
import { conditionalFetch } from './conditional.ts';
import type { GitHubSettings } from './settings.ts';

const Client = Octokit.plugin(paginateRest, retry, throttling);
export type Client = InstanceType<typeof Client>;

const API_VERSION = '2022-11-28';
const REQUEST_MILLISECONDS = 60_000;

export async function signIn(
  { login, apiUrl, throttle }: GitHubSettings,
  names: Record<string, unknown>,
): Promise<Client> {
  // A write waits in its caller, which can be stopped meanwhile.
  const waits = (seconds: number, { method }: { method: string }, _client: unknown, tries: number): boolean =>
    method === 'GET' && seconds <= LONGEST_WAIT_SECONDS && tries < 2;
  const send = conditionalFetch();
  const options = {
    baseUrl: apiUrl,
    userAgent: 'replayx',
    request: {
      fetch: (url: string, init: Omit<RequestInit, 'headers'> & { headers: Record<string, string> }) =>
        send(url, {
          ...init,
          headers: { ...init.headers, 'x-github-api-version': API_VERSION },
          signal: AbortSignal.timeout(REQUEST_MILLISECONDS),
        }),
    },
    throttle: { enabled: throttle, onRateLimit: waits, onSecondaryRateLimit: waits },
    // A 429 is the throttle's to wait out.
    retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 405, 409, 410, 422, 429, 451] },
  };
  if ('token' in login) return new Client({ ...options, auth: login.token });
  const app = new Client({ ...options, authStrategy: createAppAuth, auth: login });
  const found = await app.request('GET /repos/{owner}/{repo}/installation' as string, names);
  const installationId = z.object({ id: z.int() }).parse(found.data).id;
  return new Client({ ...options, authStrategy: createAppAuth, auth: { ...login, installationId } });
}
