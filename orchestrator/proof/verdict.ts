import type { Repro, WrittenTest } from '../contracts/evidence.ts';
import { GATES } from '../contracts/proof.ts';
import type { GateName, GateResult, Reach, Verdict } from '../contracts/proof.ts';
import { isFoundBySearch } from '../contracts/theory.ts';
import type { Candidate } from '../contracts/theory.ts';
import { isAgentId } from '../contracts/worker.ts';

const MANDATORY: GateName[] = ['base-checks', 'red', 'green', 'no-test-lost', 'stabilisation'];
/** These are left out of a proof that they do not apply to, or that is older than they are. */
const OCCASIONAL: GateName[] = ['stabilisation', 'held-back', 'counter-tests', 'build', 'delivered-tree'];

export function verdictOf(
  gates: Pick<GateResult, 'gate' | 'status' | 'doubts'>[],
  origin: Candidate['origin'],
): Verdict {
  if (gates.some(({ status }) => status === 'refused')) return 'rejected';
  const bySearch = isFoundBySearch(origin);
  const isSettled = (name: GateName) => {
    const status = gates.find(({ gate }) => gate === name)?.status;
    if (name === 'pinned-down') return !bySearch || status === 'passed';
    if (status === undefined) return OCCASIONAL.includes(name);
    return status === 'passed' || (status === 'not-checked' && !MANDATORY.includes(name));
  };
  const hasDoubts = gates.some(({ doubts }) => doubts.length > 0);
  return GATES.every(isSettled) && !(bySearch && hasDoubts) ? 'proven' : 'inconclusive';
}

/** How far a proven verdict reaches. `independent` needs a held-back sibling, and no held-back test that fails. */
export function reachOf(gates: GateResult[], { source }: Repro, heldBack: WrittenTest[]): Reach {
  const allPass = gates.some(
    ({ gate, status, doubts }) => gate === 'held-back' && status === 'passed' && doubts.length === 0,
  );
  if (allPass && heldBack.some(({ kind }) => kind === 'sibling')) return 'independent';
  return source === 'patch' || isAgentId(source) ? 'own-test' : 'checks';
}
