import type { PhaseData } from '../contracts/artifacts.ts';
import type { GateName, GateResult, Proof, Verdict } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { isGreen } from '../checks/outcome.ts';
import { judgeRuns } from './luck.ts';
import { compareRuns } from './settling.ts';
import { lossesIn } from './tests/losses.ts';
import type { Loss } from './tests/losses.ts';
import { reachOf, verdictOf } from './verdict.ts';
import { behavesOnBase, casesOf, standingOf } from './written-cases.ts';

/**
 * The verdict that a proof's receipts support. Red, green, stabilisation, the tests and the held-back tests are judged again from them.
 * The other gates rest on what probes saw, so only running the proof again checks them.
 */
export function recomputeVerdict(
  proof: Proof,
  { repro, baselines, heldBack }: PhaseData['repro'],
  readReceipt: (id: string) => Receipt,
): Verdict {
  if (!repro) return 'inconclusive';
  const supported = ({ gate, doubts, receipts: ids }: GateResult): boolean => {
    const receipts = ids.map(readReceipt);
    const plainRuns = (tree: string, command: string) =>
      receipts.filter((run) => run.tree === tree && run.command === command && run.rewritten.length === 0);
    const [onBase, onPatch] = [plainRuns(proof.redTree, repro.command), plainRuns(proof.greenTree, repro.command)];
    if (gate === 'red') return onBase.some((run) => !isGreen(run, repro));
    if (gate === 'green')
      return proof.redTree !== proof.greenTree && judgeRuns(onBase, onPatch, repro).status === 'passed';
    if (gate === 'stabilisation')
      return (
        repro.symptom !== undefined &&
        compareRuns(repro.symptom, onBase, onPatch).every(
          ({ status }) => status === 'passed' || status === 'not-checked',
        )
      );
    if (gate === 'held-back') {
      const cases = heldBack.kept.flatMap((test) => {
        const runs = receipts.filter((run) => run.tree === proof.greenTree && run.rewritten.includes(test.file));
        return casesOf(test, runs);
      });
      return (
        heldBack.kept.every((test) => behavesOnBase(test, test.receipts.map(readReceipt))) &&
        standingOf(cases) === (doubts.length > 0 ? 'doubt' : 'passed')
      );
    }
    if (gate !== 'no-test-lost') return true;
    return baselines.every(({ command, receipt }) => {
      const first = readReceipt(receipt);
      const onPatch = plainRuns(proof.greenTree, command);
      const losses = lossesIn([first, ...plainRuns(first.tree, command)], onPatch);
      return losses.every(
        ({ kind }) => kind !== 'failed' && (kind === 'flaky' || accepts(proof) || renames(losses, first, onPatch)),
      );
    });
  };
  const gates = proof.gates.map((result) =>
    result.status === 'passed' && !supported(result) ? { ...result, status: 'inconclusive' as const } : result,
  );
  const lacks = (name: GateName) => !gates.some(({ gate, status }) => gate === name && status === 'passed');
  const skipsGate =
    (heldBack.kept.length > 0 && lacks('held-back')) || (repro.source === 'telemetry' && lacks('stabilisation'));
  const overreaches = proof.reach !== null && proof.reach !== reachOf(gates, repro, heldBack.kept);
  const verdict = verdictOf(gates, proof.origin);
  return verdict === 'proven' && (skipsGate || overreaches) ? 'inconclusive' : verdict;
}

/** A test may be gone only where the proof shows that the operator accepted it, or another has taken its place. */
const accepts = ({ gates }: Proof): boolean =>
  gates.some(({ doubts }) => doubts.some(({ text }) => text.startsWith('The operator accepted')));

const passing = ({ report }: Receipt): number => report?.tests.filter(({ status }) => status === 'passed').length ?? 0;

const renames = (losses: Loss[], onBase: Receipt, onPatch: Receipt[]): boolean =>
  losses.every(({ kind }) => kind !== 'skipped') && onPatch.some((run) => passing(run) >= passing(onBase));
