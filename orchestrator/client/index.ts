// `replayx/client`. All that is exported here is public.
import { Connection } from './connection.ts';
import ENDPOINTS from './endpoints.ts';
import { followEvents } from './events.ts';
import { methodsOver } from './methods.ts';
import type { Client, ClientOptions } from './types.ts';

export type { Created, CreateRun, RunDetail, RunPage, RunQuery, RunRow } from '../contracts/api.ts';
export type { Summary } from '../contracts/artifacts.ts';
export type { Outcome } from '../contracts/common.ts';
export type { Approval, Delivery } from '../contracts/delivery.ts';
export type { RunEvent } from '../contracts/events.ts';
export type { Receipt } from '../contracts/receipt.ts';
export { ReplayXError } from './error.ts';
export type { ReplayXErrorCode } from './error.ts';
export type { Answer, CallOptions, Client, ClientOptions, CreateOptions, FollowOptions } from './types.ts';

/** A client of one ReplayX server. A call that fails throws a `ReplayXError`. */
export function createClient(options: ClientOptions): Client {
  const connection = new Connection(options);
  return methodsOver((name, call) => {
    const endpoint = ENDPOINTS[name];
    return endpoint.answer === 'text/event-stream'
      ? followEvents(connection, endpoint, call)
      : connection.read(endpoint, call);
  });
}
