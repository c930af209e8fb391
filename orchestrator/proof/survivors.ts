import type { Edit } from '../contracts/theory.ts';
import { isUsable } from '../evidence/baseline.ts';
import { sourcesOf } from '../evidence/subject.ts';
import { testTrials } from '../evidence/test-trials.ts';
import { reproTrials } from '../evidence/trials.ts';
import type { Trials } from '../evidence/trials.ts';
import type { Review } from './review.ts';

/** `unsettled` says why a command that might have ruled the edit out did not run its course. */
type Standing<T> = T & { unsettled?: string };

/** Those edits of the patched code under which the repro and every test still pass. */
export async function survivors<T extends { edits: Edit[] }>(
  review: Review,
  label: string,
  mutations: T[],
): Promise<T[]> {
  return (await notRuledOut(review, label, mutations)).filter(({ unsettled }) => !unsettled);
}

/** Those under which no check was seen to fail or hang. One that was never tried has not been ruled out. */
export async function notRuledOut<T extends { edits: Edit[] }>(
  review: Review,
  label: string,
  mutations: T[],
): Promise<Standing<T>[]> {
  const pastRepro =
    mutations.length > 0 ? await passing(await reproTrials(review.subject), review, label, mutations) : [];
  return pastTests(review, label, pastRepro);
}

export async function pastTests<T extends { edits: Edit[] }>(
  review: Review,
  label: string,
  mutations: T[],
): Promise<Standing<T>[]> {
  let alive: Standing<T>[] = mutations;
  for (const baseline of review.subject.baselines.filter(isUsable)) {
    if (alive.length > 0) alive = await passing(await testTrials(review.subject, baseline), review, label, alive);
  }
  return alive;
}

async function passing<T extends { edits: Edit[] }>(
  trials: Trials,
  { checkedTree: tree, subject }: Review,
  label: string,
  mutations: T[],
): Promise<Standing<T>[]> {
  const files = new Set(mutations.flatMap(({ edits }) => edits.map(({ file }) => file)));
  const [unedited, ...results] = await trials.run({
    label,
    tree,
    trials: [[], ...mutations.map(({ edits }) => edits)],
    guarded: await sourcesOf(subject.workspace, tree, [...files]),
    experiment: true,
  });
  // Trials that fail with no edit at all rule nothing out.
  return mutations.flatMap((mutation, index) => {
    const { status, unsettled } =
      (unedited?.status === 'pass' ? results[index] : { ...unedited, status: 'untried' }) ?? {};
    return status === 'fail' || status === 'hang' ? [] : { ...mutation, ...(unsettled && { unsettled }) };
  });
}
