import { memoizeWeak } from '../../util/memoize.ts';
import type { ReproReview } from '../review.ts';
import { variantRunsOf } from './variant-runs.ts';
import type { Seen } from './variant-runs.ts';
import type { Variant } from './make.ts';

/** A variant, as base and patch ran it. */
export interface Row {
  variant: Variant;
  base: Seen;
  patch: Seen;
}

interface Compared {
  /** The repro itself, with the patch and on the base. */
  own: Seen | undefined;
  original: Seen | undefined;
  /** The variants of each slot in which the patch fails one. The base is needed for no others. */
  rows: Row[];
}

/** The variants as patch and base ran them. Null when there are none, or the patch passes them all. */
export const comparedOnBase = memoizeWeak(async (review: ReproReview): Promise<Compared | null> => {
  const variantRuns = await variantRunsOf(review);
  if (!variantRuns || variantRuns.variants.length === 0) return null;
  const { variants, observe } = variantRuns;
  const [own, ...onPatch] = await observe({ label: 'variants', tree: review.checkedTree }, [null, ...variants]);
  if ([own, ...onPatch].every((seen) => seen?.status === 'pass')) return null;

  const slots = new Set(variants.filter((_, index) => onPatch[index]?.status === 'fail').map(({ slot }) => slot));
  const wanted = variants.filter(({ slot }) => slots.has(slot));
  const [original, ...onBase] = await observe({ label: 'variants', tree: review.subject.tree }, [null, ...wanted]);
  const rows = wanted.flatMap((variant, index) => {
    const [base, patch] = [onBase[index], onPatch[variants.indexOf(variant)]];
    return base && patch ? { variant, base, patch } : [];
  });
  return { own, original, rows };
});
