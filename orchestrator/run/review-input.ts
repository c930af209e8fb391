import { criteriaOf } from '../bundle/criteria.ts';
import type { Candidate } from '../contracts/theory.ts';
import type { ReviewInput } from '../proof/review.ts';
import { checksOfPatch } from './check-files.ts';
import { dataOf, kindOf } from './run.ts';
import type { Run } from './run.ts';
import { anySubjectOf, baseReceiptsOf } from './subject.ts';
import { acceptedTreeOf } from './submitted-trees.ts';
import { baseTreeOf, carriedFiles, carriedHidden } from './trees.ts';

/** The files that the surviving theories cite or edit. */
export function namedFilesOf({ bundle }: Run): string[] {
  const theories = bundle.dataOf('challenger')?.survivors.map(({ theory }) => theory) ?? [];
  return [
    ...new Set(
      theories.flatMap(({ citations, experiment }) => [...citations, ...experiment.edits]).map(({ file }) => file),
    ),
  ];
}

/** What the gates need to know of the run, without its independent tests. */
export async function reviewInputOf(run: Run, candidate: Candidate): Promise<ReviewInput> {
  const { bundle } = run;
  const [subject, diagnosis] = [await anySubjectOf(run), bundle.dataOf('diagnosis')];
  const { stop, regressionTest } = dataOf(run, 'repro');
  // An agent's repro for somebody else's patch is not delivered with it, so it is carried along.
  const lent = subject.repro?.source === 'hidden' && regressionTest ? [regressionTest.file] : [];
  const withLent = (tree: string) => subject.workspace.store.withFilesOf(tree, subject.tree, lent);
  const baseTree = await withLent(await baseTreeOf(run));
  return {
    subject,
    kind: kindOf(run),
    isKindStated: bundle.request.kind !== undefined,
    whyNoRepro: stop,
    candidate,
    baseTree,
    acceptedTree: await withLent(await acceptedTreeOf(run)),
    checksOf: (patched) => checksOfPatch(run, baseTree, patched, baseReceiptsOf(run)),
    carried: [...carriedFiles(run), ...lent],
    hiddenFiles: [...carriedHidden(run).keys(), ...lent],
    namedFiles: namedFilesOf(run),
    hiddenTests: [],
    criteria: () => criteriaOf(bundle),
    reviewer: null,
    leaveRunning: (work) => void run.beside.push(Promise.allSettled([work])),
    overruled: bundle.request.overruled ?? [],
    shown: [],
    search: diagnosis && { ...diagnosis.search, culprit: diagnosis.bisect.culprit },
    readReceipt: (id: string) => bundle.readReceipt(id),
  };
}
