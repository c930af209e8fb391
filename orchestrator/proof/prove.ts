import { secondsOf } from '../checks/deadlines.ts';
import { gateTitle } from '../contracts/gate-titles.ts';
import type { GateResult, Proof } from '../contracts/proof.ts';
import { Stopped } from '../workspace/command.ts';
import type { Finding } from './finding.ts';
import { gatesToAskFirst } from './first-look.ts';
import { freshRuns } from './fresh-runs.ts';
import type { Gate } from './gate.ts';
import { STAGES } from './gates/index.ts';
import { hasRepro, prepareReview } from './review.ts';
import type { ReproReview, Review, ReviewInput } from './review.ts';
import { stopSuites } from './tests/suite-runs.ts';
import { judgementOf, withFoundedRefusal } from './verdict.ts';
import { withWholeWitnesses } from './witness.ts';

/** Puts one candidate through every gate that applies to it. */
export async function prove(input: ReviewInput, onGate: (result: GateResult) => void): Promise<Proof> {
  let review = await prepareReview(input);
  const { subject, candidate, greenTree, kind } = review;
  const { strategy, origin, revision, tree } = candidate;
  const facts = {
    origin,
    kind,
    repro: subject.repro,
    hasHiddenTests: review.hiddenTests.length > 0,
    hasReviewer: review.reviewer !== null,
  };
  const stages = STAGES.map((gates) => gates.filter(({ applies }) => applies?.(facts) ?? true));

  const gates: GateResult[] = [];
  for (const stage of stages) {
    const blocker = gates.find(({ status }) => status === 'refused' || status === 'inconclusive');
    if (!blocker && hasRepro(review) && gates.some(({ gate }) => gate === 'green'))
      review = await withTimeToPass(review);
    const ask = async ({ name, run }: Gate, stop: GateResult | undefined) => {
      const finding: Finding = stop
        ? notReached(stop.gate)
        : await withWholeWitnesses(review, await run(review, gates).catch(unlessStopped));
      const result = withFoundedRefusal(resultOf(name, finding), review.readReceipt);
      onGate(result);
      return result;
    };
    const leading = blocker ? [] : await gatesToAskFirst(review, stage);
    const early = await Promise.all(leading.map((gate) => ask(gate, undefined)));
    const refusal = early.find(({ status }) => status === 'refused');
    if (refusal) await stopSuites(review);
    const results = stage.map(async (gate) => early[leading.indexOf(gate)] ?? ask(gate, blocker ?? refusal));
    gates.push(...(await Promise.all(results)));
  }

  const required = stages.flat().map(({ name }) => name);
  const sandbox = subject.workspace.sandbox.kind;
  const patch = { strategy, origin, ...(revision && { revision }), kind, tree, redTree: subject.tree, greenTree };
  return { ...patch, sandbox, ...judgementOf(gates, required, facts), required, gates };
}

const notReached = (stop: string): Finding => ({
  status: 'not-checked',
  reason: `Not reached: the patch stopped at "${gateTitle(stop)}".`,
});

/** Only a lost test stops a command that a gate waits for. */
function unlessStopped(error: unknown): Finding {
  if (error instanceof Stopped) return notReached('no-test-lost');
  throw error;
}

/** A repro that fails at its first step may take far longer once it passes, and the later gates must let it end. */
async function withTimeToPass(review: ReproReview): Promise<Review> {
  const { subject } = review;
  const seconds = Math.min(subject.mostSeconds, 3 * secondsOf((await freshRuns(review)).onPatch));
  return seconds > subject.seconds ? { ...review, subject: { ...subject, seconds } } : review;
}

function resultOf(gate: string, finding: Finding): GateResult {
  const { witness = null, doubts = [], notChecked = [], receipts = [], ...rest } = finding;
  const witnesses = [witness, ...doubts.map((doubt) => doubt.witness)].flatMap((found) => found?.receipt ?? []);
  const ids = [...new Set([...receipts.map(({ id }) => id), ...witnesses])];
  return { gate, ...rest, witness, doubts: doubts.map((doubt) => ({ gate, ...doubt })), notChecked, receipts: ids };
}
