import type { Review } from '../review.ts';

/** One question about a patch found by search. A `gap` keeps it from being proven. */
export type Step = (review: Review) => Promise<{ gap: string } | { shown: string }>;
