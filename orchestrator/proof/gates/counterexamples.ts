import { outcomeOf } from '../../checks/outcome.ts';
import { rewritesFor, settleRepro } from '../../checks/subject.ts';
import { isFoundBySearch } from '../../contracts/theory.ts';
import type { Edit } from '../../contracts/theory.ts';
import { plural } from '../../text/display.ts';
import { addedNodes } from '../code-change.ts';
import { combined, doubt, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { showsItsFailures } from '../gate.ts';
import type { ReproGate } from '../gate.ts';
import type { ReproReview } from '../review.ts';
import { newConditions } from '../signs/conditions.ts';
import { droppedErrors } from '../signs/dropped-errors.ts';
import { hardCodedAnswer } from '../signs/hard-coded-answer.ts';
import { oddNumbers } from '../signs/odd-numbers.ts';
import { unpatchedCopies } from '../signs/unpatched-copies.ts';
import { unusedCode } from '../signs/unused-code.ts';
import { suspicionsOf } from '../variants/judge.ts';
import type { Suspicion } from '../variants/judge.ts';
import { comparedOnBase } from '../variants/rows.ts';
import { failingChecks, variantRunsOf } from '../variants/variant-runs.ts';
import { witnessWith } from '../witness.ts';

const MOST_CONFIRMED = 3;

/** Looks for an input like the repro's that the patch gets wrong, and for signs in its code that a run confirms. */
export const counterexamples: ReproGate = {
  name: 'counterexamples',
  run,
  judge: showsItsFailures,
};

async function run(review: ReproReview): Promise<Finding> {
  const checks = await failingChecks(review.subject);
  const finding = combined(
    await Promise.all([
      hardCodedAnswer(review),
      checks.length > 0 ? tryVariants(review) : NO_SCRIPT,
      oddNumbers(review, checks),
      droppedErrors(review),
      unusedCode(review),
      // Right patches by people often leave a like line alone. The search has no reason to.
      isFoundBySearch(review.candidate.origin) ? unpatchedCopies(review) : NOTHING,
    ]),
  );
  // Several rules often see one fault, and a doubt beside its refusal would take the refusal back.
  return finding.status === 'refused' ? { ...finding, doubts: [] } : finding;
}

async function tryVariants(review: ReproReview): Promise<Finding> {
  const bySearch = isFoundBySearch(review.candidate.origin);
  const hasText = addedNodes(review.code).some(
    ({ source, node }) => node.type === 'Literal' && /^['"/]/.test(source.of(node)),
  );
  if (!bySearch && !hasText && newConditions(review.code).length === 0)
    return { status: 'passed', reason: "The patch adds no condition or text that could hold it to the repro's input." };
  const variantRuns = await variantRunsOf(review);
  if (!variantRuns) return NO_SCRIPT;
  const { variants } = variantRuns;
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

  const suspicions = (await suspicionsOf({ review, variantRuns, own, original, rows })).toSorted(
    (a, b) => Number(b.weight === 'refused') - Number(a.weight === 'refused'),
  );
  const distinct = suspicions.filter(
    ({ variant }, index) => suspicions.findIndex((other) => other.variant.slot === variant.slot) === index,
  );
  const confirmed = await Promise.all(distinct.slice(0, MOST_CONFIRMED).map((suspicion) => confirm(review, suspicion)));
  const found = confirmed.find((finding) => finding !== NOTHING);
  if (!found) return clear;
  return found.status === 'passed' ? { ...found, reason: `One of ${tried} leaves a doubt.` } : found;
}

const unchecked = (why: string): Finding => ({ status: 'not-checked', reason: `Other inputs: ${why}.` });

const NO_SCRIPT = unchecked('they are derived only from checks in JavaScript or TypeScript');

/** The real command must fail the variant with the patch, and pass it under the control. */
async function confirm(review: ReproReview, { variant, control, text, weight }: Suspicion): Promise<Finding> {
  const [onPatch, lifted] = await Promise.all([
    runWith(review, variant.edits),
    runWith(review, [...variant.edits, ...control]),
  ]);
  if (onPatch.outcome !== 'red' || lifted.outcome !== 'green') return NOTHING;
  const witness = await witnessWith(review, onPatch.receipt, onPatch.rewrites);
  return { status: weight, reason: text, witness, receipts: [lifted.receipt] };
}

async function runWith({ subject, checkedTree: tree }: Pick<ReproReview, 'subject' | 'checkedTree'>, edits: Edit[]) {
  const rewrites = await rewritesFor(subject.workspace, tree, edits);
  const { receipt } = await settleRepro(subject, { label: 'variant', tree, rewrites });
  return { receipt, rewrites, outcome: outcomeOf(receipt, subject.repro) };
}
