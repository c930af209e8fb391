import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { TestReport, TestResult } from '../../contracts/receipt.ts';

const MOST_ERROR_CHARACTERS = 8000;

/** A test as its runner gave it. `file` is absolute or from the repository root. */
export type RawTest = Omit<TestResult, 'name'> & { titles: string[] };

/** One invocation of one runner. */
export interface RunnerResult {
  runner: string;
  complete: boolean;
  tests: RawTest[];
}

/** The key by which two runs are compared. */
export const testId = ({ file, name }: Pick<TestResult, 'file' | 'name'>): string =>
  file === null ? name : `${file} > ${name}`;

/** Joins the results of a command's runners under stable, unique names. Null when there are none. */
export function buildReport(results: RunnerResult[], root: string): TestReport | null {
  if (results.length === 0) return null;
  const tests = results
    .flatMap((result) => result.tests)
    .map(({ titles, file, status, error }) => ({
      name: stableName(titles.join(' > '), root),
      file: file !== null && path.isAbsolute(file) ? path.relative(root, file) : file,
      status,
      error: error === null ? null : stripVTControlCharacters(error.slice(0, MOST_ERROR_CHARACTERS)),
    }));
  // Files finish in any order, and the tests of one file in a fixed order.
  tests.sort((a, b) => compare(a.file ?? '', b.file ?? ''));
  return {
    runners: [...new Set(results.map((result) => result.runner))].sort(),
    complete: results.every((result) => result.complete),
    tests: numberDuplicates(tests),
  };
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

function stableName(name: string, root: string): string {
  return stripVTControlCharacters(name)
    .replaceAll(`${root}/`, '')
    .replaceAll(root, '.')
    .replaceAll(/(?<![\w.])(\/private)?\/(tmp|var\/folders)\/[^\s'"`)\]]+/g, '<temp>')
    .replaceAll(/(localhost|127\.0\.0\.1|\[::1?\]|\bport)([: ])\d{5}\b/g, '$1$2<port>')
    .replaceAll(/(\(|\btook )\d{1,9}(\.\d{1,20})? ?ms\b/g, '$1<time>');
}

function numberDuplicates(tests: TestResult[]): TestResult[] {
  const taken = new Set(tests.map(testId));
  const counts = new Map<string, number>();
  return tests.map((test) => {
    const id = testId(test);
    let count = (counts.get(id) ?? 0) + 1;
    while (count > 1 && taken.has(`${id} #${count}`)) count++;
    counts.set(id, count);
    return count === 1 ? test : { ...test, name: `${test.name} #${count}` };
  });
}
