import { isFoundBySearch } from '../../contracts/theory.ts';
import { combined, doubt } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { freshRuns } from '../fresh-runs.ts';
import { reproRuns } from '../gate.ts';
import type { ReproGate } from '../gate.ts';
import type { ReproReview } from '../review.ts';
import { compareRuns, isAboutFailures, loadResultOf } from '../load-comparison.ts';
import { witnessOf } from '../witness.ts';

const UNSPECIFIED = 'The load only shows that the requests no longer fail. No check says what they should answer.';

/** Under the same load the patched service settles, and not by doing or reporting less. */
export const stabilisation: ReproGate = {
  name: 'stabilisation',
  applies: ({ repro }) => repro.source === 'telemetry',
  isMandatory: true,
  run,
  judge(record) {
    const { symptom } = record.repro;
    const compared = symptom && compareRuns(symptom, ...reproRuns(record));
    return compared?.every(({ status }) => status === 'passed' || status === 'not-checked') ?? false;
  },
};

async function run(review: ReproReview): Promise<Finding> {
  const { symptom } = review.subject.repro;
  if (!symptom) return { status: 'not-checked', reason: 'Whether the service settles: the repro is not a load.' };
  const { onBase, onPatch } = await freshRuns(review);
  const witness = onPatch[0] ? witnessOf(onPatch[0]) : null;
  const compared = compareRuns(symptom, onBase, onPatch).map(({ doubt: text, ...found }) => ({
    ...found,
    doubts: text ? [{ text, witness }] : [],
  }));
  // A leak or a delay is fixed with every answer unchanged. A request that failed has no answer to compare with.
  const isGuess = isAboutFailures(symptom) && isFoundBySearch(review.candidate.origin);
  const finding = combined(isGuess ? [...compared, doubt(UNSPECIFIED)] : compared);
  const [base, patch] = [onBase, onPatch].map(([first]) => first && loadResultOf(first)?.curves);
  return {
    ...finding,
    witness: finding.status === 'passed' ? null : witness,
    receipts: [...onBase, ...onPatch],
    curves: base && patch ? { base, patch } : undefined,
  };
}
