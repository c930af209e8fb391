export const GONE_AFTER_MS = 30_000;
export const MAX_ATTEMPTS = 3;
export const LONGEST_DELAY_MS = 60_000;
