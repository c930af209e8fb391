import { wasKilled } from '../checks/outcome.ts';
import { isOwnTest } from '../contracts/evidence.ts';
import type { Repro, WrittenTest } from '../contracts/evidence.ts';
import type { GateResult, Proof, Reach, Verdict } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { isFoundBySearch } from '../contracts/theory.ts';
import { GATES } from './gates/index.ts';

/** `required` names the gates that applied to the patch when it was judged. */
export function verdictOf(
  results: Pick<GateResult, 'gate' | 'status' | 'doubts'>[],
  required: string[],
  origin: Proof['origin'],
): Verdict {
  if (results.some(({ status }) => status === 'refused')) return 'rejected';
  const isSettled = (name: string) => {
    const status = results.find(({ gate }) => gate === name)?.status;
    const isMandatory = GATES.some((gate) => gate.name === name && gate.isMandatory);
    return status === 'passed' || (status === 'not-checked' && !isMandatory);
  };
  const isInDoubt = isFoundBySearch(origin) && results.some(({ doubts }) => doubts.length > 0);
  return [...required, ...results.map(({ gate }) => gate)].every(isSettled) && !isInDoubt ? 'proven' : 'inconclusive';
}

/** A refusal needs a witness that ran to its end. */
export const withFoundedRefusal = (result: GateResult, readReceipt: (id: string) => Receipt): GateResult =>
  result.status === 'refused' && (!result.witness || wasKilled(readReceipt(result.witness.receipt)))
    ? { ...result, status: 'inconclusive' }
    : result;

/** What checked a proven patch. `independent` needs a hidden test of the bug, and no hidden test that fails. */
export function reachOf(results: GateResult[], { source }: Repro, hiddenTests: WrittenTest[]): Reach {
  const allPass = results.some(
    ({ gate, status, doubts }) => gate === 'held-back' && status === 'passed' && doubts.length === 0,
  );
  if (allPass && hiddenTests.some(({ kind }) => kind === 'sibling')) return 'independent';
  return isOwnTest(source) ? 'own-test' : 'checks';
}
