import { wasKilled } from '../checks/outcome.ts';
import { ANY_AGENT } from '../contracts/adapters.ts';
import type { CriteriaMap } from '../contracts/criteria.ts';
import { isOwnTest } from '../contracts/evidence.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { GateResult, Proof, Reach } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { isFoundBySearch } from '../contracts/theory.ts';
import { toMeet } from './criteria.ts';
import type { Facts } from './gate.ts';
import { GATES } from './gates/index.ts';

const TO_PROVE = {
  tests: `To prove it, add tests that its author never saw: your own with \`--hidden DIR\`, or ones that ${ANY_AGENT} writes.`,
  testOfBug: 'To prove it, add a test that fails on the base and that its author has not seen, with `--hidden DIR`.',
  unchanged: 'To prove it, add tests that the base passes and that its author never saw, with `--hidden DIR`.',
  review: 'To prove it, mend what stopped the reviewer, and judge it again.',
};

type Judgement = Pick<Proof, 'verdict' | 'reach' | 'toProve'>;

/** What the gates' results add up to. `required` names the gates that applied to the patch. */
export function judgementOf(
  results: GateResult[],
  required: string[],
  { origin, kind, repro }: Pick<Facts, 'origin' | 'kind' | 'repro'>,
  criteria?: CriteriaMap,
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
  const ordinary = repro ? (isOwnTest(repro.source) ? 'own-test' : 'checks') : 'suite';
  const reach = kind === 'refactor' ? unchangedReachOf(results) : independentReachOf(results);
  const toProve = criteria && toMeet(criteria);
  if (toProve) return { verdict: 'passed', reach: ordinary, toProve };
  // With an agent, a patch is proven only when a reviewer has failed to break it.
  if (reach && required.includes('counter-tests') && statusOf('counter-tests') !== 'passed')
    return { verdict: 'passed', reach: ordinary, toProve: TO_PROVE.review };
  if (reach) return { verdict: 'proven', reach };
  if (kind === 'refactor') return { verdict: 'passed', reach: ordinary, toProve: TO_PROVE.unchanged };
  return { verdict: 'passed', reach: ordinary, toProve: statusOf('held-back') ? TO_PROVE.testOfBug : TO_PROVE.tests };
}

/** A refusal needs a witness that ran to its end. */
export const withFoundedRefusal = (result: GateResult, readReceipt: (id: string) => Receipt): GateResult =>
  result.status === 'refused' && (!result.witness || wasKilled(readReceipt(result.witness.receipt)))
    ? { ...result, status: 'inconclusive' }
    : result;

const passedIn = (results: GateResult[], name: string): GateResult | undefined =>
  results.find(({ gate, status }) => gate === name && status === 'passed');

/** Whether a hidden test of this kind held, which the patch's author has not seen. */
const holdsUnseen = (results: GateResult[], wanted: WrittenTest['kind']): boolean =>
  passedIn(results, 'held-back')?.tests?.some(({ kind, shown, failure }) => kind === wanted && !shown && !failure) ??
  false;

/** `independent` needs a hidden test of the bug that the patch's author has not seen. */
function independentReachOf(results: GateResult[]): Reach | null {
  if (holdsUnseen(results, 'sibling')) return 'independent';
  return passedIn(results, 'stabilisation') ? 'telemetry' : null;
}

/** A search for differences misses some, so it proves a refactor only together with a reviewer. */
function unchangedReachOf(results: GateResult[]): Reach | null {
  const wasAttacked = passedIn(results, 'differences')?.notChecked.length === 0 && passedIn(results, 'counter-tests');
  return wasAttacked || holdsUnseen(results, 'neighbour') ? 'unchanged' : null;
}
