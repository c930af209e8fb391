import type { Gate } from '../gate.ts';

/** A fix or a feature that no command shows can be rejected, and never accepted. */
export const missingRepro: Gate = {
  name: 'has-repro',
  applies: ({ kind, repro }) => kind !== 'refactor' && !repro,
  isMandatory: true,
  run: ({ whyNoRepro }) =>
    Promise.resolve({ status: 'inconclusive', reason: whyNoRepro?.cause ?? 'No command fails without the patch.' }),
  judge: () => false,
};
