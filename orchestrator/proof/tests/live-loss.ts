// A test that fails while a long suite still runs is confirmed at once. The clock decides only how soon that is known.
import { setTimeout as sleep } from 'node:timers/promises';
import { testId } from '../../runners/reports/report.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { isLong } from './confirm.ts';
import { confirmedLoss } from './early-loss.ts';
import { hasEnded, stopSuites, suiteOn } from './suite-runs.ts';

const POLL_MILLISECONDS = 250;

/** What `comparing` finds, or else the refusal for which the suites were stopped. */
export async function untilLoss(review: Review, comparing: Promise<Finding>): Promise<Finding> {
  // Workers may hand in the same patch, and then wait for the same run.
  if (review.candidate.origin !== 'submitted') return comparing;
  const compared = new AbortController();
  const ended = Promise.allSettled([comparing]).then(() => compared.abort());
  const loss = await watchSuites(review, compared.signal);
  if (!loss || compared.signal.aborted) return comparing;
  await stopSuites(review);
  await ended;
  return loss;
}

async function watchSuites(review: Review, ended: AbortSignal): Promise<Finding | null> {
  const { subject, greenTree: tree, readReceipt } = review;
  const tried = new Set<string>();
  const long = subject.baselines.filter(({ receipt }) => isLong(readReceipt(receipt)));
  // With one command at a time, nothing could be confirmed before the suite ends.
  while (long.length > 0 && subject.workspace.cores > 1 && !ended.aborted) {
    for (const baseline of long.filter((one) => !hasEnded(review, one))) {
      const tests = subject.workspace
        .failedSoFar(suiteOn(review, baseline, tree))
        .filter((test) => !tried.has(testId(test)));
      for (const test of tests) tried.add(testId(test));
      const loss = await confirmedLoss(review, baseline, tests);
      if (loss) return loss;
    }
    await Promise.allSettled([sleep(POLL_MILLISECONDS, null, { signal: ended })]);
  }
  return null;
}
