import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type * as z from 'zod';
import type { Caller, Operator } from '../../contracts/api.ts';
import type { Gate } from '../access/gate.ts';
import type { Pass } from '../access/pass.ts';
import type { Level } from '../access/rules.ts';
import type { AuditTrail } from '../audit.ts';
import type { Service } from '../service.ts';

export type Http = Context<{ Bindings: HttpBindings }>;

/** What routes work with. */
export interface Backend {
  service: Service;
  gate: Gate;
  audit: AuditTrail;
  /** Null for a webhook that is off, which then is like any route that does not exist. */
  webhook: (http: Http) => Promise<Response> | null;
  /** The address that printed and shared links start with. */
  url: string;
  log: (text: string) => void;
}

export interface Call<L extends Level = Level, Q = unknown, B = unknown> extends Backend {
  http: Http;
  caller: L extends 'operator' ? Operator : Caller;
  pass: Pass;
  /** Aborts once the pass no longer holds. */
  lapsed: AbortSignal;
  /** Empty on a route that has none. */
  runId: string;
  query: Q;
  body: B;
  idempotencyKey: string | undefined;
}

/** One row gives a route's access rule, its validation and its part of the OpenAPI document. */
export interface Route<L extends Level = Level, Q = unknown, B = unknown, R = unknown> {
  method: 'get' | 'post' | 'delete';
  /** Under `API_ROOT`. */
  path: string;
  access: L;
  summary: string;
  query?: z.ZodType<Q>;
  body?: z.ZodType<B>;
  /** The schema of a JSON answer, or the media type of a `Response` that the route makes itself. */
  answer: z.ZodType<R> | string;
  /** It starts a run, so it answers 201 and takes an `Idempotency-Key`. */
  creates?: true;
  handle(call: Call<L, Q, B>): NoInfer<R> | Promise<NoInfer<R>>;
}

/** Checks a row's types against each other, and then lets it stand in a list with the others. */
export const route = <L extends Level, Q, B, R = Response>(row: Route<L, Q, B, R>): Route => row;
