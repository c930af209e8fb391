import type * as z from 'zod';
import type { RunEvent } from '../contracts/events.ts';
import type { ParamNames, RouteName, Routes } from '../contracts/routes.ts';

export interface ClientOptions {
  /** The server's address, such as `http://localhost:3001`. Behind a proxy it may have a path. */
  url: string | URL;
  /** From `replayx token create NAME`. Without one, the caller is local or unknown. */
  token?: string | undefined;
}

export interface CallOptions {
  /** Ends the call, which then throws the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface CreateOptions extends CallOptions {
  /** The same key and request get the same run, so a call whose answer was lost can be made again. */
  idempotencyKey?: string | undefined;
}

export interface FollowOptions extends CallOptions {
  /** How long to try to connect again after the stream was cut. 300 when left out. */
  reconnectSeconds?: number | undefined;
}

/** One method for each route. It takes the parameters of the path, then the query or the body, then options. */
export type Client = { [N in RouteName]: (...args: Arguments<Routes[N]>) => Result<Routes[N]['answer']> };

/** What a method answers, such as `Answer<'listRuns'>`. */
export type Answer<N extends RouteName> = Awaited<ReturnType<Client[N]>>;

type Arguments<R extends { path: string }> = [...Params<ParamNames<R['path']>>, ...Input<R>, options?: Options<R>];

/** A label cannot be computed. These two are named so that an editor shows them. */
type Params<Names> = Names extends [infer Name, ...infer Rest]
  ? [
      ...(Name extends 'runId' ? [runId: string] : Name extends 'approvalId' ? [approvalId: string] : [name: string]),
      ...Params<Rest>,
    ]
  : [];

// A query's schema reads text, so its output has the types that a caller thinks in.
type Input<R> = R extends { query: infer Schema }
  ? [query?: z.output<Schema>]
  : R extends { body: infer Schema }
    ? object extends z.input<Schema>
      ? [body?: z.input<Schema>]
      : [body: z.input<Schema>]
    : [];

type Options<R> = R extends { creates: true }
  ? CreateOptions
  : R extends { answer: 'text/event-stream' }
    ? FollowOptions
    : CallOptions;

type Result<A> = A extends 'text/event-stream'
  ? AsyncGenerator<RunEvent, void, undefined>
  : Promise<A extends 'text/plain' ? Uint8Array : A extends 'text/html' ? string : z.output<A>>;
