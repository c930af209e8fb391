import type { Gate } from '../gate.ts';

/** The patch adds no secret. What else it opens up is shown as doubts. */
export const security: Gate = {
  name: 'security',
  run: async (review) => (await import('../security/index.ts')).securityFinding(review),
  judge: () => true,
};
