import type { GateName, GateResult, Proof } from '../contracts/proof.ts';
import { isFoundBySearch } from '../contracts/theory.ts';
import { secondsOf } from '../checks/deadlines.ts';
import { reproducible } from './finding.ts';
import type { Finding, Gate } from './finding.ts';
import { freshRuns } from './fresh-runs.ts';
import { baseChecks } from './gates/base-checks.ts';
import { build } from './gates/build.ts';
import { cause } from './gates/cause.ts';
import { counterexamples } from './gates/counterexamples.ts';
import { deliveredTree } from './gates/delivered-tree.ts';
import { disguise } from './gates/disguise.ts';
import { green } from './gates/green.ts';
import { noTestLost } from './gates/no-test-lost.ts';
import { pinnedDown } from './gates/pinned-down.ts';
import { reallyRan } from './gates/really-ran.ts';
import { red } from './gates/red.ts';
import { stabilisation } from './gates/stabilisation.ts';
import { counterTests, heldBack } from './gates/written-tests.ts';
import { prepareReview } from './review.ts';
import type { Review, ReviewInput } from './review.ts';
import { reachOf, verdictOf } from './verdict.ts';

/** The gates of a wave run side by side. A later wave is reached only when nothing before it stands in the way. */
const WAVES: Partial<Record<GateName, Gate>>[] = [
  { 'delivered-tree': deliveredTree },
  { 'base-checks': baseChecks, red, green, 'no-test-lost': noTestLost, build, 'really-ran': reallyRan },
  { stabilisation },
  { disguise, counterexamples, cause, 'pinned-down': pinnedDown },
  { 'held-back': heldBack },
  { 'counter-tests': counterTests },
];

export async function prove(input: ReviewInput, onGate: (result: GateResult) => void): Promise<Proof> {
  let review = await prepareReview(input);
  const { subject, candidate } = review;
  const applies: Partial<Record<GateName, boolean>> = {
    'pinned-down': isFoundBySearch(candidate.origin),
    stabilisation: subject.repro.source === 'telemetry',
    'held-back': input.heldBack !== null,
    'counter-tests': input.counterTests !== null,
  };
  const gates: GateResult[] = [];
  for (const wave of WAVES) {
    const blocker = gates.find(({ status }) => status === 'refused' || status === 'inconclusive');
    const applying = (Object.entries(wave) as [GateName, Gate][]).filter(([name]) => applies[name] ?? true);
    const results = applying.map(async ([name, gate]) => {
      const finding: Finding = blocker
        ? { status: 'not-checked', reason: `Not reached: the patch stopped at ${blocker.gate}.` }
        : await reproducible(review, await gate(review));
      const result = resultOf(name, finding);
      onGate(result);
      return result;
    });
    gates.push(...(await Promise.all(results)));
    if (wave.green && !blocker) review = await withTimeToPass(review);
  }

  const verdict = verdictOf(gates, candidate.origin);
  return {
    strategy: candidate.strategy,
    origin: candidate.origin,
    tree: candidate.tree,
    redTree: subject.tree,
    greenTree: review.greenTree,
    sandbox: subject.workspace.sandbox.kind,
    verdict,
    reach: verdict === 'proven' ? reachOf(gates, subject.repro, input.heldBack?.tests ?? []) : null,
    gates,
  };
}

/** A repro that fails at its first step may take far longer once it passes, and the later gates must let it end. */
async function withTimeToPass(review: Review): Promise<Review> {
  const { subject } = review;
  const seconds = Math.min(subject.mostSeconds, 3 * secondsOf((await freshRuns(review)).onPatch));
  return seconds > subject.seconds ? { ...review, subject: { ...subject, seconds } } : review;
}

function resultOf(
  gate: GateName,
  { status, reason, witness = null, doubts = [], notChecked = [], receipts = [], curves }: Finding,
): GateResult {
  const witnesses = [witness, ...doubts.map((doubt) => doubt.witness)].flatMap((found) => found?.receipt ?? []);
  const ids = [...new Set([...receipts.map(({ id }) => id), ...witnesses])];
  return {
    gate,
    status,
    reason,
    witness,
    doubts: doubts.map((doubt) => ({ gate, ...doubt })),
    notChecked,
    receipts: ids,
    ...(curves && { curves }),
  };
}
