import { isAccepted } from '../contracts/common.ts';
import type { Proof } from '../contracts/proof.ts';
import { prove } from '../proof/prove.ts';
import { isDisputed } from '../proof/verdict.ts';
import { nameOf } from '../run/candidate.ts';
import { patchChallenger } from '../run/counter-tests.ts';
import { reviewInputOf } from '../run/review-input.ts';
import { dataOf } from '../run/run.ts';
import type { PhaseStep } from '../run/run.ts';
import { setOf } from '../run/written-tests.ts';

/** Puts each candidate through the proof gates, best first, until one is accepted. */
export const review: PhaseStep<'review'> = async (run) => {
  const { bundle } = run;
  const { candidates = [], declined = [] } = bundle.dataOf('fix') ?? {};
  if (candidates.length === 0) {
    const cause = declined[0]
      ? `There is no patch to review. ${declined[0].reason}`
      : 'There is no patch to review: no theory survived.';
    return { skipped: { cause, next: 'Write a fix, starting from the suspects, and check it with `replayx prove`.' } };
  }
  const shared = await reviewInputOf(run);
  const { heldBack: written, regressionTest } = dataOf(run, 'repro');
  const heldBack = regressionTest || written.kept.length > 0 ? setOf(run, written) : null;
  const challenge = patchChallenger(run);

  const proofs: Proof[] = [];
  for (const candidate of candidates) {
    // The tree is built again from the stored diff, so what is judged is what the reader gets.
    const applied = await shared.subject.workspace.store.withPatch(
      dataOf(run, 'intake').base.id,
      bundle.readFile(candidate.patch),
    );
    if (!('tree' in applied) || applied.tree !== candidate.tree)
      throw new Error(`${candidate.patch} does not give the tree ${candidate.tree}.`);
    const counterTests = challenge && (() => challenge(candidate));
    const proof = await prove({ ...shared, candidate, heldBack, counterTests }, ({ gate, status, reason }) =>
      bundle.emit({ type: 'gate.finished', gate, status, text: reason }),
    );
    proofs.push(proof);
    if (isUndisputed(proof)) break;
  }
  const winner = proofs.find(isUndisputed) ?? proofs.find(({ verdict }) => isAccepted(verdict));
  return {
    data: { proofs, winner: winner?.tree ?? null },
    text: winner
      ? `the ${winner.strategy} patch ${winner.verdict === 'proven' ? 'is proven' : 'passed the gates'}`
      : proofs
          .map((proof) => `${proof.origin === 'submitted' ? proof.strategy : nameOf(proof)}: ${proof.verdict}`)
          .join(', '),
  };
};

/** A patch that fails one of an agent's tests wins only when no other does better. */
const isUndisputed = ({ verdict, gates }: Proof): boolean => isAccepted(verdict) && !isDisputed(gates);
