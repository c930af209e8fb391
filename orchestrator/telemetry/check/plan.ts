import * as z from 'zod';
import type { Request } from '../../contracts/request.ts';
import { LatencyLimit, SafeRequest, Symptom } from '../../contracts/telemetry.ts';
import { MEGABYTE } from '../detectors/memory.ts';

/** Written into the project's folder of each copy. */
export const PLAN_FILE = '.replayx-load.json';
export const LOAD_COMMAND = `node "$REPLAYX_PROBES/load.cjs" ${PLAN_FILE}`;
/** Starts the first line that the check prints. */
export const RESULT_MARK = 'Measured: ';

const REQUESTS = { least: 320, most: 20_000 };
/** Enough of a leak to stand clear of what a runtime's own warm-up keeps. */
const TELLING_BYTES = 8 * MEGABYTE;

/** What the load check does. Its commands are the operator's; from telemetry come only data to compare with. */
export const Plan = z.strictObject({
  start: z.string(),
  port: z.int().nullable(),
  load: z.union([z.string(), z.array(SafeRequest).min(1)]),
  count: z.int(),
  symptom: Symptom,
  /** When given, only requests to it are counted and judged. */
  route: z.string().nullable(),
  errorRate: z.number(),
  latency: LatencyLimit.nullable(),
  fingerprint: z.string().nullable(),
});
export type Plan = z.infer<typeof Plan>;

/** The plan for a request's incident, or what it lacks. Null when telemetry did not open the incident. */
export function planOf({ incident, settings }: Request): Plan | { lacks: 'start' | 'load' } | null {
  if (!incident.telemetry) return null;
  const { symptom, routes, errorRate, latency, fingerprint, bytesPerRequest, requests } = incident.telemetry;
  const { start, port = null, load = requests, requests: count } = settings.telemetry ?? {};
  if (!start) return { lacks: 'start' };
  if (load.length === 0) return { lacks: 'load' };
  const forLeak = Math.ceil(TELLING_BYTES / (bytesPerRequest || 1));
  const isLeak = symptom === 'memory';
  return {
    start,
    port,
    load,
    count: count ?? (isLeak ? Math.min(Math.max(forLeak, REQUESTS.least), REQUESTS.most) : REQUESTS.least),
    symptom,
    route: isLeak ? null : (routes[0] ?? null),
    errorRate,
    latency,
    fingerprint,
  };
}
