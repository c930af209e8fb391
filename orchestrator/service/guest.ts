import type { HttpBindings } from '@hono/node-server';
import type { Hono } from 'hono';
import { methodsOver } from '../client/methods.ts';
import type { Client } from '../client/types.ts';
import { CreateShare } from '../contracts/api.ts';
import { ROUTES } from '../contracts/routes.ts';
import type { JsonRouteName, Route } from '../contracts/routes.ts';
import { handle } from './http/handlers.ts';
import { checkInput, readQuery } from './http/input.ts';
import type { Backend } from './http/route.ts';
import type { Service } from './service.ts';

/** A program that runs inside the server, such as the Slack app. */
export interface Guest {
  /** No token is asked for on these routes, so each must check its own signature. */
  routes: Hono<{ Bindings: HttpBindings }>;
  start: () => void;
  close: () => Promise<void>;
}

/** The typed client with no connection and no token. It throws the service's own errors. */
export type InnerClient = Pick<Client, JsonRouteName>;

/** What the server lends to a guest: the client, and the few things that have no route. */
export interface Host {
  /** It acts as an operator of this name, whom the guest vouches for. */
  clientOf: (name: string) => InnerClient;
  fileIncident: Service['fileIncident'];
  readRecords: Service['delivery']['readRecords'];
  /** Signs a `?share=` for a run, and records for whom. It lasts as long as an operator's link does by default. */
  share: (by: string, runId: string) => string;
  /** The names of the server's projects. */
  projects: string[];
  home: string;
  /** The origin that links start with. */
  url: string;
  log: (text: string) => void;
}

export function hostOf(backend: Backend, home: string): Host {
  const { service, gate, audit, url, log } = backend;
  return {
    clientOf: (operator) =>
      methodsOver(async (name, { params, query, body, idempotencyKey }) => {
        const row: Route = ROUTES[name];
        return handle(name, {
          ...params,
          ...backend,
          caller: { kind: 'operator', name: operator },
          query: row.query && readQuery(query, row.query),
          body: row.body && checkInput(body, row.body),
          idempotencyKey,
        });
      }),
    fileIncident: (...report) => service.fileIncident(...report),
    readRecords: (runId) => service.delivery.readRecords(runId),
    share(by, runId) {
      const { token, expiresAt } = gate.shares.sign(runId, CreateShare.parse({}).hours);
      audit.record(by, 'run.share', { runId, detail: expiresAt });
      return token;
    },
    projects: service.listProjects().map(({ name }) => name),
    home,
    url,
    log,
  };
}
