import { LONGEST_DELAY_MS } from './config.js';

export const delayAfter = (attempts) => Math.min(1000 * 2 ** attempts, LONGEST_DELAY_MS);
