import { once } from 'node:events';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { isOutOfSpace } from '../../bundle/halted.ts';
import { API_ROOT, ERROR_STATUS } from '../../contracts/api.ts';
import type { ApiError } from '../../contracts/api.ts';
import { messageOf, OperatorError } from '../../contracts/errors.ts';
import { pageAfterSignIn, SIGN_IN_PATH } from '../../contracts/page-words.ts';
import { ROUTE_LIST } from '../../contracts/routes.ts';
import type { Route, RouteName } from '../../contracts/routes.ts';
import { WEBHOOK_ROOT } from '../../intake/alerts/webhooks.ts';
import { redact } from '../../text/redact.ts';
import { confirm, watchPass } from '../access/pass.ts';
import type { Guest } from '../guest.ts';
import { Refusal } from '../refusal.ts';
import { handle } from './handlers.ts';
import { readIdempotencyKey, readJson, readQuery } from './input.ts';
import { servePage } from './pages.ts';
import type { PageHandler } from './pages.ts';
import { refusalPage } from './refusal-page.ts';
import type { Backend, Http, WebhookRoute } from './route.ts';
import { SESSION_PATH, signIn, signInByForm, signInByLink, signOut } from './session.ts';

const SAFETY_HEADERS = new Map([
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'DENY'],
  ['referrer-policy', 'same-origin'],
]);
const RETRY_SECONDS = '30';

/** Every request passes here first. Without `pages`, only the API is served. */
export function createApp(
  backend: Backend & { webhook: WebhookRoute },
  pages: PageHandler | null,
  others: (Pick<Guest, 'routes'> | undefined)[],
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false });
  app.use((http, next) => {
    http.env.outgoing.setHeaders(SAFETY_HEADERS);
    return next();
  });
  for (const other of others) if (other) app.route('/', other.routes);
  app.get(SIGN_IN_PATH, (http) => signInByLink(http, backend));
  app.post(SIGN_IN_PATH, (http) => signInByForm(http, backend));
  app.post(SESSION_PATH, (http) => signIn(http, backend));
  app.delete(SESSION_PATH, (http) => signOut(http, backend));
  for (const [name, row] of ROUTE_LIST)
    app[row.method](API_ROOT + row.path, (http) => answer(http, backend, name, row));

  const noRoute = async (http: Http): Promise<never> => {
    await backend.gate.admit(http.env.incoming, 'local');
    const cause = `There is no route ${http.req.method} ${http.req.path.slice(0, 200)}.`;
    throw new Refusal('not_found', cause, `${API_ROOT}/openapi.json lists the routes.`);
  };
  app.post(`${WEBHOOK_ROOT}/:sender`, (http) => backend.webhook(http) ?? noRoute(http));
  app.all('/api/*', noRoute);
  if (pages) app.get('*', (http) => servePage(http, backend, pages));
  app.all('*', noRoute);
  app.onError((error, http) => refuse(http, errorOf(error, backend)));
  return app;
}

/** Access comes first, so that nothing is read for a caller who will be turned away. It must also hold to the end. */
async function answer(http: Http, backend: Backend, name: RouteName, row: Route): Promise<Response> {
  const runId = http.req.param('runId');
  const pass = await backend.gate.admit(http.env.incoming, row.access, runId, http.req.query('share'));
  const { caller } = pass;
  const lapsed = watchPass(pass, http.env.outgoing);
  http.header('cache-control', 'no-store');
  async function respond(): Promise<unknown> {
    const query = row.query && readQuery(http.req.query(), row.query);
    const body = row.body && (await readJson(http, row.body));
    const idempotencyKey = row.creates && readIdempotencyKey(http);
    confirm(pass);
    const service = backend.service.seenBy(caller);
    return handle(name, {
      ...http.req.param(),
      ...backend,
      service,
      caller,
      query,
      body,
      idempotencyKey,
      http,
      pass,
      lapsed,
    });
  }
  const result = await Promise.race([respond(), once(lapsed, 'abort')]);
  lapsed.throwIfAborted();
  confirm(pass);
  return result instanceof Response ? result : http.json(result, row.creates ? 201 : 200);
}

function errorOf(error: Error, { log }: Backend): ApiError['error'] {
  if (error instanceof OperatorError) {
    const code = error instanceof Refusal ? error.code : 'invalid';
    return { code, cause: redact(error.stop.cause.slice(0, 2000)), next: error.stop.next };
  }
  if (isOutOfSpace(error)) {
    log('A request was refused: REPLAYX_HOME has no space left.');
    return { code: 'unavailable', cause: "The server's disk is full.", next: 'Send it again once it has space.' };
  }
  log(`A request failed: ${redact(error.stack ?? messageOf(error))}`);
  return { code: 'internal', cause: 'The server failed.', next: "See the server's log, and report it as a bug." };
}

function refuse(http: Http, error: ApiError['error']): Response | Promise<Response> {
  const status = ERROR_STATUS[error.code];
  if (status === 401) http.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) http.header('retry-after', RETRY_SECONDS);
  const { pathname, search } = new URL(http.req.url);
  const needsForm = (status === 401 || status === 403) && !pathname.startsWith('/api/');
  return needsForm
    ? http.html(refusalPage(error, pageAfterSignIn(pathname + search)), status)
    : http.json({ error }, status);
}
