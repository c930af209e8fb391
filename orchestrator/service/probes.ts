import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Hono } from 'hono';
import { routePath } from 'hono/route';
import type { Gate } from './access/gate.ts';
import type { Guest } from './guest.ts';
import { canStore } from './health.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';

const DRAIN_MILLISECONDS = 10_000;
const NO_STORE = { 'cache-control': 'no-store' };

interface Probes {
  /** They also time and log every other route, so they come first. */
  routes: Guest['routes'];
  /** Turns readiness off, and waits a while for the requests that are changing something. */
  drain: () => Promise<void>;
}

/** What a load balancer and Prometheus ask. Health and readiness need no token, so they answer one word. */
export function openProbes(gate: Gate, metrics: Metrics, { home, log }: { home: string; log: Log }): Probes {
  const routes: Guest['routes'] = new Hono();
  const changes = new Set<Promise<unknown>>();
  let isStopping = false;

  routes.use(async (http, next) => {
    const { method } = http.req;
    const isChange = method !== 'GET' && method !== 'HEAD';
    if (isChange) {
      const answered = Promise.allSettled([once(http.env.outgoing, 'close')]);
      changes.add(answered);
      void answered.then(() => changes.delete(answered));
    }
    const stopTimer = metrics.timeRequest();
    await next();
    // The route's pattern, never the address, which may hold a shared link.
    const facts = { method, route: routePath(http), status: http.res.status };
    stopTimer(facts);
    // Telemetry is posted many times a second.
    if (isChange && !facts.route.startsWith('/v1/')) log('A request was answered.', { event: 'request', ...facts });
  });
  routes.get('/healthz', (http) => http.text('ok\n', 200, NO_STORE));
  routes.get('/readyz', async (http) =>
    !isStopping && (await canStore(home)) ? http.text('ready\n', 200, NO_STORE) : http.text('unready\n', 503, NO_STORE),
  );
  routes.get('/metrics', async (http) => {
    await gate.admit(http.env.incoming, 'local');
    const { registry } = metrics;
    return http.body(await registry.metrics(), 200, { ...NO_STORE, 'content-type': registry.contentType });
  });

  async function drain(): Promise<void> {
    isStopping = true;
    await Promise.race([Promise.all(changes), sleep(DRAIN_MILLISECONDS, undefined, { ref: false })]);
  }
  return { routes, drain };
}
