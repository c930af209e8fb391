import { median, sum } from 'simple-statistics';
import type { LatencyLimit } from '../contracts/telemetry.ts';
import { bytesPerRequest, followsTraffic, isFlattening, memoryGrew } from './detectors/memory.ts';
import { errorsJumped, isEasing, LASTING_STEPS, latencyLimit, latencyShifted, SHARES } from './detectors/requests.ts';
import { failureRate, pooled } from './steps.ts';
import type { Step } from './steps.ts';
import type { Exception, Instance, Route, Window } from './window.ts';

/** `key` is the same whenever one failure is found again. */
export type Anomaly = { key: string; onset: number } & (
  | { symptom: 'exception'; exception: Exception }
  | { symptom: 'errors'; route: Route }
  | { symptom: 'latency'; route: Route; latency: LatencyLimit }
  | { symptom: 'memory'; instance: Instance; bytesPerRequest: number }
);

/** The requests that a service served, by step. */
type Traffic = Map<number, number>;

interface Split {
  past: Step[];
  recent: Step[];
}

export const WARM_UP_STEPS = 12;
const SURGE = 1.5;
/** Small pools are quick to show a large change, and large ones can show a small change. */
const POOLS = [15, 60];
const EXCEPTION = { steps: 4, mostAStep: 3, chance: 1e-4 };
const MEMORY = { warmUp: 12, spans: [48, 96, 192] };

/** What is wrong with a service as of `now`, by its own past. The most telling symptom comes first. */
export function detect(window: Window, now: number): Anomaly[] {
  // Only requests that succeed count as traffic, so that retries hide nothing.
  const traffic = new Map(window.traffic.before(now).map(({ at, count, failures }) => [at, count - failures]));
  const isCalm = calmness(window, traffic);
  const routes = window.allRoutes.map((route) => ({
    route,
    views: splits(route.steps.before(now).filter(({ at }) => isCalm(at))),
  }));
  return [
    ...window.exceptions.rows.flatMap((exception) => newException(window, exception, now, isCalm)),
    ...window.instances.rows.flatMap((instance) => growth(window, instance, now)),
    ...routes.flatMap(({ route, views }) => jump(route, views)),
    ...routes.flatMap(({ route, views }) => shift(route, views, traffic)),
  ];
}

/** Steps of a warm-up or of a surge are not judged. */
function calmness({ stepMilliseconds, releases }: Window, traffic: Traffic): (at: number) => boolean {
  const usual = traffic.size > 0 ? median([...traffic.values()]) : 0;
  const isSurging = (at: number) => (traffic.get(at) ?? 0) > SURGE * usual + Math.sqrt(usual) + 3;
  const starts = releases.rows.map(({ at }) => at);
  const isWarm = (at: number) =>
    starts.every((start) => at + stepMilliseconds <= start || at >= start + WARM_UP_STEPS * stepMilliseconds);
  // Queues take a step to drain.
  return (at) => isWarm(at) && !isSurging(at) && !isSurging(at - stepMilliseconds);
}

function newException(window: Window, exception: Exception, now: number, isCalm: (at: number) => boolean): Anomaly[] {
  const { began, stepMilliseconds } = window;
  const { first, latest } = exception;
  const counts = exception.counts.before(now).filter(({ at }) => isCalm(at));
  const isLive = now - latest.at < LASTING_STEPS * stepMilliseconds;
  if (counts.length < EXCEPTION.steps || !isLive || first - began < 2 * LASTING_STEPS * stepMilliseconds) return [];
  const sightings = sum(counts.map(({ count }) => Math.min(count, EXCEPTION.mostAStep)));
  // The chance that an exception which was always there would have kept to the time since its first sighting.
  const chance = ((now - first) / (now - began)) ** (sightings - 1);
  return chance < EXCEPTION.chance ? [{ symptom: 'exception', key: latest.fingerprint, onset: first, exception }] : [];
}

function jump(route: Route, views: Split[]): Anomaly[] {
  for (const { past, recent } of views) {
    const step = errorsJumped(failureRate(past), recent);
    if (step) return [{ symptom: 'errors', key: route.name, onset: step.at, route }];
  }
  return [];
}

/** Latency may rise as fast as traffic does. */
function shift(route: Route, views: Split[], traffic: Traffic): Anomaly[] {
  const loadOf = (steps: Step[]) => Math.max(1, median(steps.map(({ at }) => traffic.get(at) ?? 0)));
  for (const { past, recent } of views) {
    const busier = Math.max(1, loadOf(recent) / loadOf(past));
    for (const latency of SHARES.map((share) => latencyLimit(share, past, busier))) {
      const step = latencyShifted(latency, recent);
      if (step && !isEasing(latency, recent))
        return [{ symptom: 'latency', key: route.name, onset: step.at, route, latency }];
    }
  }
  return [];
}

function splits(steps: Step[]): Split[] {
  return POOLS.map((least) => pooled(steps, least))
    .filter((pools) => pools.length >= 2 * LASTING_STEPS)
    .map((pools) => ({ past: pools.slice(0, -LASTING_STEPS), recent: pools.slice(-LASTING_STEPS) }));
}

function growth(window: Window, instance: Instance, now: number): Anomaly[] {
  const samples = instance.samples.before(now);
  for (const span of MEMORY.spans.filter((length) => length + MEMORY.warmUp <= samples.length)) {
    const recent = samples.slice(-span);
    const bytes = recent.map((sample) => sample.bytes);
    if (!memoryGrew(bytes) || isFlattening(bytes)) continue;
    const elders = window.instances.rows.filter(({ metric }) => metric === instance.metric);
    const earlier = [...samples.slice(0, -span), ...elders.flatMap((elder) => elder.samples.before(instance.began))];
    const peak = earlier.reduce((most, sample) => Math.max(most, sample.bytes), 0);
    const served = samples.map((sample) => sample.served);
    if (followsTraffic(bytes, served) || !memoryGrew(bytes, peak)) continue;
    const size = bytesPerRequest(recent.map((sample) => [sample.served, sample.bytes]));
    return [{ symptom: 'memory', key: '', onset: recent[0]?.at ?? now, instance, bytesPerRequest: size }];
  }
  return [];
}

export const requestsSince = (route: Route, time: number, of: 'count' | 'failures'): number =>
  sum(route.steps.before(Infinity).map((step) => (step.at >= time ? step[of] : 0)));
