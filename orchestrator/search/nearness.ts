import { distance } from 'fastest-levenshtein';
import type { Rewrites } from '../workspace/copies.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { recordsOf } from '../workspace/records.ts';
import { sourcesOf } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import { Instrumenter } from '../languages/javascript/syntax/instrument.ts';
import { traceRepro } from '../checks/trace.ts';
import type { TrialResult } from './trials/trials.ts';

/** The repro's check files, rewritten to record what reaches their assertions. */
export const watchedChecks = memoizeWeak(async (subject: Subject): Promise<Rewrites> => {
  const checks = await sourcesOf(subject.workspace, subject.tree, (await traceRepro(subject)).checks);
  const instrumenter = new Instrumenter();
  return new Map(checks.map((source) => [source.file, instrumenter.assertions(source)]));
});

/**
 * How much of the way to passing an edit goes, from 0 to 1, when another value reaches the failing assertion.
 * Null when the same value does, or none: a new crash says only that the line is needed.
 */
export function nearness(result: TrialResult, unedited: TrialResult): number | null {
  const [now, before] = [failingAssertionOf(result), failingAssertionOf(unedited)];
  if (result.status !== 'fail') return null;
  if (!now) return /^\w*Assertion/.test(result.message) && !before && result.message !== unedited.message ? 0 : null;
  if (!before) return null;
  if (now.held > before.held) return 0.5;
  if (now.site !== before.site) return null;
  if (now.values.join() === before.values.join()) return null;
  const [gap, oldGap] = [gapBetween(now.values), gapBetween(before.values)];
  return gap < oldGap ? 1 - gap / oldGap : 0;
}

/** The first assertion that was given its values and did not hold. */
function failingAssertionOf({ records }: TrialResult): { site: number; held: number; values: string[] } | null {
  const lastHeld = new Map(records.flatMap((record, at) => (record.type === 'held' ? [[record.site, at]] : [])));
  const open = records.filter((record, at) => record.type === 'saw' && at > (lastHeld.get(record.site) ?? -1));
  const [first, ...more] = recordsOf('saw', open);
  const values = [first, ...more].flatMap((saw) => (saw && saw.site === first?.site ? saw.value : []));
  return first && values.length > 1 ? { site: first.site, held: recordsOf('held', records).length, values } : null;
}

function gapBetween([a = '', b = '']: string[]): number {
  const difference = Math.abs(Number(a) - Number(b));
  return Number.isFinite(difference) ? difference : distance(a, b);
}
