import { isDeepStrictEqual } from 'node:util';
import { artifactFile } from '../contracts/artifacts.ts';
import type { PhaseData, Summary } from '../contracts/artifacts.ts';
import { isAccepted } from '../contracts/common.ts';
import { statusesOf } from '../contracts/criteria.ts';
import type { Criteria } from '../contracts/criteria.ts';
import { messageOf } from '../contracts/errors.ts';
import type { Proof, Verdict } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { SEAL_FILE } from '../contracts/seal.ts';
import type { Statement } from '../contracts/seal.ts';
import type { Bundle } from './bundle.ts';
import { criteriaOf } from './criteria.ts';
import { judgedPatch, proofOf } from './judged-patch.ts';
import type { Problem } from './problem.ts';

export type RecomputeVerdict = (
  proof: Proof,
  repro: PhaseData['repro'],
  readReceipt: (id: string) => Receipt,
  criteria?: Criteria,
) => Verdict;

/** Checks that the receipts bear out each verdict, the proofs the summary, and both the seal. */
export function checkClaims(bundle: Bundle, statement: Statement, recompute: RecomputeVerdict): Problem[] {
  const summary = bundle.dataOf('postmortem')?.summary;
  const proofs = bundle.dataOf('review')?.proofs ?? [];
  const within = (file: string, texts: (string | false)[]): Problem[] =>
    texts.flatMap((text) => (text ? { file, text } : []));
  return [
    ...within(
      artifactFile('review'),
      proofs.map((proof) => verdictFault(bundle, proof, recompute)),
    ),
    ...within(artifactFile('postmortem'), summary ? summaryFaults(bundle, summary, proofs) : ['holds no summary']),
    ...within(SEAL_FILE, subjectFaults(bundle, statement, proofs)),
  ];
}

function verdictFault(bundle: Bundle, proof: Proof, recompute: RecomputeVerdict): string | false {
  const claim = `calls the ${proof.strategy} patch ${proof.verdict}`;
  const repro = bundle.dataOf('repro');
  if (!repro) return `${claim}, but the run has no repro`;
  try {
    const verdict = recompute(proof, repro, (id) => bundle.readReceipt(id), criteriaOf(bundle));
    return verdict !== proof.verdict && `${claim}, but its receipts make it ${verdict}`;
  } catch (error) {
    return `${claim}, but that cannot be recomputed (${messageOf(error)})`;
  }
}

function summaryFaults(bundle: Bundle, summary: Summary, proofs: Proof[]): (string | false)[] {
  const { outcome, verdict, reach, patch, doubts, differences } = summary;
  const found = proofOf(bundle, summary)?.gates.flatMap((gate) => gate.differences ?? []) ?? [];
  const differenceFault = !isDeepStrictEqual(differences ?? [], found) && 'gives other differences than the proof';
  if (!isAccepted(outcome)) {
    return [
      differenceFault,
      (isAccepted(verdict) || reach !== null || patch !== null) &&
        `offers an accepted patch in a run that is ${outcome}`,
      (outcome === 'rejected' || outcome === 'inconclusive') &&
        outcome !== verdict &&
        'has another outcome than its verdict',
      verdict === 'rejected' && !proofs.some((proof) => proof.verdict === verdict) && 'has a verdict that no proof has',
    ];
  }
  const winner = judgedPatch(bundle);
  if (verdict !== outcome || winner?.proof.verdict !== outcome) return [`says ${outcome}, and no winning proof does`];
  const proofDoubts = winner.proof.gates.flatMap((gate) => gate.doubts);
  return [
    (reach === null || reach !== winner.proof.reach) && 'disagrees with the proof about what checked the patch',
    !isDeepStrictEqual(doubts, proofDoubts) && 'gives other doubts than the proof',
    statusesOf(summary.criteria) !== statusesOf(winner.proof.criteria) && 'meets other criteria than the proof',
    !isDeepStrictEqual(summary.plugins, winner.proof.plugins) && 'names other plugins than the proof',
    differenceFault,
    (patch !== winner.patch || !bundle.has(patch)) && 'does not offer the patch that was accepted',
  ];
}

function subjectFaults(bundle: Bundle, { subject, predicate }: Statement, proofs: Proof[]): (string | false)[] {
  const bases = subject.flatMap(({ digest }) => ('gitCommit' in digest ? digest.gitCommit : []));
  const trees = subject.flatMap(({ digest }) => ('gitTree' in digest ? digest.gitTree : []));
  const base = bundle.dataOf('intake')?.base.id;
  const treeAgrees = isAccepted(bundle.dataOf('postmortem')?.summary.outcome)
    ? isDeepStrictEqual(trees, [judgedPatch(bundle)?.proof.tree])
    : trees.every((tree) => proofs.some((proof) => proof.tree === tree));
  return [
    predicate.runId !== bundle.request.runId && 'seals another run',
    base !== undefined && !isDeepStrictEqual(bases, [base]) && 'is not bound to the base commit of the run',
    !treeAgrees && 'is not bound to the tree that was judged',
  ];
}
