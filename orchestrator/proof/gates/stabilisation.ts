import { combined, witnessOf } from '../finding.ts';
import type { Gate } from '../finding.ts';
import { freshRuns } from '../fresh-runs.ts';
import { compareRuns, loadResultOf } from '../settling.ts';

/** Under the same load the patched service settles, and not by doing or reporting less. */
export const stabilisation: Gate = async (review) => {
  const { symptom } = review.subject.repro;
  if (!symptom) return { status: 'not-checked', reason: 'Whether the service settles: the repro is not a load.' };
  const { onBase, onPatch } = await freshRuns(review);
  const witness = onPatch[0] ? witnessOf(onPatch[0]) : null;
  const finding = combined(
    compareRuns(symptom, onBase, onPatch).map(({ doubt, ...found }) => ({
      ...found,
      doubts: doubt ? [{ text: doubt, witness }] : [],
    })),
  );
  const [base, patch] = [onBase, onPatch].map(([first]) => first && loadResultOf(first)?.curves);
  return {
    ...finding,
    witness: finding.status === 'passed' ? null : witness,
    receipts: [...onBase, ...onPatch],
    curves: base && patch ? { base, patch } : undefined,
  };
};
