// Steady traffic, log-normal latency and sudden faults.
import type { Family } from './simulate.ts';

export const PLAIN: Family = {
  firstSeed: 1,
  healthy(random) {
    const [requests, usual, spread] = [random.between(30, 120), random.between(15, 200), random.between(0.2, 0.6)];
    const [errors, floor, period] = [random.between(0, 0.015), random.between(60, 400), random.between(3, 14)];
    const tooth = floor * random.between(0.1, 0.5);
    return {
      requests: () => requests,
      latency: () => usual * Math.exp(spread * random.normal()),
      failureRate: () => errors,
      thrown: () => (random.chance(0.001) ? 'Known' : null),
      megabytes: (step) => floor * (1 + 0.005 * random.normal()) + tooth * ((step / period) % 1),
      deployedAt: Infinity,
    };
  },
  scenarios: [
    { name: 'steady', fault: null, happen: () => ({}) },
    {
      name: 'a square surge that slows requests',
      fault: null,
      happen(base, random, at) {
        const [end, times] = [at + random.between(10, 60), random.between(2.2, 5)];
        const load = (step: number) => (step >= at && step < end ? times : 1);
        return {
          requests: (step) => base.requests(step) * load(step),
          latency: (step, route) => base.latency(step, route) * load(step) ** 0.7,
          failureRate: (step, route) => base.failureRate(step, route) + (load(step) - 1) * 0.02,
          megabytes: (step) => base.megabytes(step) * load(step) ** 0.3,
        };
      },
    },
    {
      name: 'an exponential warm-up',
      fault: null,
      happen(base, random, at) {
        const [slow, fill] = [random.between(2, 8), random.between(5, 30)];
        return {
          deployedAt: at,
          latency: (step, route) => base.latency(step, route) * (step < at ? 1 : 1 + 5 * Math.exp((at - step) / slow)),
          megabytes: (step) => base.megabytes(step) * (1 - 0.6 * Math.exp(-(step < at ? step : step - at) / fill)),
        };
      },
    },
    {
      name: 'one short burst of errors',
      fault: null,
      happen: (base, _random, at) => ({
        failureRate: (step, route) => (step >= at && step < at + 3 ? 0.5 : base.failureRate(step, route)),
        thrown: (step, route) => (step >= at && step < at + 2 && route === 0 ? 'Reset' : base.thrown(step, route)),
      }),
    },
    {
      name: 'a slow sawtooth',
      fault: null,
      happen(base, random) {
        const [period, tooth] = [random.between(20, 55), random.between(50, 200)];
        return { megabytes: (step) => base.megabytes(step) + tooth * ((step / period) % 1) };
      },
    },
    {
      name: 'a new exception',
      fault: 'exception',
      happen(base, random, at) {
        const share = random.between(0.02, 0.3);
        return {
          deployedAt: at,
          thrown: (step, route) =>
            step >= at && route === 1 && random.chance(share) ? 'New' : base.thrown(step, route),
        };
      },
    },
    {
      name: 'a step in the error rate',
      fault: 'errors',
      happen(base, random, at) {
        const more = random.between(0.08, 0.5);
        return { failureRate: (step, route) => base.failureRate(step, route) + (step >= at && route === 1 ? more : 0) };
      },
    },
    {
      name: 'a step in latency',
      fault: 'latency',
      happen(base, random, at) {
        const times = random.between(1.9, 5);
        return {
          deployedAt: at,
          latency: (step, route) => base.latency(step, route) * (step >= at && route === 1 ? times : 1),
        };
      },
    },
    {
      name: 'a linear leak',
      fault: 'memory',
      happen(base, random, at) {
        const pace = base.megabytes(0) * random.between(0.012, 0.05);
        return { deployedAt: at, megabytes: (step) => base.megabytes(step) + Math.max(0, step - at) * pace };
      },
    },
  ],
};
