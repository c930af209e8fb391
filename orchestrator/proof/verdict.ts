import { wasKilled } from '../checks/outcome.ts';
import { ANY_AGENT } from '../contracts/adapters.ts';
import { isOwnTest } from '../contracts/evidence.ts';
import type { Repro } from '../contracts/evidence.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { GateResult, Proof, Reach } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { isFoundBySearch } from '../contracts/theory.ts';
import { GATES } from './gates/index.ts';

const TO_PROVE = {
  tests: `To prove it, add tests that its author never saw: your own with \`--hidden DIR\`, or ones that ${ANY_AGENT} writes.`,
  testOfBug: 'To prove it, add a test that fails on the base and that its author has not seen, with `--hidden DIR`.',
  review: 'To prove it, mend what stopped the reviewer, and judge it again.',
};

type Judgement = Pick<Proof, 'verdict' | 'reach' | 'toProve'>;

/** What the gates' results add up to. `required` names the gates that applied to the patch. */
export function judgementOf(
  results: GateResult[],
  required: string[],
  { origin, repro }: { origin: Proof['origin']; repro: Repro },
): Judgement {
  if (results.some(({ status }) => status === 'refused')) return { verdict: 'rejected', reach: null };
  const statusOf = (name: string) => results.find(({ gate }) => gate === name)?.status;
  const isSettled = (name: string) => {
    const status = statusOf(name);
    const isMandatory = GATES.some((gate) => gate.name === name && gate.isMandatory);
    return status === 'passed' || (status === 'not-checked' && !isMandatory);
  };
  const isInDoubt = isFoundBySearch(origin) && results.some(({ doubts }) => doubts.length > 0);
  if (isInDoubt || ![...required, ...results.map(({ gate }) => gate)].every(isSettled))
    return { verdict: 'inconclusive', reach: null };
  const ordinary = isOwnTest(repro.source) ? 'own-test' : 'checks';
  const reach = independentReachOf(results);
  // With an agent, a patch is proven only when a reviewer has failed to break it.
  if (reach && required.includes('counter-tests') && statusOf('counter-tests') !== 'passed')
    return { verdict: 'passed', reach: ordinary, toProve: TO_PROVE.review };
  if (reach) return { verdict: 'proven', reach };
  return { verdict: 'passed', reach: ordinary, toProve: statusOf('held-back') ? TO_PROVE.testOfBug : TO_PROVE.tests };
}

/** A refusal needs a witness that ran to its end. */
export const withFoundedRefusal = (result: GateResult, readReceipt: (id: string) => Receipt): GateResult =>
  result.status === 'refused' && (!result.witness || wasKilled(readReceipt(result.witness.receipt)))
    ? { ...result, status: 'inconclusive' }
    : result;

const isIndependent = ({ kind, shown, failure }: WrittenTest): boolean => kind === 'sibling' && !shown && !failure;

/** `independent` needs a hidden test of the bug that the patch's author has not seen. */
function independentReachOf(results: GateResult[]): Reach | null {
  const passed = (name: string) => results.find(({ gate, status }) => gate === name && status === 'passed');
  if (passed('held-back')?.tests?.some(isIndependent)) return 'independent';
  return passed('stabilisation') ? 'telemetry' : null;
}
