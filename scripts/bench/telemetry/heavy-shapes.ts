// Wandering traffic, heavy tails and faults that come and go.
import { drift, garbage, ramp } from './drifting-shapes.ts';
import type { Family } from './simulate.ts';

const logistic = (step: number, middle: number, width: number) => 1 / (1 + Math.exp((middle - step) / width));

export const HEAVY: Family = {
  firstSeed: 900_000,
  healthy(random) {
    const [requests, fast, floor] = [random.between(25, 80), random.between(10, 150), random.between(50, 1500)];
    const [errors, hits] = [random.between(0, 0.025), random.between(0.65, 0.85)];
    const [busyness, slowness, held] = [drift(random, 0.12), drift(random, 0.08), drift(random, 0.02)];
    const young = garbage(random, floor * random.between(0.05, 0.2), random.between(1.5, 4));
    const old = garbage(random, floor * random.between(0.05, 0.3), random.between(6, 16));
    return {
      requests: (step) => requests * busyness(step),
      // Two humps, for a cache's hits and misses, each with a heavy tail.
      latency: (step) => fast * slowness(step) * (random.chance(hits) ? 1 : 3) * (1 - random.next()) ** -0.3,
      failureRate: (_step, route) => errors * (route + 0.5),
      thrown: () => (random.chance(0.0015) ? `Rare${Math.floor(random.between(0, 4))}` : null),
      megabytes: (step) => floor * held(step) + young(step) + old(step),
      deployedAt: Infinity,
    };
  },
  scenarios: [
    { name: 'wandering traffic and two collectors', fault: null, happen: () => ({}) },
    {
      name: 'a morning rise',
      fault: null,
      happen(base, random, at) {
        const [more, width] = [random.between(0.8, 3), random.between(4, 18)];
        const load = (step: number) => 1 + more * logistic(step, at + 20, width);
        return {
          requests: (step) => base.requests(step) * load(step),
          latency: (step, route) => base.latency(step, route) * (0.6 + 0.4 * load(step)),
          megabytes: (step) => base.megabytes(step) * load(step) ** 0.45,
        };
      },
    },
    {
      name: 'waves of overload',
      fault: null,
      happen(base, random, at) {
        const [every, times] = [random.between(25, 45), random.between(2.5, 4)];
        const isWave = (step: number) => step >= at && (step - at) % every < every / 3;
        return {
          requests: (step) => base.requests(step) * (isWave(step) ? times : 1),
          latency: (step, route) => base.latency(step, route) * (isWave(step) ? 5 : 1),
          failureRate: (step, route) => base.failureRate(step, route) + (isWave(step) ? 0.1 : 0),
          thrown: (step, route) => (isWave(step) && random.chance(0.02) ? 'PoolEmpty' : base.thrown(step, route)),
        };
      },
    },
    {
      name: 'a deployment that compiles as it goes',
      fault: null,
      happen(base, random, at) {
        const [cold, half] = [random.between(3, 12), random.between(3, 15)];
        const age = (step: number) => (step < at ? 200 : step - at);
        return {
          deployedAt: at,
          latency: (step, route) => base.latency(step, route) * (1 + cold / (1 + age(step))),
          megabytes: (step) => base.megabytes(step) * (0.4 + (0.7 * age(step)) / (age(step) + half)),
        };
      },
    },
    {
      name: 'a batch job that holds memory, then lets go',
      fault: null,
      happen(base, random, at) {
        const [size, length] = [base.megabytes(0) * random.between(0.3, 1.5), random.between(10, 50)];
        return { megabytes: (step) => base.megabytes(step) + (step < at + length ? size * ramp(step, at, 5) : 0) };
      },
    },
    {
      name: 'an exception that comes and goes',
      fault: 'exception',
      happen(base, random, at) {
        const [share, every] = [random.between(0.05, 0.3), Math.round(random.between(2, 5))];
        const throws = (step: number) => step >= at && step % every === 0 && random.chance(share);
        return { thrown: (step, route) => (throws(step) ? 'New' : base.thrown(step, route)) };
      },
    },
    {
      name: 'a dependency that flaps',
      fault: 'errors',
      happen(base, random, at) {
        const [most, pace] = [random.between(0.25, 0.9), random.between(0.8, 2.5)];
        const more = (step: number) => (step < at ? 0 : most * (0.6 + 0.4 * Math.sin(step * pace)));
        return { failureRate: (step, route) => base.failureRate(step, route) + (route === 0 ? more(step) : 0) };
      },
    },
    {
      name: 'a slowdown that rolls out',
      fault: 'latency',
      happen(base, random, at) {
        const [times, length] = [random.between(2.2, 8), random.between(2, 12)];
        return {
          deployedAt: at,
          latency: (step, route) => base.latency(step, route) * (random.chance(ramp(step, at, length)) ? times : 1),
        };
      },
    },
    {
      name: 'a leak that speeds up',
      fault: 'memory',
      happen(base, random, at) {
        const [size, power] = [base.megabytes(0) * random.between(1, 4), random.between(1, 1.6)];
        return { megabytes: (step) => base.megabytes(step) + size * (Math.max(0, step - at) / 90) ** power };
      },
    },
  ],
};
