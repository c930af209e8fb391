// A made-up service, step by step, for measuring the detectors.
import type { Symptom } from '../../../orchestrator/contracts/telemetry.ts';
import type { Entry } from '../../../orchestrator/telemetry/entry.ts';
import { Watcher } from '../../../orchestrator/telemetry/watcher.ts';

export const STEPS = 170;
const [START, STEP] = [Date.UTC(2026, 0, 1), 10_000];

export class Random {
  constructor(private state: number) {}

  /** A Weyl sequence through an integer hash. */
  next(): number {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  between = (low: number, high: number): number => low + (high - low) * this.next();
  chance = (share: number): boolean => this.next() < share;
  normal = (): number => Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
}

/** Each part is asked once a step, or once a request, in order of time. */
interface Service {
  requests: (step: number) => number;
  latency: (step: number, route: number) => number;
  failureRate: (step: number, route: number) => number;
  /** The exception that a request throws, if any. */
  thrown: (step: number, route: number) => string | null;
  megabytes: (step: number) => number;
  deployedAt: number;
}

/** A healthy service and something that happens to it from step `at` on. `fault` is null when that is no incident. */
interface Scenario {
  name: string;
  fault: Symptom | null;
  happen: (service: Service, random: Random, at: number) => Partial<Service>;
}

export interface Family {
  firstSeed: number;
  healthy: (random: Random) => Service;
  scenarios: Scenario[];
}

interface Score {
  name: string;
  fault: Symptom | null;
  series: number;
  /** For a fault: found with its symptom, after it began. For a healthy series: flagged at all. */
  flagged: number;
  /** Series that opened more than one incident. */
  doubled: number;
}

export function scoreFamily({ firstSeed, healthy, scenarios }: Family, seriesEach: number): Score[] {
  return scenarios.map(({ name, fault, happen }, index) => {
    const runs = Array.from({ length: seriesEach }, (_, number) => {
      const random = new Random(Math.imul(firstSeed + index * 1000 + number, 0x2545f491));
      const [service, at] = [healthy(random), Math.round(random.between(60, 85))];
      const found = watch({ ...service, ...happen(service, random, at) }, random);
      const [first] = found;
      return { count: found.length, flagged: fault ? first?.symptom === fault && first.step >= at : found.length > 0 };
    });
    const [flagged, doubled] = [runs.filter((run) => run.flagged), runs.filter(({ count }) => count > 1)];
    return { name, fault, series: seriesEach, flagged: flagged.length, doubled: doubled.length };
  });
}

function watch(service: Service, random: Random): { symptom: Symptom; step: number }[] {
  const watcher = new Watcher({ stepSeconds: STEP / 1000 });
  return Array.from({ length: STEPS }, (_, step) => {
    watcher.add({ entries: entriesOf(service, random, step), invalid: 0 });
    return watcher.judge(START + (step + 1) * STEP).map(({ anomaly: { symptom } }) => ({ symptom, step }));
  }).flat();
}

function entriesOf(service: Service, random: Random, step: number): Entry[] {
  const version = step < service.deployedAt ? '1' : '2';
  const origin = { service: 'api', version, revision: '', instance: version };
  const expected = service.requests(step);
  const length = Math.max(0, Math.round(expected + Math.sqrt(expected) * random.normal()));
  const spans = Array.from({ length }, (): Entry => {
    const route = Number(random.chance(0.4));
    const name = service.thrown(step, route);
    const failed = name !== null || random.chance(service.failureRate(step, route));
    const served = {
      route: `GET /${route}`,
      status: null,
      failed,
      milliseconds: service.latency(step, route),
      again: null,
    };
    const thrown = name === null ? null : { fingerprint: name, headline: name, text: name };
    return { kind: 'span', origin, at: START + (step + random.next()) * STEP, traceId: '', served, code: null, thrown };
  });
  const bytes = service.megabytes(step) * 2 ** 20;
  return [...spans, { kind: 'memory', origin, at: START + step * STEP, metric: 'v8js.memory.heap.used', bytes }];
}
