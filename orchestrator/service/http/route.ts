import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type * as z from 'zod';
import type { Caller, Operator } from '../../contracts/api.ts';
import type { ParamNames, RouteName, Routes } from '../../contracts/routes.ts';
import type { Gate } from '../access/gate.ts';
import type { Pass } from '../access/pass.ts';
import type { AuditTrail } from '../audit.ts';
import type { Service } from '../service.ts';

export type Http = Context<{ Bindings: HttpBindings }>;

/** What routes work with. */
export interface Backend {
  service: Service;
  gate: Gate;
  audit: AuditTrail;
  /** The address that printed and shared links start with. */
  url: string;
  log: (text: string) => void;
}

/** Null for a webhook that is off, which then is like any route that does not exist. */
export type WebhookRoute = (http: Http) => Promise<Response> | null;

/** A request to a route, with the parameters of its path by name. */
export type Call<N extends RouteName, R = Routes[N]> = Backend &
  Record<ParamNames<Routes[N]['path']>[number], string> & {
    caller: R extends { access: 'operator' } ? Operator : Caller;
    query: R extends { query: infer Schema } ? z.output<Schema> : undefined;
    body: R extends { body: infer Schema } ? z.output<Schema> : undefined;
    idempotencyKey: string | undefined;
  };

export interface Connection {
  http: Http;
  pass: Pass;
  /** Aborts once the pass no longer holds. */
  lapsed: AbortSignal;
}
