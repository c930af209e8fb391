import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { ERROR_STATUS } from '../../contracts/api.ts';
import { BadExport, SIGNALS } from '../../telemetry/otlp/decode.ts';
import type { Signal } from '../../telemetry/otlp/decode.ts';
import { failureReply, readRequest, successReply } from '../../telemetry/otlp/http.ts';
import type { Reply } from '../../telemetry/otlp/http.ts';
import type { Gate } from '../access/gate.ts';
import { confirm } from '../access/pass.ts';
import type { Pass } from '../access/pass.ts';
import type { Http } from '../http/route.ts';
import type { Log } from '../log.ts';
import { chooseProject } from '../projects.ts';
import type { ServedProject } from '../projects.ts';
import { asUnavailable, Refusal } from '../refusal.ts';
import type { Service } from '../service.ts';
import { openMonitor } from './monitor.ts';
import type { Monitor } from './monitor.ts';

/** Exporters add `/v1/traces` to their endpoint, so it cannot carry a query. */
const PROJECT_HEADER = 'replayx-project';
/** Each may hold a whole body in memory. */
const MOST_AT_ONCE = 32;
const RETRY_SECONDS = '1';

interface Receiver {
  routes: Hono<{ Bindings: HttpBindings }>;
  close: () => Promise<void>;
}

/** OTLP over HTTP. Whoever may file a report may send telemetry. */
export function openReceiver(
  service: Service,
  gate: Gate,
  { projects, log }: { projects: ServedProject[]; log: Log },
): Receiver {
  const monitors = new Map<string, Promise<Monitor>>();
  let open = 0;

  function monitorOf(project: ServedProject): Promise<Monitor> {
    const monitor =
      monitors.get(project.name) ??
      openMonitor(service, project, log).catch(
        (error: unknown) => (monitors.delete(project.name), asUnavailable(error)),
      );
    monitors.set(project.name, monitor);
    return monitor;
  }

  async function take({ env: { incoming }, req }: Http, signal: Signal, pass: Pass): Promise<Reply> {
    if (open >= MOST_AT_ONCE) return failureReply(incoming, 429, 'Too many exports are under way.');
    open++;
    try {
      const { watcher } = await monitorOf(chooseProject(projects, req.header(PROJECT_HEADER) ?? req.query('project')));
      const exported = await readRequest(incoming, signal);
      confirm(pass);
      return successReply(incoming, signal, watcher.add(exported, Date.now()));
    } finally {
      open--;
    }
  }

  async function receive(http: Http, signal: Signal): Promise<Reply> {
    const { incoming } = http.env;
    try {
      return await take(http, signal, await gate.admit(incoming, 'local'));
    } catch (error) {
      if (error instanceof BadExport) return failureReply(incoming, error.status, error.message);
      if (error instanceof Refusal) return failureReply(incoming, ERROR_STATUS[error.code], error.message);
      if (incoming.readableAborted) return failureReply(incoming, 400, 'The export was cut short.');
      throw error;
    }
  }

  const routes = new Hono<{ Bindings: HttpBindings }>();
  for (const signal of SIGNALS) {
    routes.post(`/v1/${signal}`, async (http) => {
      const { status, type, body } = await receive(http, signal);
      const headers = new Headers({ 'content-type': type });
      if (status === 401) headers.set('www-authenticate', 'Bearer');
      if (status === 429 || status === 503) headers.set('retry-after', RETRY_SECONDS);
      return new Response(body, { status, headers });
    });
  }
  const close = async () => {
    for (const opened of await Promise.allSettled(monitors.values()))
      if (opened.status === 'fulfilled') await opened.value.close();
  };
  return { routes, close };
}
