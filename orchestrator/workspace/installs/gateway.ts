// A package manager runs in the sandbox and asks this server, so it holds no token and can reach no other address.
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { GATEWAY_PORT } from './installer.ts';
import type { Route } from './installer.ts';

const Failure = z.object({ statusCode: z.number().catch(502), code: z.string().catch('no answer') });
const TIMEOUT_MILLISECONDS = 120_000;

interface Gateway {
  /** What went wrong with a registry, other than that it lacks something. */
  problems: Set<string>;
  close: () => void;
}

/** Listens on a Unix socket in `folder`. Neither a request's headers nor a registry's are passed on. */
export async function openGateway(folder: string, route: Route): Promise<Gateway> {
  const { default: fetchFromRegistry } = await import('npm-registry-fetch');
  const problems = new Set<string>();

  const answer = async ({ method, url = '' }: http.IncomingMessage, response: http.ServerResponse) => {
    const isPlain = method === 'GET' && !/[?#\\]|(^|\/|%2f|%5c)(\.|%2e){1,2}(\/|%2f|%5c|$)/i.test(url);
    const upstream = isPlain ? route(url.slice(1)) : null;
    if (!upstream) return void response.writeHead(404).end();
    try {
      const options = { ...upstream.options, timeout: TIMEOUT_MILLISECONDS, retry: { retries: 1, minTimeout: 200 } };
      const found = await fetchFromRegistry(upstream.url, options);
      response.setHeader('content-type', found.headers.get('content-type') ?? 'application/octet-stream');
      if (upstream.rewrite) response.end(upstream.rewrite(await found.text()));
      else await pipeline(found.body, response);
    } catch (error) {
      // The error's own text may quote a credential.
      const { statusCode, code } = Failure.parse(error);
      if (statusCode !== 404) problems.add(`${new URL(upstream.url).host} gave ${code}`);
      if (response.headersSent) response.destroy();
      else response.writeHead(statusCode === 404 ? 404 : 400).end();
    }
  };
  const server = http.createServer((request, response) => void answer(request, response));
  await once(server.listen(path.join(folder, String(GATEWAY_PORT))), 'listening');
  return { problems, close: () => server.close().closeAllConnections() };
}
