import { doubtsByTest } from '../bundle/upgrade.ts';
import { asRun } from '../checks/repro-runs.ts';
import { reproIn } from '../contracts/artifacts.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import { statusesOf } from '../contracts/criteria.ts';
import type { Criteria } from '../contracts/criteria.ts';
import { PLUGIN_GATE } from '../contracts/gate-titles.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { GateResult, Proof, Verdict } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { criteriaOfProof } from './criteria.ts';
import { GATES } from './gates/index.ts';
import { judgePluginGate } from './plugin-gate.ts';
import { judgementOf, withFoundedRefusal } from './verdict.ts';

/** Every proof needs those of these gates that apply, even one of the first release, which lists none. */
const ALWAYS_KNOWN =
  /^(has-repro|has-tests|base-checks|red|green|no-test-lost|really-ran|disguise|counterexamples|cause|stabilisation|held-back|pinned-down)$/;
/** Only these cited all that they rest on, in a proof that lists no gates. */
const ALWAYS_CITED = /^(red|green|no-test-lost|stabilisation|held-back)$/;

/** The verdict that a proof's receipts support, with each gate judged again from them. */
export function recomputeVerdict(
  proof: Proof,
  found: PhaseData['repro'],
  readReceipt: (id: string) => Receipt,
  list?: Criteria,
): Verdict {
  const { baselines, heldBack, kind = 'fix' } = found;
  const stored = reproIn(found);
  const repro = stored && asRun(stored);
  if ((!repro && !found.kind) || kind !== (proof.kind ?? 'fix')) return 'inconclusive';
  const { origin } = proof;
  const hiddenTests = heldBack?.kept ?? [];
  const isBorneOut = (result: GateResult): boolean => {
    const judge = result.gate.startsWith(PLUGIN_GATE)
      ? judgePluginGate
      : GATES.find(({ name }) => name === result.gate)?.judge;
    if (!judge || (!proof.required && !ALWAYS_CITED.test(result.gate))) return true;
    const receipts = result.receipts.map(readReceipt);
    return judge({ result, receipts, proof, repro, baselines, hiddenTests, readReceipt });
  };
  const results = proof.gates.map((result): GateResult => {
    if (result.status === 'passed' && !isBorneOut(result)) return { ...result, status: 'inconclusive' };
    return proof.required ? withFoundedRefusal(result, readReceipt) : result;
  });

  const facts = { origin, kind, repro, hasHiddenTests: hiddenTests.length > 0, hasReviewer: false };
  const always = GATES.filter(({ name, applies }) => ALWAYS_KNOWN.test(name) && (applies?.(facts) ?? true));
  const added = proof.plugins?.flatMap(({ gates }) => gates.map((name) => PLUGIN_GATE + name)) ?? [];
  const required = [...always.map(({ name }) => name), ...added, ...(proof.required ?? [])];
  const criteria = criteriaOfProof(list, results);
  const { verdict, reach } = judgementOf(withHiddenTests(results, hiddenTests), required, facts, criteria);
  const skipsHiddenTests =
    hiddenTests.length > 0 && !results.some(({ gate, status }) => gate === 'held-back' && status === 'passed');
  const overreaches =
    (proof.reach !== null && proof.reach !== reach) || statusesOf(proof.criteria) !== statusesOf(criteria);
  return reach && (skipsHiddenTests || overreaches) ? 'inconclusive' : verdict;
}

/** The first release listed its hidden tests with the repro. They count unless one of an agent's tests failed, which was a doubt. */
function withHiddenTests(results: GateResult[], tests: WrittenTest[]): GateResult[] {
  if (doubtsByTest(results)) return results;
  return results.map((result) => (result.gate === 'held-back' ? { tests, ...result } : result));
}
