import { outcomeOf } from '../checks/outcome.ts';
import { runsIn } from '../checks/repeats.ts';
import type { RunRepro } from '../checks/repro-runs.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Repro } from '../contracts/evidence.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { Kind } from '../contracts/kind.ts';
import type { GateResult, Proof } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Finding } from './finding.ts';
import { hasRepro } from './review.ts';
import type { ReproReview, Review } from './review.ts';

/** One question that a patch must answer. */
export interface Gate {
  /** Stored in proofs, so it never changes. */
  name: string;
  /** Without it the gate applies to every patch. */
  applies?: (facts: Facts) => boolean;
  /** A patch is not accepted while this gate could not be checked. */
  isMandatory?: boolean;
  /** `earlier` are the results of the stages before its own. */
  run: (review: Review, earlier: GateResult[]) => Promise<Finding>;
  /** What it can do before the suite has ended, for a gate that needs the suite or `earlier`. It is run in its turn all the same. */
  ahead?: (review: Review, earlier: GateResult[]) => Promise<Finding>;
  /** Whether its receipts bear out a pass. `replayx verify` asks this, so it runs nothing. */
  judge: (record: GateRecord) => boolean;
}

/** A gate that has nothing to ask of a change with no repro. `withRepro` puts it among the others. */
export interface ReproGate extends Pick<Gate, 'name' | 'isMandatory'> {
  applies?: (facts: Facts & { repro: Repro }) => boolean;
  run: (review: ReproReview) => Promise<Finding>;
  judge: (record: ReproRecord) => boolean;
}

export const withRepro = ({ applies, run, judge, ...gate }: ReproGate): Gate => ({
  ...gate,
  applies: ({ repro, ...facts }) => repro !== null && (applies?.({ ...facts, repro }) ?? true),
  run(review) {
    if (!hasRepro(review)) throw new Error(`The gate ${gate.name} needs a repro.`);
    return run(review);
  },
  judge: ({ repro, ...record }) => repro !== null && judge({ ...record, repro }),
});

/** What is known of a patch before any gate runs. */
export interface Facts {
  origin: Proof['origin'];
  kind: Kind;
  repro: Repro | null;
  hasHiddenTests: boolean;
  hasReviewer: boolean;
}

/** What a bundle holds of one gate. */
export interface GateRecord extends Pick<PhaseData['repro'], 'baselines'> {
  result: GateResult;
  /** Those that the result cites. */
  receipts: Receipt[];
  proof: Pick<Proof, 'tree' | 'redTree' | 'greenTree' | 'gates'>;
  repro: Repro | null;
  /** Only of a run of release 0.1.0. */
  hiddenTests: WrittenTest[];
  readReceipt: (id: string) => Receipt;
}

export type ReproRecord = GateRecord & { repro: RunRepro };

/** The cited runs of a command on a tree, with no file rewritten. */
export const plainRuns = (receipts: Receipt[], tree: string, command: string): Receipt[] =>
  receipts.filter((run) => run.tree === tree && run.command === command && run.rewritten.length === 0);

/** The repro's cited runs on the base and on the patch. */
export const reproRuns = ({ receipts, proof, repro }: ReproRecord): [onBase: Receipt[], onPatch: Receipt[]] => [
  plainRuns(receipts, proof.redTree, repro.command).flatMap(runsIn),
  plainRuns(receipts, proof.greenTree, repro.command).flatMap(runsIn),
];

export const labelled = (receipts: Receipt[], label: string): Receipt[] =>
  receipts.filter(({ id }) => id.startsWith(`${label}-`) || id.startsWith(`${label}.`));

/** For a gate that decides by many trials in one process: whatever real run of the patch failed is shown as a doubt. */
export const showsItsFailures = ({ result, receipts, proof, repro }: ReproRecord): boolean =>
  receipts.every(
    (run) =>
      run.tree === proof.redTree ||
      outcomeOf(run, repro) !== 'red' ||
      result.doubts.some(({ witness }) => witness?.receipt === run.id),
  );
