// The two detectors that read a route's requests. Both ask for a change that is large, and that lasts.
import { median, quantile, sum } from 'simple-statistics';
import type { LatencyLimit } from '../../contracts/telemetry.ts';
import { failureRate } from '../steps.ts';
import type { Step } from '../steps.ts';

/** The median, and the tail. */
export const SHARES = [0.5, 0.9] as const;
/** The steps that a change must last, and the fewest that a baseline is taken from. */
export const LASTING_STEPS = 12;
/** A burst of up to this many steps is noise. */
const BURST_STEPS = 3;
const ERRORS = { leastRate: 0.002, times: 2.5, more: 0.03, surprise: 12 };
const LATENCY = { times: 1.5, moreMilliseconds: 10, quietSteps: 2, easing: 0.95 };

/** The first step of a jump in failures that still goes on. */
export function errorsJumped(errorRate: number, recent: Step[]): Step | undefined {
  const usual = Math.max(errorRate, ERRORS.leastRate);
  const limit = Math.min(Math.max(usual * ERRORS.times, usual + ERRORS.more), (1 + usual) / 2);
  const calmest = recent.toSorted((a, b) => a.failures / a.count - b.failures / b.count).slice(0, -BURST_STEPS);
  const rate = failureRate(calmest);
  const lasts = [recent.slice(0, LASTING_STEPS / 2), recent.slice(-BURST_STEPS)].every(
    (part) => failureRate(part) > limit,
  );
  // By Chernoff's bound, the usual rate gives this many failures with a chance under e^-surprise.
  const surprise = sum(calmest.map(({ count }) => count)) * divergence(rate, usual);
  return rate > limit && lasts && surprise >= ERRORS.surprise
    ? recent.find((step) => failureRate([step]) > limit)
    : undefined;
}

/** How slow a route was as a rule, and from where on it counts as slow. */
export function latencyLimit(share: number, past: Step[], busier: number): LatencyLimit {
  const values = past.map((step) => step.latency(share));
  const usual = median(values);
  return {
    share,
    usual,
    limit: Math.max(usual * busier * LATENCY.times, usual + LATENCY.moreMilliseconds, quantile(values, 0.9)),
  };
}

/** The first slow step, when nearly all are slow. */
export function latencyShifted({ share, limit }: LatencyLimit, recent: Step[]): Step | undefined {
  const slow = recent.filter((step) => step.latency(share) > limit);
  return recent.length - slow.length <= LATENCY.quietSteps ? slow[0] : undefined;
}

/** As it does during a warm-up. */
export function isEasing({ share, limit }: LatencyLimit, recent: Step[]): boolean {
  const values = recent.map((step) => step.latency(share));
  const third = LASTING_STEPS / 3;
  return (
    median(values.slice(-third)) < LATENCY.easing * median(values.filter((value) => value > limit).slice(0, third))
  );
}

const divergence = (seen: number, usual: number): number =>
  seen * Math.log(seen / usual) + (seen < 1 ? (1 - seen) * Math.log((1 - seen) / (1 - usual)) : 0);
