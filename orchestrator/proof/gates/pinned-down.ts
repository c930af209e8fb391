import type { Mutant } from '../../contracts/theory.ts';
import { rewritesFor } from '../../evidence/subject.ts';
import type { Gate } from '../finding.ts';
import { culpritStaysTested } from '../pinned/culprit.ts';
import { historyAgrees } from '../pinned/history.ts';
import { mutantsFail } from '../pinned/mutants.ts';
import { testsReachIt } from '../pinned/reach.ts';
import { rivalsAgree } from '../pinned/rivals.ts';
import type { Step } from '../pinned/step.ts';
import type { Review } from '../review.ts';

/**
 * Among thousands of tries something always passes, so passing is not enough for a patch found by search. Either the
 * code or its history speaks for the edit without regard to the checks, or the checks leave room for no other.
 */
export const pinnedDown: Gate = async (review) => {
  const passing = review.search?.mutants.filter(({ effect }) => effect === 'fixes') ?? [];
  const same = await Promise.all(passing.map((mutant) => isThePatch(review, mutant)));
  const [own, rivals] = [passing.filter((_, at) => same[at]), passing.filter((_, at) => !same[at])];
  const ground = own.find((mutant) => mutant.ground)?.ground;
  // A revert as small as one operator's edit can be judged like one.
  const isRollback = review.candidate.origin === 'revert' && !own.some(({ role }) => role === 'repair');
  const groundedRivalsAgree: Step = () =>
    rivalsAgree(
      review,
      rivals.filter((rival) => rival.ground),
      'edit that the code speaks for',
    );

  const steps: Step[] = ground
    ? [() => Promise.resolve({ shown: `The code speaks for this edit: ${ground}` }), groundedRivalsAgree]
    : isRollback
      ? [culpritStaysTested, groundedRivalsAgree]
      : [mutantsFail, () => rivalsAgree(review, rivals, 'edit that was tried')];
  const results = await Promise.all([testsReachIt, ...steps, historyAgrees].map((step) => step(review)));
  const [gap] = results.flatMap((result) => ('gap' in result ? result.gap : []));
  if (gap) return { status: 'inconclusive', reason: `The checks do not pin this patch down: ${gap}` };
  const shown = results.flatMap((result) => ('shown' in result && result.shown ? result.shown : []));
  return { status: 'passed', reason: shown.join(' ') };
};

async function isThePatch({ subject, code }: Review, { edits }: Mutant): Promise<boolean> {
  const squeezed = (text: string | undefined) => text?.replaceAll(/[\s;]/g, '');
  const rewrites = await rewritesFor(subject.workspace, subject.tree, edits);
  return (
    rewrites.size === code.length &&
    code.every(({ file, after }) => squeezed(rewrites.get(file)) === squeezed(after.text))
  );
}
