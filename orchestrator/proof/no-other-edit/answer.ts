import type { Review } from '../review.ts';

/** A `gap` keeps the patch from being proven. */
export type Answer = { gap: string } | { shown: string };

/** One question about a patch found by search. */
export type Step = (review: Review) => Promise<Answer>;
