/** A `gap` keeps the patch from being proven. */
export type Answer = { gap: string } | { shown: string };
