import { pushWithin, Table, Timeline } from './bounded.ts';
import type { Code, Entry, Origin, Served, Thrown } from './entry.ts';
import { MEMORY_METRICS } from './otlp/conventions.ts';
import { Step } from './steps.ts';

export const KEPT_STEPS = 180;
const KEPT_SAMPLES = 300;
const MOST = { routes: 100, instances: 100, exceptions: 200, deployments: 50 };
const KEPT = { requests: 20, code: 20, logs: 20, traces: 1000 };
const OTHER_ROUTES = '(other routes)';

export type Sampled = Served & { at: number; traceId: string };

export interface Route {
  name: string;
  steps: Timeline<Step>;
  /** The latest requests of each kind. */
  failed: Sampled[];
  passed: Sampled[];
  /** What the spans of its traces say of their code. */
  code: Code[];
}

interface Sample {
  at: number;
  bytes: number;
  /** How many requests the process had served by then. */
  served: number;
}

export interface Instance {
  origin: Origin;
  began: number;
  served: number;
  metric: string;
  samples: Timeline<Sample>;
}

export interface Exception {
  latest: Thrown & { at: number; traceId: string };
  first: number;
  /** The latest that it was thrown in. */
  traces: string[];
  counts: Timeline<{ at: number; count: number }>;
}

export type Release = Pick<Origin, 'version' | 'revision'> & { at: number };

/** What is remembered of one service: counts by step, and a few examples. Its size has a fixed limit. */
export class Window {
  readonly traffic = new Timeline<Step>(KEPT_STEPS);
  readonly logs: { at: number; text: string }[] = [];
  readonly routes: Table<Route>;
  readonly instances: Table<Instance>;
  readonly exceptions: Table<Exception>;
  readonly releases: Table<Release>;
  began = Infinity;
  readonly #others = newRoute(OTHER_ROUTES);
  /** A trace's inner spans end before its request does. */
  readonly #codeByTrace = new Map<string, Code[]>();

  constructor(
    readonly service: string,
    readonly stepMilliseconds: number,
  ) {
    const idle = KEPT_STEPS * stepMilliseconds;
    this.routes = new Table(MOST.routes, idle);
    this.instances = new Table(MOST.instances, idle);
    this.exceptions = new Table(MOST.exceptions, idle);
    this.releases = new Table(MOST.deployments, idle);
  }

  get allRoutes(): Route[] {
    return [...this.routes.rows, this.#others];
  }

  /** Answers the table that had no room for some of the entry. */
  add(entry: Entry): keyof typeof MOST | null {
    const { at, origin } = entry;
    const { version, revision } = origin;
    this.began = Math.min(this.began, at);
    const release = this.releases.use(`${version} ${revision}`, at, () => ({ version, revision, at }));
    if (release) release.at = Math.min(release.at, at);
    const instance = this.instances.use(`${version} ${origin.instance}`, at, () => newInstance(origin, at));

    if (entry.kind === 'memory') {
      if (instance) addSample(instance, entry);
      return instance ? null : 'instances';
    }
    const isKnown = !entry.thrown || this.#addThrown({ ...entry.thrown, at, traceId: entry.traceId });
    if (entry.kind === 'log') pushWithin(this.logs, { at, text: entry.text }, KEPT.logs);
    else {
      if (entry.code) this.#addCode(entry.traceId, entry.code);
      if (entry.served && instance) instance.served++;
      if (entry.served && !this.#addServed({ ...entry.served, at, traceId: entry.traceId })) return 'routes';
    }
    return isKnown ? (release ? null : 'deployments') : 'exceptions';
  }

  #startOf = (at: number): number => at - (at % this.stepMilliseconds);

  #addServed(request: Sampled): boolean {
    const { at, milliseconds, failed } = request;
    const route = this.routes.use(request.route, at, () => newRoute(request.route)) ?? this.#others;
    const start = this.#startOf(at);
    for (const steps of [this.traffic, route.steps]) steps.at(start, () => new Step(start)).add(milliseconds, failed);
    pushWithin(failed ? route.failed : route.passed, request, KEPT.requests);
    for (const code of this.#codeByTrace.get(request.traceId) ?? []) {
      const isNew = route.code.every((known) => known.file !== code.file || known.function !== code.function);
      if (isNew) pushWithin(route.code, code, KEPT.code);
    }
    return route !== this.#others;
  }

  #addThrown(latest: Exception['latest']): boolean {
    const { at, fingerprint } = latest;
    const known = this.exceptions.use(fingerprint, at, () => ({
      latest,
      first: at,
      traces: [],
      counts: new Timeline(KEPT_STEPS),
    }));
    if (!known) return false;
    const start = this.#startOf(at);
    Object.assign(known, { latest, first: Math.min(known.first, at) });
    if (latest.traceId) pushWithin(known.traces, latest.traceId, KEPT.requests);
    known.counts.at(start, () => ({ at: start, count: 0 })).count++;
    return true;
  }

  #addCode(traceId: string, code: Code): void {
    const known = this.#codeByTrace.get(traceId) ?? [];
    pushWithin(known, code, KEPT.code);
    this.#codeByTrace.set(traceId, known);
    const [oldest = ''] = this.#codeByTrace.keys();
    if (this.#codeByTrace.size > KEPT.traces) this.#codeByTrace.delete(oldest);
  }
}

const newRoute = (name: string): Route => ({ name, steps: new Timeline(KEPT_STEPS), failed: [], passed: [], code: [] });

const newInstance = (origin: Origin, began: number): Instance => ({
  origin,
  began,
  served: 0,
  metric: '',
  samples: new Timeline(KEPT_SAMPLES),
});

/** A process may report its memory in several ways, and the best of them is followed. */
function addSample(instance: Instance, { at, metric, bytes }: Extract<Entry, { kind: 'memory' }>): void {
  if (!instance.metric || MEMORY_METRICS.indexOf(metric) < MEMORY_METRICS.indexOf(instance.metric))
    Object.assign(instance, { metric, samples: new Timeline(KEPT_SAMPLES) });
  if (metric === instance.metric) instance.samples.at(at, () => ({ at, bytes, served: instance.served }));
}
