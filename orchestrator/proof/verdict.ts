import { wasKilled } from '../checks/outcome.ts';
import { isOwnTest } from '../contracts/evidence.ts';
import type { Repro, WrittenTest } from '../contracts/evidence.ts';
import type { GateResult, Proof, Reach, Verdict } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { isFoundBySearch } from '../contracts/theory.ts';
import { GATES } from './gates/index.ts';

/** Whether the patch holds; its reach then says whether it is proven. `required` names the gates that applied to it. */
export function verdictOf(
  results: Pick<GateResult, 'gate' | 'status' | 'doubts'>[],
  required: string[],
  origin: Proof['origin'],
): Exclude<Verdict, 'proven'> {
  if (results.some(({ status }) => status === 'refused')) return 'rejected';
  const isSettled = (name: string) => {
    const status = results.find(({ gate }) => gate === name)?.status;
    const isMandatory = GATES.some((gate) => gate.name === name && gate.isMandatory);
    return status === 'passed' || (status === 'not-checked' && !isMandatory);
  };
  const isInDoubt = isFoundBySearch(origin) && results.some(({ doubts }) => doubts.length > 0);
  return [...required, ...results.map(({ gate }) => gate)].every(isSettled) && !isInDoubt ? 'passed' : 'inconclusive';
}

/** A refusal needs a witness that ran to its end. */
export const withFoundedRefusal = (result: GateResult, readReceipt: (id: string) => Receipt): GateResult =>
  result.status === 'refused' && (!result.witness || wasKilled(readReceipt(result.witness.receipt)))
    ? { ...result, status: 'inconclusive' }
    : result;

/** What checked an accepted patch. `independent` needs a hidden test of the bug, and no independent test that fails. */
export function reachOf(results: GateResult[], { source }: Repro, hiddenTests: WrittenTest[]): Reach {
  const hasPassed = (name: string) => results.some(({ gate, status }) => gate === name && status === 'passed');
  const allPass = hasPassed('held-back') && !isDisputed(results);
  if (allPass && hiddenTests.some(({ kind }) => kind === 'sibling')) return 'independent';
  if (hasPassed('stabilisation')) return 'telemetry';
  return isOwnTest(source) ? 'own-test' : 'checks';
}

/** Whether a hidden test or a reviewer's test fails on the patch. */
export const isDisputed = (results: GateResult[]): boolean =>
  results.some(({ gate, doubts }) => (gate === 'held-back' || gate === 'counter-tests') && doubts.length > 0);

/** What would prove a passed patch. */
export const toProveOf = (results: GateResult[]): string =>
  isDisputed(results)
    ? 'To prove it, make it pass the independent test that its doubts name.'
    : 'To prove it, add tests that its author never saw: your own with `--hidden DIR`, or ones that an agent writes.';
