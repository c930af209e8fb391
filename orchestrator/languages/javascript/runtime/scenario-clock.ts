// Time and chance, as scenarios see them. The clock stands still until the scenario only waits, and then jumps to the next timer.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import timerPromises from 'node:timers/promises';
import { promisify } from 'node:util';
import { seededRandom } from '../../../util/random.ts';

type Callback = (...values: unknown[]) => void;

/** Real timers are late by a little, which decides between two that are due together. */
const MOST_LATE = 4;

class Timer {
  due = 0;
  private isKept = true;

  constructor(
    private readonly clock: Clock,
    readonly id: number,
    readonly fire: () => void,
    readonly delay: number,
    readonly repeats: boolean,
  ) {}

  hasRef = () => this.isKept;
  ref = () => Object.assign(this, { isKept: true });
  unref = () => Object.assign(this, { isKept: false });
  refresh = () => this.clock.schedule(this);
  close = () => this.clock.timers.delete(this.id);
  [Symbol.toPrimitive] = () => this.id;
}

export class Clock {
  readonly timers = new Map<number, Timer>();
  /** Since the scenario began. */
  elapsed = 0;
  private start = 0;
  private made = 0;
  private random = seededRandom(0);
  private lateness = () => 0;

  reset(now: number, seed: number): void {
    this.timers.clear();
    [this.start, this.elapsed, this.random] = [now, 0, seededRandom(seed)];
    const late = seededRandom(-seed);
    this.lateness = () => (seed === 0 ? 0 : Math.floor(late() * MOST_LATE));
  }

  schedule(timer: Timer): Timer {
    // As in Node, timers of one delay fire in the order that they were set.
    const earlier = [...this.timers.values()].filter(({ delay }) => delay === timer.delay).map(({ due }) => due);
    timer.due = Math.max(this.elapsed + timer.delay + this.lateness(), ...earlier);
    this.timers.delete(timer.id);
    this.timers.set(timer.id, timer);
    return timer;
  }

  /** The timer that is due first, if that is by `limit`. */
  next(limit: number): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.timers.values())
      if (timer.due <= limit && timer.due < (first?.due ?? Infinity)) first = timer;
    return first;
  }

  jumpTo(timer: Timer): void {
    this.elapsed = Math.max(this.elapsed, timer.due);
    if (timer.repeats) this.schedule(timer);
    else timer.close();
    timer.fire();
  }

  /** Must come before the project's modules load, since they may keep what they find. */
  install(realm: typeof globalThis): void {
    const set =
      (repeats: boolean) =>
      (callback: Callback, delay: unknown, ...values: unknown[]) => {
        const milliseconds = Number(delay) >= 1 && Number(delay) < 2 ** 31 ? Math.trunc(Number(delay)) : 1;
        return this.schedule(new Timer(this, ++this.made, () => callback(...values), milliseconds, repeats));
      };
    const clear = (timer: unknown) => void this.timers.delete(Number(timer));
    const sleep = (delay: unknown, value: unknown) => new Promise((resolve) => set(false)(resolve, delay, value));
    const setTimeout = Object.assign(set(false), { [promisify.custom]: sleep });
    const own = { setTimeout, setInterval: set(true), clearTimeout: clear, clearInterval: clear };
    for (const holder of [realm, timers]) Object.assign(holder, own);
    Object.assign(timerPromises, { setTimeout: sleep });
    this.seedCrypto();
    syncBuiltinESMExports();

    realm.Date.now = () => this.start + this.elapsed;
    realm.Date = new Proxy(realm.Date, {
      construct: (target, values: unknown[], child) =>
        Reflect.construct(target, values.length > 0 ? values : [this.start + this.elapsed], child) as object,
    });
    Object.defineProperty(realm.performance, 'now', { value: () => this.elapsed, configurable: true, writable: true });
    realm.Math.random = () => this.random();
  }

  /** So that both sides make the same ids. */
  private seedCrypto(): void {
    const fill = <T extends ArrayBufferView>(view: T): T => {
      const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
      bytes.forEach((_, at) => (bytes[at] = 256 * this.random()));
      return view;
    };
    const randomUUID = () =>
      'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', () => Math.floor(16 * this.random()).toString(16));
    const { randomBytes } = crypto;
    Object.assign(crypto.webcrypto, { randomUUID, getRandomValues: fill });
    Object.assign(crypto, {
      randomUUID,
      randomBytes: (size: number, done?: Callback) => (done ? randomBytes(size, done) : fill(Buffer.alloc(size))),
    });
  }
}
