import { readCommit, shortId } from '../../evidence/history.ts';
import { traceRepro } from '../../evidence/trace.ts';
import { behaveAlike, describeVariant, siblingsOf } from '../siblings/siblings.ts';
import type { Step } from './step.ts';

/** Before a regression the code was right for inputs like the repro's, so a whole fix passes wherever that code did. */
export const historyAgrees: Step = async (review) => {
  const { subject, search, checkedTree } = review;
  const { store } = subject.workspace;
  const siblings = await siblingsOf(review);
  if (!search?.culprit || !siblings || siblings.variants.length === 0) return { shown: '' };
  const [, ...onPatch] = await siblings.observe({ label: 'siblings', tree: checkedTree }, [null, ...siblings.variants]);
  const failed = siblings.variants
    .map((variant, index) => ({ variant, patch: onPatch[index] }))
    .filter(({ patch }) => patch?.status === 'fail');
  const [parent] = (await readCommit(store, search.culprit.id)).parents;
  if (!parent || failed.length === 0) return { shown: '' };

  const observe = (tree: string, rows: typeof failed) =>
    siblings.observe({ label: 'pinned.history', tree }, [null, ...rows.map(({ variant }) => variant)]);
  const lastGood = await store.withFilesOf(parent, subject.tree, (await traceRepro(subject)).checks);
  const [own, ...before] = await observe(lastGood, failed);
  const passedThen = failed.filter((_, index) => before[index]?.status === 'pass');
  const [original, ...onBase] = passedThen.length > 0 ? await observe(subject.tree, passedThen) : [];
  // An input that fails in a new way may have met what the commit was meant to change.
  const lost = passedThen.find(({ patch }, index) => {
    const base = onBase[index];
    return base?.status === 'pass' || (base?.path === original?.path && behaveAlike(base, patch));
  });

  const commit = shortId(search.culprit);
  if (lost)
    return {
      gap: `with ${describeVariant(lost.variant)} the repro passed before ${commit}, and fails with the patch.`,
    };
  const shown = `It passes each varied input that shows the same bug and passed before ${commit}.`;
  return { shown: own?.status === 'pass' ? shown : '' };
};
