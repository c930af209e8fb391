import type { Repro } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { runnersNamed } from '../runners/index.ts';
import { testId } from '../runners/reports/index.ts';

/** How a shell reports SIGKILL, which comes from outside, as when memory runs out. */
const KILLED_STATUS = 137;
/** The summaries of runners that are not read by name, and what each says when it ran nothing. */
const SUMMARY = /^(?:test result: .*|(?:ok|\?) +\t\S+\t.*)$/gm;
const EMPTY_SUMMARY = / 0 passed; 0 failed|\[no (?:tests to run|test files)\]/;

export function isGreen({ exitCode, report }: Receipt, { tests }: Pick<Repro, 'tests'>): boolean {
  if (tests.length === 0) return exitCode === 0 && !ignoresFailure(report);
  const passed = new Set(report?.tests.filter((test) => test.status === 'passed').map(testId));
  return report?.complete === true && tests.every((test) => passed.has(test));
}

/** A test that is tried again is listed again, and has not failed if it then passes. */
function ignoresFailure(report: Receipt['report']): boolean {
  if (!report || !runnersNamed(report.runners).some(({ results }) => results?.mayIgnoreFailures)) return false;
  const last = new Map(report.tests.map((test) => [testId(test).replace(/ #\d+$/, ''), test.status]));
  return [...last.values()].includes('failed');
}

/** An `unsettled` run speaks neither for nor against the tree that it ran on. */
export function outcomeOf(receipt: Receipt, repro: Pick<Repro, 'tests'>): 'green' | 'red' | 'unsettled' {
  if (whyUnsettled(receipt)) return 'unsettled';
  return isGreen(receipt, repro) ? 'green' : 'red';
}

/** Completes "The command …" for a run that was killed, could not start or ran no test. */
export function whyUnsettled(receipt: Receipt): string | null {
  const { exitCode, killed, milliseconds } = receipt;
  if (killed === 'deadline') return `was stopped at its deadline, after ${Math.round(milliseconds / 1000)} seconds`;
  if (killed === 'output-cap') return 'was stopped at the output limit';
  if (wasKilled(receipt)) return 'was killed by a signal';
  if (exitCode === 126 || exitCode === 127) return 'could not start a program';
  return ranNoTest(receipt) ? 'ran no test' : null;
}

export const wasKilled = ({ killed, exitCode }: Receipt): boolean => killed !== null || exitCode === KILLED_STATUS;

/** A runner that ended in good order with nothing to show. One that crashed while it loaded the code has failed. */
export function ranNoTest({ exitCode, report, output }: Receipt): boolean {
  if (exitCode !== 0) return false;
  if (report) return report.complete && report.tests.every(({ status }) => status === 'skipped');
  return output.tail.match(SUMMARY)?.every((line) => EMPTY_SUMMARY.test(line)) ?? false;
}

export const failedTests = ({ report }: Receipt): string[] =>
  report?.tests.filter(({ status }) => status === 'failed').map(testId) ?? [];

export const passedTests = ({ report }: Receipt): string[] =>
  report?.tests.filter(({ status }) => status === 'passed').map(testId) ?? [];

/** A file or a hook that fails is reported like a test, and is gone from the report once it works. */
export const isRealTest = (id: string): boolean =>
  !/\((file|unhandled error)\)( #\d+)?$|"(before|after) (all|each)" hook/.test(id);
