import { chunk, max, mean, min, sum } from 'simple-statistics';
import type { Points } from '../../contracts/telemetry.ts';

export const MEGABYTE = 2 ** 20;
const PARTS = 4;
const LEAST_GROWTH = { bytes: MEGABYTE, share: 0.05 };
/** Each rise is at least this share of the mean rise, and the last of the first. */
const [EVEN, UNFLAGGING] = [0.5, 0.85];

/** The lowest value in each quarter: what was left after garbage collection. */
const floorsOf = (bytes: number[]): number[] =>
  chunk(bytes.slice(bytes.length % PARTS), Math.floor(bytes.length / PARTS)).map(min);

/** Whether the floor keeps rising at an even pace, and has passed all that was ever held before. */
export function memoryGrew(bytes: number[], earlierPeak = 0): boolean {
  const rises = risesOf(bytes);
  const ceiling = Math.max(earlierPeak, max(bytes.slice(0, bytes.length / PARTS)));
  const margin = Math.max(LEAST_GROWTH.bytes, LEAST_GROWTH.share * ceiling);
  return (floorsOf(bytes).at(-1) ?? 0) > ceiling + margin && min(rises) >= EVEN * mean(rises);
}

/** As it does during a warm-up. */
export function isFlattening(bytes: number[]): boolean {
  const rises = risesOf(bytes);
  return (rises.at(-1) ?? 0) < UNFLAGGING * (rises[0] ?? 0);
}

/** More requests at once hold more memory. `served` counts them at each sample, and starts before `bytes` does. */
export function followsTraffic(bytes: number[], served: number[]): boolean {
  const pace = (counts: number[]) => ((counts.at(-1) ?? 0) - (counts[0] ?? 0)) / (counts.length - 1);
  const [quarter, recent] = [bytes.length / PARTS, served.slice(-bytes.length)];
  const earlier = Math.min(pace(served.slice(0, -bytes.length)), pace(recent.slice(0, quarter)));
  const [first = 0, , , last = 0] = floorsOf(bytes);
  return (pace(recent.slice(-quarter)) / earlier) * (1 + LEAST_GROWTH.share) > last / first;
}

/** From each quarter's floor to the next. */
function risesOf(values: number[]): number[] {
  const floors = floorsOf(values);
  return floors.slice(1).map((floor, index) => floor - (floors[index] ?? 0));
}

/** A load's first quarter is the service's warm-up. */
export const settledPart = (points: Points): Points => points.slice(points.length / PARTS);

/** The floor's rise for each request, from points of requests and bytes. */
export function bytesPerRequest(points: Points): number {
  const [requests, bytes] = [sum(risesOf(points.map(([x]) => x))), sum(risesOf(points.map(([, y]) => y)))];
  return requests > 0 ? bytes / requests : 0;
}
