import type { Mutant } from '../../contracts/theory.ts';
import { BASIC_MUTATORS } from '../../search/mutators/basic.ts';
import type { ReproReview } from '../review.ts';
import { behaveAlike, describeVariant, variantRunsOf } from '../variants/variant-runs.ts';
import { pastTests } from '../survivors.ts';
import type { Answer } from './answer.ts';

const MOST_ALTERNATIVES = 8;

/** If two edits pass every check and differ anywhere, at least one is wrong, and nothing says which. */
export async function alternativesAgree(review: ReproReview, alternatives: Mutant[], kind: string): Promise<Answer> {
  if (alternatives.length === 0) return { shown: `No other ${kind} passed the checks.` };
  if (alternatives.length > MOST_ALTERNATIVES)
    return { gap: `${alternatives.length} other edits pass the repro and the nearest tests too.` };

  const compared = await Promise.all(
    alternatives.map(async (alternative) => ({ ...alternative, gap: await differenceFrom(review, alternative) })),
  );
  // The search ran only the nearest tests, and the others may yet rule an alternative out.
  const [unlike] = await pastTests(
    { ...review, checkedTree: review.subject.tree },
    'pinned.rivals',
    compared.filter(({ gap }) => gap),
  );
  return unlike?.gap
    ? { gap: unlike.gap }
    : { shown: `Where another ${kind} passed the checks, it behaves alike on varied inputs.` };
}

async function differenceFrom(review: ReproReview, { operator, change, edits }: Mutant): Promise<string | null> {
  const cutsCodeOut = BASIC_MUTATORS.some(({ name, isEvidenceOnly }) => name === operator && isEvidenceOnly);
  if (cutsCodeOut) return `they also pass after "${change}", which is no fix.`;
  const variantRuns = await variantRunsOf(review);
  if (!variantRuns || variantRuns.variants.length === 0)
    return `"${change}" passes too, and no input could be varied to compare them.`;
  const inputs = [null, ...variantRuns.variants];
  const [own, theirs] = await Promise.all([
    variantRuns.observe({ label: 'variants', tree: review.checkedTree }, inputs),
    variantRuns.observe({ label: 'pinned.rival', tree: review.subject.tree, edits }, inputs),
  ]);
  const at = inputs.findIndex((_, position) => !behaveAlike(own[position], theirs[position]));
  const input = inputs[at];
  if ([own[at], theirs[at]].some((seen) => seen?.status === 'untried'))
    return `"${change}" passes too, and a run that would compare them settled nothing.`;
  return at < 0
    ? null
    : `"${change}" passes too, and gives another result ${input ? `with ${describeVariant(input)}` : 'in the repro'}.`;
}
