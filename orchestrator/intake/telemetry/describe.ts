import { median } from 'simple-statistics';
import type { LatencyLimit, Observation, Points } from '../../contracts/telemetry.ts';
import { SYMPTOM_ERRORS } from '../../contracts/telemetry.ts';
import { requestsSince } from '../../telemetry/detect.ts';
import { MEGABYTE } from '../../telemetry/detectors/memory.ts';
import { failureRate, pooled } from '../../telemetry/steps.ts';
import type { Step } from '../../telemetry/steps.ts';
import type { Detection } from '../../telemetry/watcher.ts';
import type { Route } from '../../telemetry/window.ts';

const BUSIEST_ROUTES = 3;

interface Description extends Pick<Observation, 'curve'> {
  title: string;
  /** The change in numbers. */
  figures: string;
  /** The error that the load check will fail with. */
  error: string;
  routes: Route[];
  latency?: LatencyLimit;
}

/** A detection in words, with its curve and the routes that it concerns. Nothing here is redacted yet. */
export function describe({ window, anomaly, at: now }: Detection): Description {
  const { service, allRoutes } = window;
  const { symptom, onset } = anomaly;
  const leading = (of: 'count' | 'failures') =>
    allRoutes
      .map((route) => ({ route, total: requestsSince(route, onset, of) }))
      .filter(({ total }) => total > 0)
      .sort((a, b) => b.total - a.total)
      .map(({ route }) => route);

  if (symptom === 'exception') {
    const { latest, counts, traces } = anomaly.exception;
    const seen = new Map(counts.before(now).map(({ at, count }) => [at, count]));
    const times = [...new Set([...window.traffic.before(now).map(({ at }) => at), ...seen.keys()])].sort(
      (a, b) => a - b,
    );
    const threw = allRoutes.filter(({ failed, passed }) =>
      [...failed, ...passed].some(({ traceId }) => traces.includes(traceId)),
    );
    return {
      title: `${service}: ${latest.headline}`,
      figures: `An exception that was never seen before was thrown ${[...seen.values()].reduce((a, b) => a + b)} times`,
      error: latest.text,
      routes: [...threw, ...leading('failures')].slice(0, 1),
      curve: { label: 'The new exception', unit: 'a step', points: times.map((at) => [at, seen.get(at) ?? 0]) },
    };
  }

  const error = `${SYMPTOM_ERRORS[symptom].name}: ${SYMPTOM_ERRORS[symptom].message}`;
  if (symptom === 'memory') {
    const { instance, bytesPerRequest } = anomaly;
    const elders = window.instances.rows
      .filter(({ metric }) => metric === instance.metric)
      .map(({ samples }) => samples.before(instance.began));
    const [previous = []] = elders.sort((a, b) => (b.at(-1)?.at ?? 0) - (a.at(-1)?.at ?? 0));
    const points = rounded(
      [...previous, ...instance.samples.before(now)].map(({ at, bytes }) => [at, bytes / MEGABYTE]),
    );
    const each = bytesPerRequest > 0 ? `, about ${(bytesPerRequest / 1024).toPrecision(2)} kB for each request` : '';
    return {
      title: `${service}: memory keeps growing`,
      figures: `${instance.metric} rose from ${points.find(([at]) => at >= onset)?.[1]} to ${points.at(-1)?.[1]} MB${each}`,
      error,
      routes: leading('count').slice(0, BUSIEST_ROUTES),
      curve: { label: 'Memory', unit: 'MB', points },
    };
  }

  const { route } = anomaly;
  const steps = pooled(route.steps.before(now), 5);
  const since = route.steps.before(now).filter(({ at }) => at >= onset);
  const curveOf = (value: (step: Step) => number) => rounded(steps.map((step) => [step.at, value(step)]));
  if (symptom === 'errors') {
    return {
      title: `${service}: ${route.name} keeps failing`,
      figures: `Failures of ${route.name} rose from ${(100 * failureRate(route.steps.before(onset))).toFixed(1)}% to ${(100 * failureRate(since)).toFixed(1)}%`,
      error,
      routes: [route],
      curve: { label: 'Failed requests', unit: '%', points: curveOf((step) => 100 * failureRate([step])) },
    };
  }
  const { share, usual } = anomaly.latency;
  const label = share === 0.5 ? 'Median latency' : `${100 * share}th percentile latency`;
  const slow = median(since.map((step) => step.latency(share)));
  return {
    title: `${service}: ${route.name} has become slow`,
    figures: `${label} of ${route.name} rose from ${usual.toFixed(0)} to ${slow.toFixed(0)} ms`,
    error,
    routes: [route],
    // The sandbox may be a slower machine, so its limit lies between the two.
    latency: { share, usual, limit: Math.max(anomaly.latency.limit, Math.sqrt(usual * slow)) },
    curve: { label, unit: 'ms', points: curveOf((step) => step.latency(share)) },
  };
}

const rounded = (points: Points): Points => points.map(([at, value]) => [Math.round(at), Number(value.toFixed(1))]);
