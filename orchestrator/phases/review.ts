import { revisedPatch } from '../candidates/revise.ts';
import { isAccepted } from '../contracts/common.ts';
import type { GateResult, Proof } from '../contracts/proof.ts';
import type { Candidate } from '../contracts/theory.ts';
import { inFeatureWords } from '../proof/feature-words.ts';
import { prove } from '../proof/prove.ts';
import { nameOf } from '../run/candidate.ts';
import { withoutHiddenNames } from '../run/independent/hidden-names.ts';
import { hiddenTestsOf, startHiddenTests } from '../run/independent/hidden-tests.ts';
import { reviewerOf } from '../run/independent/reviewer.ts';
import { reviewInputOf } from '../run/review-input.ts';
import { dataOf } from '../run/run.ts';
import type { PhaseStep, Run } from '../run/run.ts';

const MOST_REVISIONS = 2;

/** Puts each candidate through the gates, best first, until one is accepted. If none is, a failing test goes back to its worker. */
export const review: PhaseStep<'review'> = async (run) => {
  const { candidates = [], declined = [] } = run.bundle.dataOf('fix') ?? {};
  if (candidates.length === 0) {
    const cause = declined[0]
      ? `There is no patch to review. ${declined[0].reason}`
      : 'There is no patch to review: no theory survived.';
    return { skipped: { cause, next: 'Write a fix, starting from the suspects, and check it with `replayx prove`.' } };
  }

  startHiddenTests(run);
  const judged: { candidate: Candidate; proof: Proof }[] = [];
  const [revisions, shown]: [Candidate[], string[]] = [[], []];
  const isAcceptedNow = async (candidate: Candidate) => {
    const proof = await judge(run, candidate, shown);
    judged.push({ candidate, proof });
    return isAccepted(proof.verdict);
  };
  let hasWinner = false;
  for (const candidate of candidates) hasWinner ||= await isAcceptedNow(candidate);
  while (!hasWinner && revisions.length < MOST_REVISIONS) {
    const revised = await revisedPatch(run, revisions.length > 0 ? judged.slice(-1) : judged);
    if (!revised || judged.some(({ candidate }) => candidate.tree === revised.candidate.tree)) break;
    run.bundle.writeFile(revised.candidate.patch, revised.diff);
    revisions.push(revised.candidate);
    shown.push(...revised.shown);
    hasWinner = await isAcceptedNow(revised.candidate);
  }

  const proofs = judged.map(({ proof }) => proof);
  const winner = proofs.find(({ verdict }) => isAccepted(verdict));
  return {
    data: { proofs, winner: winner?.tree ?? null, ...(revisions.length > 0 && { revisions }) },
    text: winner
      ? `the ${winner.strategy} patch ${winner.verdict === 'proven' ? 'is proven' : 'passed the gates'}`
      : proofs
          .map((proof) => `${proof.origin === 'submitted' ? proof.strategy : nameOf(proof)}: ${proof.verdict}`)
          .join(', '),
  };
};

async function judge(run: Run, candidate: Candidate, shown: string[]): Promise<Proof> {
  const { bundle } = run;
  const input = await reviewInputOf(run, candidate);
  // The tree is built again from the stored diff, so what is judged is what the reader gets.
  const { store } = input.subject.workspace;
  const applied = await store.withPatch(dataOf(run, 'intake').base.id, bundle.readFile(candidate.patch));
  if (!('tree' in applied) || applied.tree !== candidate.tree)
    throw new Error(`${candidate.patch} does not give the tree ${candidate.tree}.`);
  const independent = { hiddenTests: hiddenTestsOf(run), reviewer: reviewerOf(run, candidate), shown };
  const told = (result: GateResult) =>
    withoutHiddenNames(run, input.kind === 'feature' ? inFeatureWords(result) : result);
  const { gates: addedGates, records: plugins } = (await run.plugins()) ?? {};
  const proof = await prove({ ...input, ...independent, addedGates }, (result) => {
    const { gate, status, reason } = told(result);
    bundle.emit({ type: 'gate.finished', gate, status, text: reason });
  });
  return { ...proof, gates: proof.gates.map(told), ...(plugins && { plugins }) };
}
