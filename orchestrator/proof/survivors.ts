import type { Edit } from '../contracts/theory.ts';
import { sourcesOf } from '../evidence/subject.ts';
import { testTrials } from '../evidence/test-trials.ts';
import { reproTrials } from '../evidence/trials.ts';
import type { Trials } from '../evidence/trials.ts';
import type { Review } from './review.ts';

/** Those edits of the patched code under which the repro and every test still pass. One that was never tried has not been ruled out. */
export async function survivors<T extends { edits: Edit[] }>(
  review: Review,
  label: string,
  mutations: T[],
): Promise<T[]> {
  const pastRepro =
    mutations.length > 0 ? await passing(await reproTrials(review.subject), review, label, mutations) : [];
  return pastTests(review, label, pastRepro);
}

export async function pastTests<T extends { edits: Edit[] }>(
  review: Review,
  label: string,
  mutations: T[],
): Promise<T[]> {
  let alive = mutations;
  for (const baseline of review.subject.baselines) {
    if (alive.length > 0) alive = await passing(await testTrials(review.subject, baseline), review, label, alive);
  }
  return alive;
}

async function passing<T extends { edits: Edit[] }>(
  trials: Trials,
  { checkedTree: tree, subject }: Review,
  label: string,
  mutations: T[],
): Promise<T[]> {
  const files = new Set(mutations.flatMap(({ edits }) => edits.map(({ file }) => file)));
  const [unedited, ...results] = await trials.run({
    label,
    tree,
    trials: [[], ...mutations.map(({ edits }) => edits)],
    guarded: await sourcesOf(subject.workspace, tree, [...files]),
    experiment: true,
  });
  // Trials that fail with no edit at all rule nothing out.
  if (unedited?.status !== 'pass') return mutations;
  return mutations.filter((_, index) => results[index]?.status !== 'fail' && results[index]?.status !== 'hang');
}
