/** A deadline whose time passes only while nothing has paused it. It starts paused. */
export class Clock {
  #left: number;
  #pauses = 1;
  #since = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    milliseconds: number,
    private readonly onEnd: () => void,
  ) {
    this.#left = milliseconds;
  }

  get left(): number {
    return this.#pauses > 0 ? this.#left : this.#left - (performance.now() - this.#since);
  }

  resume(): void {
    if (--this.#pauses > 0) return;
    this.#since = performance.now();
    this.#timer = setTimeout(this.onEnd, Math.max(0, this.#left));
  }

  pause(): void {
    this.#left = this.left;
    this.#pauses++;
    clearTimeout(this.#timer);
  }

  /** Takes time off while it is paused. */
  charge(milliseconds: number): void {
    this.#left -= milliseconds;
  }
}
