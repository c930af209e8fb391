import type http from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { OperatorError } from '../contracts/errors.ts';
import { SIGN_IN_PATH } from '../contracts/page-words.ts';
import { Credentials } from './access/credentials.ts';
import { Gate } from './access/gate.ts';
import { isLoopback } from './access/origin.ts';
import { hostOf } from './guest.ts';
import type { Guest, Host } from './guest.ts';
import { createApp } from './http/app.ts';
import { openDashboard } from './http/dashboard.ts';
import type { DashboardMode } from './http/dashboard.ts';
import { listen } from './listen.ts';
import { openService } from './open-service.ts';
import type { ServiceOptions } from './open-service.ts';
import { openProbes } from './probes.ts';
import type { Service } from './service.ts';
import { openReceiver } from './telemetry/receiver.ts';
import { openWebhooks } from './webhooks/open-webhooks.ts';
import type { WebhookOptions } from './webhooks/open-webhooks.ts';

export interface ServerOptions extends ServiceOptions, Omit<WebhookOptions, 'log'> {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** The origin that people reach it at, through a proxy. */
  publicUrl?: string;
  dashboard: DashboardMode | null;
  openGuest?: (host: Host) => Guest;
}

export interface Server {
  url: string;
  /** Whether every route needs a token. */
  exposed: boolean;
  service: Service;
  /** A link that signs this operator in, once. */
  signInLink: (name: string) => string;
  close: () => Promise<void>;
}

/** One process for the API, the pages and the queue. Nothing is executed unless all of it could start. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { home, host, publicUrl, log } = options;
  refuseOpenHost(home, host);
  const { listener, port, name: hostName, close: closePort } = await listen(host, options.port);
  const closers = [closePort];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0)) await closer();
  };
  // Requests that come while the rest starts are answered once it has.
  const early: Parameters<http.RequestListener>[] = [];
  listener.on('request', (...request) => early.push(request));

  try {
    const { service, audit, metrics, forgeWebhook, start, close: closeService } = openService(options);
    closers.push(closeService);
    const webhooks = openWebhooks(service, options);
    // It files runs, so it stops before the service does.
    closers.splice(1, 0, webhooks.close);
    const dashboard = options.dashboard && (await openDashboard(service, options.dashboard, port));
    if (dashboard) closers.push(dashboard.close);

    const exposed = !isLoopback(host) || publicUrl !== undefined;
    const gate = new Gate(home, exposed, publicUrl);
    const url = publicUrl ?? `http://${hostName}:${port}`;
    const backend = { service, gate, audit, url, log };
    const guest = options.openGuest?.(hostOf(backend, home));
    if (guest) closers.unshift(guest.close);
    const receiver = openReceiver(service, gate, options);
    closers.splice(1, 0, receiver.close);
    const probes = openProbes(gate, metrics, options);
    closers.unshift(probes.drain);
    const app = createApp(
      { ...backend, webhook: (request) => forgeWebhook(request) ?? webhooks.answer(request) },
      dashboard?.pages ?? null,
      [probes, receiver, guest],
    );
    const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
    listener.removeAllListeners('request').on('request', (...request) => void handle(...request));
    for (const request of early.splice(0)) void handle(...request);
    if (dashboard && options.dashboard === 'reloading') {
      listener.on('upgrade', (request, socket, head) => {
        // Node no longer hears this socket's errors, and Next does not yet.
        socket.on('error', () => socket.destroy());
        const forward = () => dashboard.upgrades.emit('upgrade', request, socket, head);
        void gate.isLocal(request).then((isLocal) => (isLocal ? forward() : socket.destroy()));
      });
    }
    start();
    webhooks.start();
    guest?.start();
    const signInLink = (name: string): string => `${url}${SIGN_IN_PATH}?code=${gate.credentials.issue('link', name)}`;
    return { url, exposed, service, signInLink, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export function refuseOpenHost(home: string, host: string): void {
  if (!isLoopback(host) && new Credentials(home).tokens().length === 0) {
    throw new OperatorError(
      `--host: with no token, the server listens on loopback only, and not on ${host}.`,
      'Make one first with `replayx token create NAME`.',
    );
  }
}
