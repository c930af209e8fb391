/** Numbers from 0 up to 1 that depend only on `seed`. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e_37_79_b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85_eb_ca_6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2_b2_ae_35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Choices that are the same in every run. */
export class Random {
  readonly next: () => number;

  constructor(seed: number) {
    this.next = seededRandom(seed);
  }

  below = (count: number): number => Math.floor(this.next() * count);

  chance = (share: number): boolean => this.next() < share;

  pick = <T>(items: readonly T[]): T | undefined => items[this.below(items.length)];

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T | undefined {
    let rest = this.next() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => (rest -= weightOf(item)) < 0);
  }
}
