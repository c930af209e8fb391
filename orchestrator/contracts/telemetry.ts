import * as z from 'zod';
import { Count, GitId, Location } from './common.ts';

export const Symptom = z.enum(['exception', 'errors', 'latency', 'memory']);
export type Symptom = z.infer<typeof Symptom>;

/** The error that the load check fails with. An exception is printed as itself. */
export const SYMPTOM_ERRORS = {
  errors: { name: 'ErrorRateError', message: 'requests keep failing' },
  latency: { name: 'LatencyShiftError', message: 'requests have become slower' },
  memory: { name: 'MemoryGrowthError', message: 'memory keeps growing under steady load' },
} as const;

const Command = z.string().trim().min(1).max(10_000);

/** The `telemetry` part of `replayx.yaml`. */
export const TelemetrySettings = z.strictObject({
  /** The `service.name` that this project is. Without it, every service that reports is taken to be. */
  service: z.string().trim().min(1).max(200).optional(),
  /** Starts the service, listening on `$PORT`. */
  start: Command.optional(),
  /** For a service that ignores `$PORT`. */
  port: z.int().min(1).max(65_535).optional(),
  /** Sends requests to `$BASE_URL`. Without it, safe requests are rebuilt from spans. */
  load: Command.optional(),
  /** The requests in one run of the load. Without it, the incident decides. */
  requests: z.int().min(100).max(100_000).optional(),
  /** The detectors' unit of time. */
  stepSeconds: z.number().min(0.1).max(3600).default(10),
  /** These two stand in for `budgets.runs` and `budgets.trials`, as each is a whole run of the load. */
  runs: z.int().min(2).max(100).default(7),
  trials: z.int().min(0).max(1000).default(8),
});
export type TelemetrySettings = z.infer<typeof TelemetrySettings>;

/** Milliseconds since 1970. */
const Time = z.number();
export const Points = z.array(z.tuple([z.number(), z.number()]));
export type Points = z.infer<typeof Points>;

/** The milliseconds within which `share` of a route's requests used to end, and above which they count as slow. */
export const LatencyLimit = z.strictObject({ share: z.number(), usual: z.number(), limit: z.number() });
export type LatencyLimit = z.infer<typeof LatencyLimit>;

/** Methods that change nothing, and a path with its query. It names no host. */
export const SafeRequest = z.strictObject({
  method: z.enum(['GET', 'HEAD']),
  target: z.string().regex(/^\/(?!\/)[!-~]{0,2000}$/),
});
export type SafeRequest = z.infer<typeof SafeRequest>;

/** One piece of telemetry that a theory can cite. */
export const TelemetryRecord = z.strictObject({
  id: z.string(),
  kind: z.enum(['series', 'deployment', 'span', 'exception', 'log']),
  at: Time,
  title: z.string(),
  detail: z.string(),
});
export type TelemetryRecord = z.infer<typeof TelemetryRecord>;

export const TelemetryCitation = z.strictObject({ id: z.string(), quote: z.string() });
export type TelemetryCitation = z.infer<typeof TelemetryCitation>;

export const Deployment = z.strictObject({
  /** Its record. */
  id: z.string(),
  version: z.string(),
  /** Null unless the version names a commit on HEAD's history. */
  commit: GitId.nullable(),
  at: Time,
});
export type Deployment = z.infer<typeof Deployment>;

/** All that is kept of the telemetry behind an incident. It is redacted. */
export const Observation = z.strictObject({
  service: z.string(),
  symptom: Symptom,
  /** The failing route; for memory, the busiest ones. */
  routes: z.array(z.string()),
  onset: Time,
  curve: z.strictObject({ label: z.string(), unit: z.enum(['MB', 'ms', '%', 'a step']), points: Points }),
  /** The deployments either side of the onset. */
  before: Deployment.nullable(),
  after: Deployment.nullable(),
  records: z.array(TelemetryRecord),
  /** What spans say of their own code. */
  code: z.array(z.strictObject({ record: z.string(), file: z.string(), function: z.string() })),
  /** What the load check compares with: the route's past, the exception's fingerprint, or the leak's size. */
  errorRate: z.number(),
  latency: LatencyLimit.nullable(),
  fingerprint: z.string().nullable(),
  bytesPerRequest: z.number().nullable(),
  requests: z.array(SafeRequest),
});
export type Observation = z.infer<typeof Observation>;

export const GraphNode = z.strictObject({
  id: z.string(),
  kind: z.enum(['service', 'deployment', 'commit', 'file', 'function']),
  label: z.string(),
  /** Why it is in the graph. */
  note: z.string(),
  records: z.array(z.string()),
  place: Location.nullable(),
});
export type GraphNode = z.infer<typeof GraphNode>;

/** From the service to the functions that its telemetry points at. */
export const SystemGraph = z.strictObject({
  nodes: z.array(GraphNode),
  edges: z.array(z.strictObject({ from: z.string(), to: z.string() })),
  /** Best first. */
  suspects: z.array(Location.extend({ quote: z.string(), strength: z.number().min(0).max(1), reason: z.string() })),
});
export type SystemGraph = z.infer<typeof SystemGraph>;

/** One run of the load, round by round. Each point is at the count of requests sent so far. */
export const LoadCurves = z.strictObject({ errors: Points, latency: Points, memory: Points });
export type LoadCurves = z.infer<typeof LoadCurves>;

/** What the load check prints, and the stabilisation gate reads from its receipts. */
export const LoadResult = z.strictObject({
  curves: LoadCurves,
  /** How many requests got each status. A request with no answer has status 0. */
  statuses: z.record(z.string(), Count),
  /** Digests of a sample of the requests and of their answers. `again` is the answer after the whole load. */
  answers: z.array(
    z.strictObject({ route: z.string(), request: Count, status: Count, bytes: Count, body: Count, again: Count }),
  ),
  /** What the service itself exported meanwhile. */
  exported: z.strictObject({ requests: Count, failures: Count, memory: Count }),
});
export type LoadResult = z.infer<typeof LoadResult>;
