import type { Edit } from '../contracts/theory.ts';
import { isUsable } from '../checks/baseline.ts';
import { failedTests, outcomeOf } from '../checks/outcome.ts';
import { rewritesFor, sourcesOf } from '../checks/subject.ts';
import { testSeconds, testTrials } from '../search/trials/test-trials.ts';
import { reproTrials } from '../search/trials/trials.ts';
import type { TrialResult, Trials } from '../search/trials/trials.ts';
import type { ReproReview } from './review.ts';

/** `unsettled` says why a command that might have ruled the edit out did not run its course. */
type Standing<T> = T & { unsettled?: string };

/** Those edits of the patched code under which no check was seen to fail or hang. One that was never tried has not been ruled out. */
export async function notRuledOut<T extends { edits: Edit[] }>(
  review: ReproReview,
  label: string,
  mutations: T[],
): Promise<Standing<T>[]> {
  const pastRepro =
    mutations.length > 0 ? await passing(await reproTrials(review.subject), review, label, mutations) : [];
  return pastTests(review, label, pastRepro);
}

export async function pastTests<T extends { edits: Edit[] }>(
  review: ReproReview,
  label: string,
  mutations: T[],
): Promise<Standing<T>[]> {
  let alive: Standing<T>[] = mutations;
  for (const baseline of review.subject.baselines.filter(isUsable)) {
    if (alive.length > 0) alive = await passing(await testTrials(review.subject, baseline), review, label, alive);
  }
  return alive;
}

/** Whether the repro and every test were seen to pass under these edits of the patched code. */
export async function passesEveryCheck(review: ReproReview, edits: Edit[]): Promise<boolean> {
  const { subject } = review;
  const passes = async (trials: Trials) => (await resultsOf(trials, review, 'sign', [{ edits }]))[0]?.status === 'pass';
  if (!(await passes(await reproTrials(subject)))) return false;
  for (const baseline of subject.baselines.filter(isUsable))
    if (!(await passes(await testTrials(subject, baseline)))) return false;
  return review.authoredTree === review.checkedTree || passesOwnTests(review, edits);
}

/** Trials know only the base's tests, and those that the patch brings may be what needs its code. */
async function passesOwnTests(
  { subject, authoredTree: tree }: Pick<ReproReview, 'subject' | 'authoredTree'>,
  edits: Edit[],
): Promise<boolean> {
  const { workspace, baselines } = subject;
  const [rewrites, seconds] = [await rewritesFor(workspace, tree, edits), testSeconds(subject)];
  for (const { command, tests } of baselines.filter(isUsable)) {
    const { receipt } = await workspace.run({ label: 'sign.own', command, tree, rewrites, seconds, experiment: true });
    const [outcome, failed] = [outcomeOf(receipt, { tests: [] }), failedTests(receipt)];
    const failsAsBefore =
      outcome === 'red' && failed.length > 0 && failed.every((test) => tests?.failed.includes(test));
    if (outcome !== 'green' && !failsAsBefore) return false;
  }
  return true;
}

/** Whether a test was seen to fail under these edits. */
export async function failsSomeTest(review: ReproReview, edits: Edit[]): Promise<boolean> {
  for (const baseline of review.subject.baselines.filter(isUsable)) {
    const [result] = await resultsOf(await testTrials(review.subject, baseline), review, 'sign.reach', [{ edits }]);
    if (result?.status === 'fail') return true;
  }
  return false;
}

async function passing<T extends { edits: Edit[] }>(
  trials: Trials,
  review: ReproReview,
  label: string,
  mutations: T[],
): Promise<Standing<T>[]> {
  const results = await resultsOf(trials, review, label, mutations);
  return mutations.flatMap((mutation, index) => {
    const { status, unsettled } = results[index] ?? {};
    return status === 'fail' || status === 'hang' ? [] : { ...mutation, ...(unsettled && { unsettled }) };
  });
}

async function resultsOf(
  trials: Trials,
  { checkedTree: tree, subject }: ReproReview,
  label: string,
  mutations: { edits: Edit[] }[],
): Promise<Pick<TrialResult, 'status' | 'unsettled'>[]> {
  const files = new Set(mutations.flatMap(({ edits }) => edits.map(({ file }) => file)));
  const [unedited, ...results] = await trials.run({
    label,
    tree,
    trials: [[], ...mutations.map(({ edits }) => edits)],
    guarded: await sourcesOf(subject.workspace, tree, [...files]),
    experiment: true,
  });
  // Trials that fail with no edit at all show nothing.
  return unedited?.status === 'pass' ? results : mutations.map(() => ({ ...unedited, status: 'untried' }));
}
