import { declaresTests } from '../../checks/files/names.ts';
import type { Failure } from '../../contracts/evidence.ts';
import type { TestResult } from '../../contracts/receipt.ts';
import { declaredTests } from '../../runners/declared-tests.ts';
import type { Wording } from './of-words.ts';

const [MOST_OF_REPORT, MOST_OF_NAMES, MOST_OF_CODE] = [20_000, 2000, 5000];
const LINES_OF_AN_ASSERTION = 12;

interface Failing {
  report: string;
  failure: Failure;
  /** The tests that fail, where a runner names them. */
  failed: TestResult[];
  /** The text of the checks that the repro loads. */
  checks: Map<string, string>;
}

/** A file of tests speaks of many things, so only the part that fails counts. A script counts whole. */
export function wordingOf({ report, failure, failed, checks }: Failing): Wording {
  const names = failed.map(({ name }) => name).join('\n');
  const atFrames = failure.frames.flatMap(({ file, line }) => {
    const above = checks.get(file)?.split('\n', line).slice(-LINES_OF_AN_ASSERTION) ?? [];
    return above.slice(above.findLastIndex(declaresTests) + 1);
  });
  const byTitle = () =>
    [...checks]
      .flatMap(([file, text]) => declaredTests(file, text).tests)
      .flatMap(({ title, text }) => (title && names.includes(title) ? text : []));
  const code = failed.length === 0 ? [...checks.values()] : atFrames.length > 0 ? atFrames : byTitle();
  return {
    said: `${report.slice(0, MOST_OF_REPORT)}\n${names.slice(0, MOST_OF_NAMES)}`,
    code: `${code.join('\n').slice(0, MOST_OF_CODE)}\n${failure.message}`,
    testFiles: failed.flatMap(({ file }) => file ?? []),
  };
}
