/** A `gap` keeps the patch from being accepted. */
export type Answer = { gap: string } | { shown: string };
