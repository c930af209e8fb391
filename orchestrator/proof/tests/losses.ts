import type { Receipt } from '../../contracts/receipt.ts';
import { testId } from '../../runners/reports/report.ts';
import { listed } from '../../text/display.ts';

export interface Loss {
  /** A test's id, or what is said of the command as a whole. */
  test: string;
  file: string | null;
  /** `flaky` passed in some of the patch's runs. */
  kind: 'failed' | 'skipped' | 'missing' | 'flaky';
  /** It was seen once, and did not run again since another loss was confirmed. */
  isUntried?: boolean;
}

/** What passed in every run of the base and not in every run of the patch, and new tests that never pass. */
export function lossesIn(onBase: Receipt[], onPatch: Receipt[]): Loss[] {
  if (onPatch.length === 0) return [{ test: 'the command, which never ran', file: null, kind: 'failed' }];
  const [base, patch] = [onBase.map(statusesOf), onPatch.map(statusesOf)];
  const tests = [...new Set([...base, ...patch].flatMap((statuses) => [...statuses.keys()]))];
  const movedNames = new Set(
    onPatch[0]?.report?.tests
      .filter((test) => test.status === 'passed' && !base[0]?.has(testId(test)))
      .map(({ name }) => name),
  );
  const known = new Map(
    [...onPatch, ...onBase].flatMap(({ report }) => report?.tests.map((test) => [testId(test), test]) ?? []),
  );

  const losses = tests.flatMap((test): Loss[] => {
    const { name = '', file = null } = known.get(test) ?? {};
    const [was, is] = [base, patch].map((runs) => runs.map((statuses) => statuses.get(test) ?? 'missing'));
    if (!was || !is || is.every((status) => status === 'passed')) return [];
    if (was.every((status) => status === 'missing'))
      return is.every((status) => status === 'failed') ? [{ test, file, kind: 'failed' }] : [];
    if (was.some((status) => status !== 'passed')) return [];
    if (is.includes('passed')) return [{ test, file, kind: 'flaky' }];
    // A test whose file was renamed still passes under its name.
    if (is[0] === 'missing' && movedNames.has(name)) return [];
    return [{ test, file, kind: is.includes('failed') ? 'failed' : is.includes('skipped') ? 'skipped' : 'missing' }];
  });

  const whole = (test: string, holds: (run: Receipt) => boolean): Loss[] =>
    !onBase.every(holds) || onPatch.every(holds)
      ? []
      : [{ test, file: null, kind: onPatch.some(holds) ? 'flaky' : 'failed' }];
  return [
    ...losses,
    ...whole('the run itself, which ends before its report does', ({ report }) => report?.complete === true),
    ...(losses.length > 0 ? [] : whole('the command, which exits with an error', ({ exitCode }) => exitCode === 0)),
  ];
}

export const sayLosses = (losses: Loss[]): string => listed(losses.map(({ test, kind }) => `${test} (${kind})`));

export const statusesOf = ({ report }: Receipt): Map<string, string> =>
  new Map(report?.tests.map((test) => [testId(test), test.status]));
