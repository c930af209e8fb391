import type { Summary } from '../contracts/artifacts.ts';
import type { Witness } from '../contracts/proof.ts';
import type { Bundle } from './bundle.ts';
import { candidatesOf } from './judged-patch.ts';

/** The reasons why the summary's patch is not accepted, each with its witness. */
export function objectionsOf(
  bundle: Bundle,
  { verdict, candidate }: Summary,
): { text: string; witness: Witness | null }[] {
  const deciding = verdict === 'rejected' ? 'refused' : 'inconclusive';
  const review = bundle.dataOf('review');
  const { tree } = candidatesOf(bundle).find(({ patch }) => patch === candidate) ?? {};
  const gates = review?.proofs.find((proof) => proof.tree === tree)?.gates ?? [];
  return gates.filter(({ status }) => status === deciding).map(({ reason, witness }) => ({ text: reason, witness }));
}

/** Every finding of the summary that has a witness. */
export const witnessedIn = (bundle: Bundle, summary: Summary): { text: string; witness: Witness }[] =>
  [...objectionsOf(bundle, summary), ...summary.doubts].flatMap(({ text, witness }) =>
    witness ? { text, witness } : [],
  );
