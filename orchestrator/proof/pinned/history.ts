import { readCommit, shortId } from '../../evidence/history.ts';
import { traceRepro } from '../../evidence/trace.ts';
import { counted } from '../finding.ts';
import { describeVariant, siblingsOf } from '../siblings/siblings.ts';
import type { Step } from './step.ts';

/** Before a regression the code was right for inputs like the repro's, so a whole fix passes wherever that code did. */
export const historyAgrees: Step = async (review) => {
  const { subject, search, checkedTree } = review;
  const { store } = subject.workspace;
  const siblings = await siblingsOf(review);
  if (!search?.culprit || !siblings || siblings.variants.length === 0) return { shown: '' };
  const [, ...onPatch] = await siblings.observe({ label: 'siblings', tree: checkedTree }, [null, ...siblings.variants]);
  const failed = siblings.variants.filter((_, index) => onPatch[index]?.status === 'fail');
  const [parent] = (await readCommit(store, search.culprit.id)).parents;
  if (!parent || failed.length === 0) return { shown: '' };

  const tree = await store.withFilesOf(parent, subject.tree, (await traceRepro(subject)).checks);
  const [own, ...before] = await siblings.observe({ label: 'pinned.history', tree }, [null, ...failed]);
  const lost = failed.find((_, index) => before[index]?.status === 'pass');
  const commit = shortId(search.culprit);
  if (lost)
    return { gap: `with ${describeVariant(lost)} the repro passed before ${commit}, and fails with the patch.` };
  const shown = `The ${counted(failed.length, 'varied input')} that it fails also failed before ${commit}.`;
  return { shown: own?.status === 'pass' ? shown : '' };
};
