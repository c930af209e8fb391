import { candidatesIn } from '../contracts/artifacts.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { SavedTest } from '../contracts/differences.ts';
import type { Proof } from '../contracts/proof.ts';
import type { Candidate } from '../contracts/theory.ts';
import type { Bundle } from './bundle.ts';

export const candidatesOf = (bundle: Bundle): Candidate[] =>
  candidatesIn(bundle.dataOf('fix'), bundle.dataOf('review'));

/** The proof of the patch that a summary is about. */
export function proofOf(bundle: Bundle, { patch, candidate }: Summary): Proof | undefined {
  const { tree } = candidatesOf(bundle).find((each) => each.patch === (patch ?? candidate)) ?? {};
  return bundle.dataOf('review')?.proofs.find((proof) => proof.tree === tree);
}

export const savedTestsOf = (bundle: Bundle, summary: Summary): SavedTest[] =>
  proofOf(bundle, summary)?.gates.flatMap(({ savedTests = [] }) => savedTests) ?? [];

/** The winning patch, or else the submitted one: its path in the bundle, and its proof. */
export function judgedPatch(bundle: Bundle): { patch: string; proof: Proof } | null {
  const review = bundle.dataOf('review');
  const proof = review?.proofs.find(({ tree, origin }) =>
    review.winner === null ? origin === 'submitted' : tree === review.winner,
  );
  const candidate = candidatesOf(bundle).find(({ tree }) => tree === proof?.tree);
  return proof && candidate ? { patch: candidate.patch, proof } : null;
}
