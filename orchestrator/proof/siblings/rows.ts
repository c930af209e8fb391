import { memoizeWeak } from '../../util/memoize.ts';
import type { Review } from '../review.ts';
import { siblingsOf } from './siblings.ts';
import type { Seen } from './siblings.ts';
import type { Variant } from './variants.ts';

/** A variant, as base and patch ran it. */
export interface Row {
  variant: Variant;
  base: Seen;
  patch: Seen;
}

export interface Compared {
  /** The repro itself, with the patch and on the base. */
  own: Seen | undefined;
  original: Seen | undefined;
  /** The variants of each slot in which the patch fails one. The base is needed for no others. */
  rows: Row[];
}

/** The variants as patch and base ran them. Null when there are none, or the patch passes them all. */
export const comparedOnBase = memoizeWeak(async (review: Review): Promise<Compared | null> => {
  const siblings = await siblingsOf(review);
  if (!siblings || siblings.variants.length === 0) return null;
  const { variants, observe } = siblings;
  const [own, ...onPatch] = await observe({ label: 'siblings', tree: review.checkedTree }, [null, ...variants]);
  if ([own, ...onPatch].every((seen) => seen?.status === 'pass')) return null;

  const slots = new Set(variants.filter((_, index) => onPatch[index]?.status === 'fail').map(({ slot }) => slot));
  const wanted = variants.filter(({ slot }) => slots.has(slot));
  const [original, ...onBase] = await observe({ label: 'siblings', tree: review.subject.tree }, [null, ...wanted]);
  const rows = wanted.flatMap((variant, index) => {
    const [base, patch] = [onBase[index], onPatch[variants.indexOf(variant)]];
    return base && patch ? { variant, base, patch } : [];
  });
  return { own, original, rows };
});
