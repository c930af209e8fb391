export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const p99 = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.99) - 1] ?? Number.NaN;

/** The median milliseconds of `work` over some runs. */
export async function timed(runs: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return median(times);
}

/** One line of a benchmark: what was measured, what it is compared with, and their ratio. */
export function printRatio(name: string, measured: number, against: number, unit = 'ms'): void {
  console.log(
    `  ${name.padEnd(64)}${(measured / against).toFixed(2).padStart(7)}×   ${measured.toFixed(0)} / ${against.toFixed(0)} ${unit}`,
  );
}

/** A size, times `BENCH_SCALE`. Set that to 0.1 for a quick look. */
export const sized = (full: number): number => Math.ceil(full * Number(process.env.BENCH_SCALE ?? 1));

/** What `pnpm bench NAME:PART,PART` picks from each list. A list of which it names nothing is taken whole. */
export function picked<Lists extends { name: string }[][]>(bench: string, ...lists: Lists): Lists {
  const wanted = process.argv.flatMap((word) => (word.startsWith(`${bench}:`) ? word.split(/[:,]/).slice(1) : []));
  const names = lists.flat().map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`${bench} has no part "${unknown}". Choose from: ${names.join(', ')}.`);
  return lists.map((list) => {
    const named = list.filter(({ name }) => wanted.includes(name));
    return named.length > 0 ? named : list;
  }) as Lists;
}
