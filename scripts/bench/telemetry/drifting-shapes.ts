// Noise that drifts, uneven garbage collection and faults that build up.
import { STEPS } from './simulate.ts';
import type { Family, Random } from './simulate.ts';

/** A factor near 1 that wanders from step to step. */
export function drift(random: Random, size: number): (step: number) => number {
  let level = 0;
  const factors = Array.from({ length: STEPS }, () => Math.exp((level = 0.8 * level + 0.6 * size * random.normal())));
  return (step) => factors[step] ?? 1;
}

/** Garbage that piles up unevenly and is collected at a limit. */
export function garbage(random: Random, limit: number, steps: number): (step: number) => number {
  let held = random.between(0, limit);
  const levels = Array.from({ length: STEPS }, () => {
    held += (limit / steps) * random.between(0.3, 1.7);
    return (held = held > limit ? limit * random.between(0, 0.1) : held);
  });
  return (step) => levels[step] ?? 0;
}

export const ramp = (step: number, from: number, length: number): number =>
  Math.min(1, Math.max(0, (step - from) / length));

export const DRIFTING: Family = {
  firstSeed: 500_000,
  healthy(random) {
    const [requests, usual, floor] = [random.between(25, 150), random.between(12, 300), random.between(40, 900)];
    const [errors, misses, phase] = [random.between(0, 0.02), random.between(0, 0.06), random.between(0, 6)];
    const [slowness, badness] = [drift(random, 0.1), drift(random, 0.4)];
    const piled = garbage(random, floor * random.between(0.1, 0.6), random.between(2, 12));
    const waiting = () => -Math.log((1 - random.next()) * (1 - random.next()) * (1 - random.next())) / 3;
    return {
      requests: (step) => requests * (1 + 0.2 * Math.sin(step / 30 + phase)),
      latency: (step, route) => usual * (1 + route) * slowness(step) * waiting() * (random.chance(misses) ? 6 : 1),
      failureRate: (step) => errors * badness(step),
      thrown: () => (random.chance(0.002) ? `Rare${Math.floor(random.next() ** 2 * 6)}` : null),
      megabytes: (step) => floor + piled(step),
      deployedAt: Infinity,
    };
  },
  scenarios: [
    { name: 'drifting noise', fault: null, happen: () => ({}) },
    {
      name: 'a surge that builds and fades',
      fault: null,
      happen(base, random, at) {
        const [peak, width] = [random.between(2, 6), random.between(6, 20)];
        const load = (step: number) => 1 + (peak - 1) * Math.exp(-(((step - at - width) / width) ** 2));
        return {
          requests: (step) => base.requests(step) * load(step),
          latency: (step, route) =>
            base.latency(step, route) / (1 - ((0.75 * (load(step) - 1)) / (peak - 1)) * (1 - 1 / peak)),
          thrown: (step, route) => (load(step) > 2.5 && random.chance(0.03) ? 'Timeout' : base.thrown(step, route)),
          megabytes: (step) => base.megabytes(step) * (0.85 + 0.15 * load(step)),
        };
      },
    },
    {
      name: 'traffic that grows and stays',
      fault: null,
      happen(base, random, at) {
        const [more, length] = [random.between(1, 2.5), random.between(20, 80)];
        const load = (step: number) => 1 + more * ramp(step, at, length);
        return {
          requests: (step) => base.requests(step) * load(step),
          latency: (step, route) => base.latency(step, route) * Math.sqrt(load(step)),
          megabytes: (step) => base.megabytes(step) * (0.7 + 0.3 * load(step)),
        };
      },
    },
    {
      name: 'a cold start that fills its caches',
      fault: null,
      happen(base, random, at) {
        const [cold, fill, larger] = [random.between(4, 16), random.between(10, 45), random.between(1, 1.15)];
        return {
          deployedAt: at,
          latency: (step, route) => base.latency(step, route) * (step < at ? 1 : 4 - 3 * ramp(step, at, cold)),
          thrown: (step, route) =>
            step >= at && step < at + 4 && random.chance(0.2) ? 'Refused' : base.thrown(step, route),
          megabytes: (step) => base.megabytes(step) * (step < at ? 1 : larger * (0.3 + 0.7 * ramp(step, at, fill))),
        };
      },
    },
    {
      name: 'rare full collections and pauses',
      fault: null,
      happen(base, random) {
        const [piled, every] = [
          garbage(random, base.megabytes(0), random.between(15, 50)),
          Math.round(random.between(9, 30)),
        ];
        return {
          megabytes: (step) => base.megabytes(step) + piled(step),
          latency: (step, route) => base.latency(step, route) + (step % every < 2 ? 800 * random.next() : 0),
          failureRate: (step, route) => base.failureRate(step, route) + (step % every === 0 ? 0.15 : 0),
        };
      },
    },
    {
      name: 'an exception that spreads',
      fault: 'exception',
      happen(base, random, at) {
        const share = random.between(0.02, 0.2);
        return {
          thrown: (step, route) => (random.chance(share * ramp(step, at, 15)) ? 'New' : base.thrown(step, route)),
        };
      },
    },
    {
      name: 'errors that climb, with retries',
      fault: 'errors',
      happen(base, random, at) {
        const [most, length] = [random.between(0.1, 0.6), random.between(1, 15)];
        const more = (step: number) => most * ramp(step, at, length);
        return {
          deployedAt: at,
          requests: (step) => base.requests(step) / (1 - more(step)),
          failureRate: (step, route) => base.failureRate(step, route) + more(step),
        };
      },
    },
    {
      name: 'a wait added to some or all requests',
      fault: 'latency',
      happen(base, random, at) {
        const share = random.chance(0.5) ? 1 : random.between(0.25, 0.6);
        const usual = Array.from({ length: 50 }, () => base.latency(0, 0)).reduce((a, b) => a + b) / 50;
        const wait = usual * (share === 1 ? random.between(1.2, 4) : random.between(5, 15));
        return {
          latency: (step, route) =>
            base.latency(step, route) + (step >= at && route === 0 && random.chance(share) ? wait : 0),
        };
      },
    },
    {
      name: 'a leak by request, in lumps',
      fault: 'memory',
      happen(base, random, at) {
        const [floor, lump] = [base.megabytes(0), Math.round(random.between(1, 6))];
        const each = (floor * random.between(0.012, 0.06)) / base.requests(at);
        let total = 0;
        const leaked = Array.from(
          { length: STEPS },
          (_, step) => (total += step < at ? 0 : each * base.requests(step)),
        );
        return {
          deployedAt: random.chance(0.5) ? at : Infinity,
          megabytes: (step) => base.megabytes(step) + (leaked[step - (step % lump)] ?? 0),
        };
      },
    },
  ],
};
