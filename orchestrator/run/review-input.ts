import type { ReviewInput } from '../proof/review.ts';
import { checksOfPatch } from './check-files.ts';
import type { Run } from './run.ts';
import { baseReceiptsOf, subjectOf } from './subject.ts';
import { acceptedTreeOf } from './submitted-trees.ts';
import { baseTreeOf, carriedFiles } from './trees.ts';

/** What the gates need to know of the run, whichever patch they judge. */
export async function reviewInputOf(run: Run): Promise<Omit<ReviewInput, 'candidate' | 'heldBack' | 'counterTests'>> {
  const { bundle } = run;
  const diagnosis = bundle.dataOf('diagnosis');
  return {
    subject: await subjectOf(run),
    baseTree: await baseTreeOf(run),
    acceptedTree: await acceptedTreeOf(run),
    checksOf: async (patched) => checksOfPatch(run, await baseTreeOf(run), patched, baseReceiptsOf(run)),
    carried: carriedFiles(run),
    search: diagnosis && { ...diagnosis.search, culprit: diagnosis.bisect.culprit },
    readReceipt: (id: string) => bundle.readReceipt(id),
  };
}
