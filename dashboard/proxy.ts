import { NextResponse } from 'next/server';
import type { NextRequest } from 'next/server';

/** Holds every page to this host and to its own scripts. Next takes the nonce from the request's copy of the policy. */
export function proxy(request: NextRequest): NextResponse {
  const reloading = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'nonce-${btoa(crypto.randomUUID())}'${reloading}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
  const headers = new Headers(request.headers);
  headers.set('content-security-policy', policy);
  return NextResponse.next({ request: { headers }, headers: { 'content-security-policy': policy } });
}

export const config = { matcher: '/((?!_next/static/).*)' };
