// Signing in and out. These are the only routes that an unknown caller can use, and each needs a secret to do anything.
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { API_ROOT, ERROR_STATUS, SignIn } from '../../contracts/api.ts';
import type { Operator } from '../../contracts/api.ts';
import { pageAfterSignIn } from '../../contracts/page-words.ts';
import { LIFETIME_HOURS } from '../access/credentials.ts';
import { SESSION_COOKIE } from '../access/gate.ts';
import { hasForeignOrigin, isLoopback } from '../access/origin.ts';
import { spentLink, unknownToken } from '../access/rules.ts';
import { Refusal } from '../refusal.ts';
import { readBody, readJson } from './input.ts';
import { refusalPage } from './refusal-page.ts';
import type { Backend, Http } from './route.ts';

export const SESSION_PATH = `${API_ROOT}/session`;

export async function signIn(http: Http, backend: Backend): Promise<Response> {
  const { token } = await readJson(http, SignIn);
  return http.json(await startSession(http, backend, 'token', token));
}

export async function signInByForm(http: Http, backend: Backend): Promise<Response> {
  const form = new URLSearchParams((await readBody(http)).toString());
  const wanted = pageAfterSignIn(form.get('next') ?? '');
  try {
    await startSession(http, backend, 'token', form.get('token')?.trim() ?? '');
    return http.redirect(wanted, 303);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The next try must still lead to the page that was wanted.
    const { code, stop } = error;
    return http.html(refusalPage({ code, ...stop }, wanted), ERROR_STATUS[code], { 'www-authenticate': 'Bearer' });
  }
}

/** A browser that has a session loses nothing by opening its spent link again. */
export async function signInByLink(http: Http, backend: Backend): Promise<Response> {
  const { credentials } = backend.gate;
  const code = http.req.query('code') ?? '';
  const hasSession = credentials.find('session', getCookie(http, SESSION_COOKIE) ?? '');
  if (!hasSession || credentials.find('link', code)) await startSession(http, backend, 'link', code);
  return http.redirect('/', 303);
}

export function signOut(http: Http, { gate, audit }: Backend): Response {
  refuseForeignOrigin(http, gate.publicUrl);
  const name = gate.credentials.spend('session', getCookie(http, SESSION_COOKIE) ?? '');
  if (name) audit.record(name, 'session.end');
  deleteCookie(http, SESSION_COOKIE, { path: '/' });
  return http.body(null, 204);
}

export function keepCookie(http: Http, { url }: Backend, name: string, value: string, seconds: number): void {
  const secure = url.startsWith('https:');
  setCookie(http, name, value, { path: '/', httpOnly: true, sameSite: 'Lax', secure, maxAge: seconds });
}

async function startSession(http: Http, backend: Backend, kind: 'token' | 'link', secret: string): Promise<Operator> {
  const { gate, audit } = backend;
  refuseForeignOrigin(http, gate.publicUrl);
  refuseLostCookie(http, backend.url);
  const started = gate.credentials.signIn(kind, secret, await gate.isLocal(http.env.incoming));
  if (!started) throw kind === 'link' ? spentLink() : unknownToken();
  const { name, session } = started;
  audit.record(name, 'session.start');
  keepCookie(http, backend, SESSION_COOKIE, session, LIFETIME_HOURS.session * 3600);
  return { kind: 'operator', name };
}

/** A browser drops a `Secure` cookie that comes over plain HTTP, and would then be asked to sign in again with no reason. */
function refuseLostCookie(http: Http, url: string): void {
  const page = URL.parse(http.req.header('origin') ?? '');
  if (!url.startsWith('https:') || page?.protocol !== 'http:' || isLoopback(page.hostname)) return;
  throw new Refusal('forbidden', 'This server keeps sessions only over HTTPS.', `Sign in at ${url}.`);
}

function refuseForeignOrigin(http: Http, publicUrl: string | undefined): void {
  if (!hasForeignOrigin(http.env.incoming, publicUrl)) return;
  const next = "Use this server's own pages. Behind a proxy, start it with --public-url.";
  throw new Refusal('forbidden', "The request came from another site's page.", next);
}
