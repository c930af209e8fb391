import { traceRepro } from '../../checks/trace.ts';
import { readCommit, shortId } from '../../diagnosis/history/history.ts';
import type { ReproReview } from '../review.ts';
import { comparedOnBase } from '../variants/rows.ts';
import { behaveAlike, describeVariant, variantRunsOf } from '../variants/variant-runs.ts';
import type { Answer } from './answer.ts';

/** Before a regression the code was right for inputs like the repro's, so a whole fix passes wherever that code did. */
export async function historyAgrees(review: ReproReview): Promise<Answer> {
  const { subject, search } = review;
  if (!search?.culprit) return { shown: '' };
  const { store } = subject.workspace;
  const [variantRuns, compared] = await Promise.all([variantRunsOf(review), comparedOnBase(review)]);
  // An input that fails in a new way may have met what the commit was meant to change.
  const suspicious = (compared?.rows ?? [])
    .filter(({ patch }) => patch.status === 'fail')
    .filter(
      ({ base, patch }) =>
        base.status === 'pass' || (base.path === compared?.original?.path && behaveAlike(base, patch)),
    )
    .map(({ variant }) => variant);
  const [parent] = suspicious.length > 0 ? (await readCommit(store, search.culprit.id)).parents : [];
  if (!variantRuns || !parent) return { shown: '' };

  const tree = await store.withFilesOf(parent, subject.tree, (await traceRepro(subject)).checks);
  const before = await variantRuns.observe({ label: 'pinned.history', tree }, suspicious);
  const lost = suspicious.find((_, index) => before[index]?.status === 'pass');
  const unseen = suspicious.find((_, index) => before[index]?.status === 'untried');
  if (!lost && unseen)
    return {
      gap: `with ${describeVariant(unseen)} the repro fails, and could not be run before ${shortId(search.culprit)}.`,
    };
  if (!lost) return { shown: '' };
  return {
    gap: `with ${describeVariant(lost)} the repro passed before ${shortId(search.culprit)}, and fails with the patch.`,
  };
}
