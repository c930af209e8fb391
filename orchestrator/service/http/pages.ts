import type { IncomingMessage, ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { CALLER_HEADER } from '../../contracts/api.ts';
import { SHARE_COOKIE } from '../access/gate.ts';
import type { Backend, Http } from './route.ts';
import { keepCookie } from './session.ts';

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const RUN_PAGE = /^\/(?:replay|live)\/([^/]+)$/;
const STATIC_FILE = /^\/(?:_next\/static\/(?!.*%(?:2f|5c)).+|favicon\.ico|icon\.svg|icon\d\.png)$/i;

/** Decides who may see a page, and only then hands the request to the dashboard. */
export async function servePage(http: Http, backend: Backend, pages: PageHandler): Promise<Response> {
  const { incoming, outgoing } = http.env;
  const url = new URL(http.req.url);
  const runId = RUN_PAGE.exec(url.pathname)?.[1];
  const link = url.searchParams.get('share') ?? undefined;
  const level = runId || STATIC_FILE.test(url.pathname) ? 'share' : 'local';
  const { caller } = await backend.gate.admit(incoming, level, runId, link);

  // The page's own requests for its scripts and data carry no link, so the browser keeps it.
  const share = link && backend.gate.shares.open(link);
  if (share && caller.kind === 'share') {
    keepCookie(http, backend, SHARE_COOKIE + share.runId, link, (Date.parse(share.expiresAt) - Date.now()) / 1000);
    outgoing.setHeader('set-cookie', http.res.headers.getSetCookie());
  }
  // Next gets the very path that was judged. It would also take `?nxtPid=` in place of a part of that path.
  for (const name of new Set(url.searchParams.keys())) if (name.startsWith('nxt')) url.searchParams.delete(name);
  incoming.url = url.pathname + url.search;
  incoming.headers[CALLER_HEADER] = JSON.stringify(caller);
  await pages(incoming, outgoing);
  return RESPONSE_ALREADY_SENT;
}
