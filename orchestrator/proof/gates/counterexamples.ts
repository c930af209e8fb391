import { outcomeOf } from '../../checks/outcome.ts';
import { rewritesFor, settleRepro } from '../../checks/subject.ts';
import { isFoundBySearch } from '../../contracts/theory.ts';
import type { Edit } from '../../contracts/theory.ts';
import { plural } from '../../text/display.ts';
import { combined, doubt, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { showsItsFailures } from '../gate.ts';
import type { Gate } from '../gate.ts';
import { addedNodes } from '../review.ts';
import type { Review } from '../review.ts';
import { suspicionsOf } from '../siblings/judge.ts';
import type { Suspicion } from '../siblings/judge.ts';
import { comparedOnBase } from '../siblings/rows.ts';
import type { Row } from '../siblings/rows.ts';
import { describeVariant, siblingsOf } from '../siblings/siblings.ts';
import type { Siblings } from '../siblings/siblings.ts';
import { newConditions } from '../signs/conditions.ts';
import { droppedErrors } from '../signs/dropped-errors.ts';
import { hardCodedAnswer } from '../signs/hard-coded-answer.ts';
import { oddNumbers } from '../signs/odd-numbers.ts';
import { orphans } from '../signs/orphans.ts';
import { twins } from '../signs/twins.ts';
import { witnessWith } from '../witness.ts';

const MOST_CONFIRMED = 3;

/** Looks for an input like the repro's that the patch gets wrong, and for signs in its code that a run confirms. */
export const counterexamples: Gate = {
  name: 'counterexamples',
  run,
  judge: showsItsFailures,
};

async function run(review: Review): Promise<Finding> {
  const siblings = await siblingsOf(review);
  const varied: Promise<Finding> | Finding = siblings
    ? trySiblings(review, siblings)
    : { status: 'not-checked', reason: 'Other inputs: they are derived only from checks in JavaScript or TypeScript.' };
  const finding = combined(
    await Promise.all([
      hardCodedAnswer(review),
      varied,
      oddNumbers(review, siblings?.checks ?? []),
      droppedErrors(review),
      orphans(review),
      // Right patches by people often leave a like line alone. The search has no reason to.
      isFoundBySearch(review.candidate.origin) ? twins(review) : NOTHING,
    ]),
  );
  // Several rules often see one fault, and a doubt beside its refusal would take the refusal back.
  return finding.status === 'refused' ? { ...finding, doubts: [] } : finding;
}

async function trySiblings(review: Review, siblings: Siblings): Promise<Finding> {
  const { variants } = siblings;
  const bySearch = isFoundBySearch(review.candidate.origin);
  const hasText = addedNodes(review.code).some(
    ({ source, node }) => node.type === 'Literal' && /^['"/]/.test(source.of(node)),
  );
  if (!bySearch && !hasText && newConditions(review).length === 0)
    return { status: 'passed', reason: "The patch adds no condition or text that could hold it to the repro's input." };
  if (variants.length === 0) return unchecked('the repro holds no literal that could be varied');
  const tried = plural(variants.length, 'varied input');
  const clear: Finding = { status: 'passed', reason: `No counterexample among ${tried}.` };
  const compared = await comparedOnBase(review);
  if (!compared) return clear;
  const { own, original, rows } = compared;
  if (original?.status !== 'fail')
    return unchecked('the repro does not fail steadily enough on the base to compare them');
  if (own?.status !== 'pass') {
    const why = 'the repro cannot be run among them in one process';
    return bySearch ? doubt(`Other inputs were not compared: ${why}.`) : unchecked(why);
  }

  const suspicions = (await suspicionsOf({ review, siblings, own, original, rows })).toSorted(
    (a, b) => Number(b.weight === 'refused') - Number(a.weight === 'refused'),
  );
  const distinct = suspicions.filter(
    ({ variant }, index) => suspicions.findIndex((other) => other.variant.slot === variant.slot) === index,
  );
  const confirmed = await Promise.all([
    ...distinct.slice(0, MOST_CONFIRMED).map((suspicion) => confirm(review, suspicion)),
    bySearch ? regressed(review, rows) : NOTHING,
  ]);
  const found = confirmed.find((finding) => finding !== NOTHING);
  if (!found) return clear;
  return found.status === 'passed' ? { ...found, reason: `One of ${tried} leaves a doubt.` } : found;
}

const unchecked = (why: string): Finding => ({ status: 'not-checked', reason: `Other inputs: ${why}.` });

/** The real command must fail the variant with the patch, and pass it under the control. */
async function confirm(review: Review, { variant, control, text, weight }: Suspicion): Promise<Finding> {
  const [onPatch, lifted] = await Promise.all([
    runWith(review, variant.edits),
    runWith(review, [...variant.edits, ...control]),
  ]);
  if (onPatch.outcome !== 'red' || lifted.outcome !== 'green') return NOTHING;
  const witness = await witnessWith(review, onPatch.receipt, onPatch.rewrites);
  return { status: weight, reason: text, witness, receipts: [lifted.receipt] };
}

/** The base may pass a variant only through its bug, so this says too little against a patch that somebody wrote. */
async function regressed(review: Review, rows: Row[]): Promise<Finding> {
  const row = rows.find(
    ({ variant: { slot }, base, patch }) =>
      base.status === 'pass' &&
      patch.status === 'fail' &&
      slot.places.length > 1 &&
      rows.filter((other) => other.variant.slot === slot && other.patch.status === 'pass').length >= 2,
  );
  if (!row) return NOTHING;
  const { edits } = row.variant;
  const [onBase, onPatch] = await Promise.all([runWith(review, edits, review.subject.tree), runWith(review, edits)]);
  if (onBase.outcome !== 'green' || onPatch.outcome !== 'red') return NOTHING;
  const text = `With ${describeVariant(row.variant)} the repro passes on the base and fails with the patch.`;
  return { ...doubt(text, await witnessWith(review, onPatch.receipt, onPatch.rewrites)), receipts: [onBase.receipt] };
}

async function runWith({ subject, checkedTree }: Review, edits: Edit[], tree = checkedTree) {
  const rewrites = await rewritesFor(subject.workspace, tree, edits);
  const { receipt } = await settleRepro(subject, { label: 'sibling', tree, rewrites });
  return { receipt, rewrites, outcome: outcomeOf(receipt, subject.repro) };
}
