import { isGreen } from '../../evidence/green.ts';
import { rewritesFor, settleRepro } from '../../evidence/subject.ts';
import { plural } from '../../text/display.ts';
import { combined, doubt, NOTHING, witnessWith } from '../finding.ts';
import type { Finding, Gate } from '../finding.ts';
import type { Review } from '../review.ts';
import { suspicionsOf } from '../siblings/judge.ts';
import type { Suspicion } from '../siblings/judge.ts';
import { comparedOnBase } from '../siblings/rows.ts';
import { siblingsOf } from '../siblings/siblings.ts';
import type { Siblings } from '../siblings/siblings.ts';
import { droppedErrors } from '../signs/dropped-errors.ts';
import { hardCodedAnswer } from '../signs/hard-coded-answer.ts';
import { oddNumbers } from '../signs/odd-numbers.ts';
import { orphans } from '../signs/orphans.ts';
import { twins } from '../signs/twins.ts';

const MOST_CONFIRMED = 3;

/** Looks for an input like the repro's that the patch gets wrong, and for signs in its code that a run confirms. */
export const counterexamples: Gate = async (review) => {
  const siblings = await siblingsOf(review);
  const varied: Promise<Finding> | Finding = siblings
    ? trySiblings(review, siblings)
    : { status: 'not-checked', reason: 'Other inputs: they are derived only from checks in JavaScript or TypeScript.' };
  return combined(
    await Promise.all([
      varied,
      oddNumbers(review, siblings?.checks ?? []),
      hardCodedAnswer(review),
      droppedErrors(review),
      orphans(review),
      twins(review),
    ]),
  );
};

async function trySiblings(review: Review, siblings: Siblings): Promise<Finding> {
  const { variants } = siblings;
  if (variants.length === 0)
    return { status: 'not-checked', reason: 'Other inputs: the repro holds no literal that could be varied.' };
  const clear: Finding = {
    status: 'passed',
    reason: `No counterexample among ${plural(variants.length, 'varied input')}.`,
  };
  const compared = await comparedOnBase(review);
  if (!compared) return clear;
  const { own, original, rows } = compared;
  if (original?.status !== 'fail')
    return {
      status: 'not-checked',
      reason: 'Other inputs: the repro does not fail steadily enough on the base to compare them.',
    };
  if (own?.status !== 'pass')
    return doubt('The repro does not pass with the patch when it runs among other inputs in one process.');

  const suspicions = (await suspicionsOf({ review, siblings, original, rows })).toSorted(
    (a, b) => Number(b.refuses) - Number(a.refuses),
  );
  const distinct = suspicions.filter(
    ({ variant }, index) => suspicions.findIndex((other) => other.variant.slot === variant.slot) === index,
  );
  const confirmed = await Promise.all(distinct.slice(0, MOST_CONFIRMED).map((suspicion) => confirm(review, suspicion)));
  return combined([...confirmed, clear]);
}

/** Runs the variant with the real command, on base and patch. */
async function confirm(review: Review, { variant, text, refuses, isRegression }: Suspicion): Promise<Finding> {
  const { subject, checkedTree } = review;
  const rewrites = await rewritesFor(subject.workspace, subject.tree, variant.edits);
  const [onBase, onPatch] = await Promise.all([
    settleRepro(subject, { label: 'sibling', rewrites }),
    settleRepro(subject, { label: 'sibling', tree: checkedTree, rewrites }),
  ]);
  if (isGreen(onPatch.receipt, subject.repro) || isGreen(onBase.receipt, subject.repro) !== isRegression)
    return NOTHING;
  const witness = await witnessWith(review, onPatch.receipt, rewrites);
  return {
    ...(refuses ? { status: 'refused', reason: text, witness } : doubt(text, witness)),
    receipts: [onBase.receipt],
  };
}
