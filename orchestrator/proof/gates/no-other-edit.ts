import { rewritesFor } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { isFoundBySearch } from '../../contracts/theory.ts';
import type { Mutant } from '../../contracts/theory.ts';
import { isSuggested } from '../../search/mutants.ts';
import type { CodeChange } from '../../text/hunks.ts';
import type { Finding } from '../finding.ts';
import { showsItsFailures } from '../gate.ts';
import type { ReproGate } from '../gate.ts';
import { actsAgree } from '../no-other-edit/acts.ts';
import { alternativesAgree } from '../no-other-edit/alternatives.ts';
import type { Answer } from '../no-other-edit/answer.ts';
import { testsRunIt } from '../no-other-edit/coverage.ts';
import { culpritsTests } from '../no-other-edit/culprit.ts';
import { historyAgrees } from '../no-other-edit/history.ts';
import { mutantsFail } from '../no-other-edit/mutants.ts';
import type { ReproReview } from '../review.ts';

/**
 * Among thousands of tries something always passes, so passing is not enough for a patch found by search. Either the
 * code or its history speaks for the edit and it is seen to do nothing else, or the checks leave room for no other.
 */
export const noOtherEdit: ReproGate = {
  name: 'pinned-down',
  applies: ({ origin }) => isFoundBySearch(origin),
  isMandatory: true,
  run,
  judge: showsItsFailures,
};

async function run(review: ReproReview): Promise<Finding> {
  const results = (
    await Promise.all([testsRunIt(review.subject, review.code), whyThisEdit(review), historyAgrees(review)])
  ).flat();
  const [gap] = results.flatMap((result) => ('gap' in result ? result.gap : []));
  if (gap) return { status: 'inconclusive', reason: `The tests do not show that this is the right edit: ${gap}` };
  const shown = results.flatMap((result) => ('shown' in result && result.shown ? result.shown : []));
  return { status: 'passed', reason: shown.join(' ') };
}

async function whyThisEdit(review: ReproReview): Promise<Answer[]> {
  const { subject, code, search, candidate } = review;
  const passing = search?.mutants.filter(({ effect }) => effect === 'fixes') ?? [];
  const same = await Promise.all(passing.map((mutant) => isThePatch(subject, code, mutant)));
  const [own, alternatives] = [passing.filter((_, at) => same[at]), passing.filter((_, at) => !same[at])];
  const suggested = own.find(isSuggested);
  // Of two remedies for one fault, one with a risk casts no doubt on one without.
  const noOtherSuggestion = (kind: string) =>
    alternativesAgree(
      review,
      alternatives.filter(({ ground, risk }) => ground && !(risk && ground === suggested?.ground)),
      kind,
    );
  const noRoomForOthers = async (): Promise<Answer[]> =>
    search?.unfinished
      ? [{ gap: `other edits may pass them too: ${search.unfinished}.` }]
      : Promise.all([mutantsFail(review), alternativesAgree(review, alternatives, 'edit')]);

  const risk = own.find((mutant) => mutant.risk)?.risk;
  if (risk) return [{ gap: risk }];
  if (suggested) {
    const [acts, alternative] = await Promise.all([
      actsAgree(subject, code, suggested),
      noOtherSuggestion('such edit'),
    ]);
    return [{ shown: `The code itself suggests this edit: ${suggested.ground}` }, ...acts, alternative];
  }
  // A revert as small as one mutator's edit is judged like one.
  if (candidate.origin !== 'revert' || own.some(({ role }) => role === 'repair')) return noRoomForOthers();
  const tests = await culpritsTests(subject, code, search?.culprit ?? null);
  if ('gap' in tests) return [tests];
  return [
    tests,
    ...(tests.runsAll ? [await noOtherSuggestion('edit that the code suggests')] : await noRoomForOthers()),
  ];
}

async function isThePatch(
  { workspace, tree }: Pick<Subject, 'workspace' | 'tree'>,
  code: CodeChange[],
  { edits }: Mutant,
): Promise<boolean> {
  const squeezed = (text: string | undefined) => text?.replaceAll(/[\s;]/g, '');
  const rewrites = await rewritesFor(workspace, tree, edits);
  return (
    rewrites.size === code.length &&
    code.every(({ file, after }) => squeezed(rewrites.get(file)) === squeezed(after.text))
  );
}
