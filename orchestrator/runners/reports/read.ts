import type { TestReport } from '../../contracts/receipt.ts';
import { RUNNERS } from '../index.ts';
import { readRecords } from './records.ts';
import { buildReport } from './report.ts';
import type { RunnerResult } from './report.ts';

/** The tests that a command ran, from what the probes recorded and what it printed. Null when no runner was seen. */
export function readTestReport(
  run: { outFolder: string; output: string; root: string },
  written: RunnerResult[] = [],
): TestReport | null {
  const recorded = readRecords(run.outFolder);
  const others = RUNNERS.flatMap(({ results }) => results?.read?.(run, recorded) ?? []);
  return buildReport([...recorded, ...others, ...written], run.root);
}

/** The tests in files that a command wrote. `find` lists those that match a pattern. Null when none holds results. */
export async function readResultFiles(
  find: (pattern: string) => Promise<string[]>,
  root: string,
): Promise<TestReport | null> {
  const readers = RUNNERS.flatMap(({ results }) => results?.files ?? []);
  const results = await Promise.all(
    readers.map(async ({ pattern, read }) => (await find(pattern)).toSorted().flatMap((file) => read(file))),
  );
  return buildReport(results.flat(), root);
}
