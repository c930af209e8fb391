import type { RouteName } from '../contracts/routes.ts';
import ENDPOINTS from './endpoints.ts';
import type { Endpoint } from './endpoints.ts';
import type { Client, CreateOptions, FollowOptions } from './types.ts';

/** A method's arguments, sorted by where they go. */
export interface Call extends CreateOptions, FollowOptions {
  params: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
}

/** A parameter of a path. With a pattern, it may have slashes. */
export const PARAMETER = /:(\w+)(\{[^}]*\})?/g;

/** A method for each route, which hands its call to `send`. */
export function methodsOver(send: (name: RouteName, call: Call) => unknown): Client {
  const methods = (Object.keys(ENDPOINTS) as RouteName[]).map((name) => [
    name,
    (...args: unknown[]) => send(name, callOf(ENDPOINTS[name], args)),
  ]);
  return Object.fromEntries(methods) as Client;
}

function callOf({ path, input }: Endpoint, args: unknown[]): Call {
  const params = [...path.matchAll(PARAMETER)].map(([, name = '']) => [name, args.shift() as string] as const);
  const given = ((input && args.shift()) ?? {}) as Record<string, string | number | boolean | null | undefined>;
  const query = Object.entries(input === 'query' ? given : {}).filter(([, value]) => value != null);
  return {
    ...(args[0] as object | undefined),
    params: Object.fromEntries(params),
    query: Object.fromEntries(query.map(([name, value]) => [name, String(value)])),
    body: input === 'body' ? given : undefined,
  };
}
