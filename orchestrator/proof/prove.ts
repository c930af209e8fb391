import { secondsOf } from '../checks/deadlines.ts';
import { notReachedReason } from '../contracts/gate-titles.ts';
import type { GateResult, Proof } from '../contracts/proof.ts';
import { Stopped } from '../workspace/command.ts';
import { mayWorkAhead, workAhead } from './ahead.ts';
import { criteriaOfProof } from './criteria.ts';
import { isBlocking } from './finding.ts';
import type { Finding } from './finding.ts';
import { gatesToAskFirst } from './first-look.ts';
import { freshRuns } from './fresh-runs.ts';
import type { Gate } from './gate.ts';
import { green } from './gates/green.ts';
import { stagesWith } from './gates/index.ts';
import { noTestLost } from './gates/no-test-lost.ts';
import { hasRepro, prepareReview } from './review.ts';
import type { Review, ReviewInput } from './review.ts';
import { stopSuites } from './tests/suite-runs.ts';
import { judgementOf, withFoundedRefusal } from './verdict.ts';
import { withWholeWitnesses } from './witness.ts';

/** Puts one candidate through every gate that applies to it. */
export async function prove(
  { addedGates = [], ...input }: ReviewInput & { addedGates?: Gate[] },
  onGate: (result: GateResult) => void,
): Promise<Proof> {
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
  const stages = stagesWith(addedGates).map((gates) => gates.filter(({ applies }) => applies?.(facts) ?? true));

  const gates: GateResult[] = [];
  const asked = new Map<Gate, Promise<GateResult>>();
  const askOnce = (gate: Gate, on: Review) => {
    const result = asked.get(gate) ?? resultOf(on, gate, gate.run(on, gates));
    asked.set(gate, result);
    return result;
  };
  const goAhead = async (rest: Gate[][]) => {
    const before = [...gates];
    // The repro's own runs have the cores to themselves, since one failure among them rejects the patch.
    const first = rest[0]?.find(({ name }) => name === green.name);
    if (first && isBlocking(await askOnce(first, review))) return;
    const timed = await withTimeToPass(review);
    await workAhead(timed, rest, before, (gate, earlier) =>
      gate.ahead ? resultOf(timed, gate, gate.ahead(timed, earlier)) : askOnce(gate, timed),
    );
  };

  for (const [index, stage] of stages.entries()) {
    const blocker = gates.find(isBlocking);
    if (!blocker && gates.some(({ gate }) => gate === green.name)) review = await withTimeToPass(review);
    const ask = async (gate: Gate, stop: GateResult | undefined) => {
      const result = await (stop ? resultOf(review, gate, notReached(stop.gate)) : askOnce(gate, review));
      onGate(result);
      return result;
    };
    const leading = blocker ? [] : await gatesToAskFirst(review, stage);
    const early = await Promise.all(leading.map((gate) => ask(gate, undefined)));
    const refusal = early.find(({ status }) => status === 'refused');
    if (refusal) await stopSuites(review);
    const results = stage.map(async (gate) => early[leading.indexOf(gate)] ?? ask(gate, blocker ?? refusal));
    if (stage.includes(noTestLost) && !blocker && leading.length === 0 && mayWorkAhead(review))
      review.leaveRunning(goAhead(stages.slice(index)));
    gates.push(...(await Promise.all(results)));
  }

  const required = stages.flat().map(({ name }) => name);
  const sandbox = subject.workspace.sandbox.kind;
  const patch = { strategy, origin, ...(revision && { revision }), kind, tree, redTree: subject.tree, greenTree };
  const criteria = criteriaOfProof(review.criteria(), gates);
  const judgement = judgementOf(gates, required, facts, criteria);
  return { ...patch, sandbox, ...judgement, ...(criteria && { criteria }), required, gates };
}

const notReached = (stop: string): Finding => ({
  status: 'not-checked',
  reason: notReachedReason(stop),
});

/** Only a lost test stops a command that a gate waits for. */
function unlessStopped(error: unknown): Finding {
  if (error instanceof Stopped) return notReached('no-test-lost');
  throw error;
}

/** A repro that fails at its first step may take far longer once it passes, and the later gates must let it end. */
async function withTimeToPass(review: Review): Promise<Review> {
  if (!hasRepro(review)) return review;
  const { subject } = review;
  const seconds = Math.min(subject.mostSeconds, 3 * secondsOf((await freshRuns(review)).onPatch));
  return seconds > subject.seconds ? { ...review, subject: { ...subject, seconds } } : review;
}

async function resultOf(review: Review, { name: gate }: Gate, found: Finding | Promise<Finding>): Promise<GateResult> {
  const finding = await withWholeWitnesses(review, await Promise.resolve(found).catch(unlessStopped));
  const { witness = null, doubts = [], notChecked = [], receipts = [], ...rest } = finding;
  const witnesses = [witness, ...doubts.map((doubt) => doubt.witness)].flatMap((one) => one?.receipt ?? []);
  const ids = [...new Set([...receipts.map(({ id }) => id), ...witnesses])];
  const result = {
    gate,
    ...rest,
    witness,
    doubts: doubts.map((doubt) => ({ gate, ...doubt })),
    notChecked,
    receipts: ids,
  };
  return withFoundedRefusal(result, review.readReceipt);
}
