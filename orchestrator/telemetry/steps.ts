import { sum } from 'simple-statistics';

/** Each bin is a fifth wider than the last, which reaches from half a millisecond to about a minute. */
const [BINS, FIRST_BIN, BIN_RATIO] = [64, 0.5, 1.2];
const EMPTY = Array.from({ length: BINS }, () => 0);

/** The requests of one stretch of time, in a fixed amount of memory. */
export class Step {
  count = 0;
  failures = 0;
  readonly #bins = EMPTY.slice();

  /** `at` is where it starts. */
  constructor(public at: number) {}

  add(milliseconds: number, failed: boolean): void {
    const bin = Math.floor(Math.log(Math.max(milliseconds, FIRST_BIN) / FIRST_BIN) / Math.log(BIN_RATIO));
    this.#grow(Math.min(bin, BINS - 1), 1);
    this.count++;
    this.failures += Number(failed);
  }

  absorb(other: Step): void {
    for (let bin = 0; bin < BINS; bin++) this.#grow(bin, other.#bins[bin] ?? 0);
    this.count += other.count;
    this.failures += other.failures;
    this.at = Math.min(this.at, other.at);
  }

  /** The time within which this share of the requests ended. */
  latency(share: number): number {
    let left = share * this.count;
    for (let bin = 0; bin < BINS; bin++) {
      const count = this.#bins[bin] ?? 0;
      if (count > 0 && left <= count) return FIRST_BIN * BIN_RATIO ** (bin + left / count);
      left -= count;
    }
    return 0;
  }

  #grow(bin: number, by: number): void {
    this.#bins[bin] = (this.#bins[bin] ?? 0) + by;
  }
}

/** Joins neighbouring steps, from the newest back, until each holds enough requests to say something. */
export function pooled(steps: Step[], least: number): Step[] {
  const pools: Step[] = [];
  let open: Step | undefined;
  for (const step of steps.toReversed()) {
    if (!open && step.count >= least) {
      pools.push(step);
      continue;
    }
    (open ??= new Step(step.at)).absorb(step);
    if (open.count < least) continue;
    pools.push(open);
    open = undefined;
  }
  return pools.reverse();
}

export const failureRate = (steps: Step[]): number =>
  sum(steps.map(({ failures }) => failures)) / Math.max(1, sum(steps.map(({ count }) => count)));
