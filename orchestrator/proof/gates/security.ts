import type { Gate } from '../gate.ts';

/** The patch adds no secret. What else it opens up is shown as doubts. */
export const security: Gate = {
  name: 'security',
  run: async (review) => (await import('../security/index.ts')).securityFinding(review),
  // It runs a command only as the witness of a secret.
  judge: ({ receipts }) => receipts.length === 0,
};
