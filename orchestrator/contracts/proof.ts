import * as z from 'zod';
import { GitId, ReceiptId } from './common.ts';
import { CriteriaMap } from './criteria.ts';
import { Difference, SavedTest } from './differences.ts';
import { WrittenTest } from './independent-tests.ts';
import { Kind } from './kind.ts';
import { LoadedPlugin } from './plugins.ts';
import { SandboxKind } from './receipt.ts';
import { LoadCurves } from './telemetry.ts';
import { Candidate } from './theory.ts';

/** A patch that holds is `proven` when independent checks held too, and `passed` when none looked. */
export const Verdict = z.enum(['proven', 'passed', 'rejected', 'inconclusive']);
export type Verdict = z.infer<typeof Verdict>;

export const Reach = z.enum(['own-test', 'checks', 'independent', 'telemetry', 'suite', 'unchanged']);
export type Reach = z.infer<typeof Reach>;

/** A reach as people read it. */
export const CHECKED_BY: Record<Reach, string> = {
  'own-test': "checked by its author's test and existing tests",
  checks: 'checked by the repro and existing tests',
  independent: 'checked by the repro, existing tests and hidden tests',
  telemetry: 'checked by existing tests and by telemetry measured under load',
  suite: 'checked by existing tests',
  unchanged: 'checked by existing tests and by independent ones that the base passes too',
};

/** The verdict of a patch that holds. */
export const verdictAt = (reach: Reach): 'proven' | 'passed' =>
  reach === 'independent' || reach === 'telemetry' || reach === 'unchanged' ? 'proven' : 'passed';

export const GateName = z.string().regex(/^[a-z][a-z-]*$/);

/** How to see a finding again: apply `diff` to the patched tree, if there is one, and run `command`. */
export const Witness = z.strictObject({ command: z.string(), diff: z.string().nullable(), receipt: ReceiptId });
export type Witness = z.infer<typeof Witness>;

export const Doubt = z.strictObject({ gate: GateName, text: z.string(), witness: Witness.nullable() });
export type Doubt = z.infer<typeof Doubt>;

/** Lines of a file in the patched tree, both ends included. */
export const LineRange = z.strictObject({ file: z.string(), from: z.int().positive(), to: z.int().positive() });
export type LineRange = z.infer<typeof LineRange>;

export const GateResult = z.strictObject({
  gate: GateName,
  /** `not-checked` could not run on the base, or was not reached. `inconclusive` ran and settled nothing. */
  status: z.enum(['passed', 'refused', 'inconclusive', 'not-checked']),
  reason: z.string(),
  witness: Witness.nullable(),
  doubts: z.array(Doubt),
  /** What this gate left unchecked although it ran. */
  notChecked: z.array(z.string()),
  receipts: z.array(ReceiptId),
  /** The independent tests that it ran. */
  tests: z.array(WrittenTest).optional(),
  /** What it found to behave otherwise with the patch, the unexplained first, and the tests that show it. */
  differences: z.array(Difference).optional(),
  savedTests: z.array(SavedTest).optional(),
  /** The checks whose change stands in the way, and which `--accept-check` may accept. */
  checksToAccept: z.array(z.string()).optional(),
  /** The changed lines that no test runs. Absent where that was not measured. */
  unrunLines: z.array(LineRange).optional(),
  /** The first run of the load on each side. */
  curves: z.strictObject({ base: LoadCurves, patch: LoadCurves }).optional(),
});
export type GateResult = z.infer<typeof GateResult>;

export const Proof = z.strictObject({
  strategy: Candidate.shape.strategy,
  origin: Candidate.shape.origin,
  revision: Candidate.shape.revision,
  /** Absent from older proofs, which are all of fixes. */
  kind: Kind.optional(),
  /** The tree that would be delivered. */
  tree: GitId,
  /** The trees that the commands ran on. They differ from base and delivered tree only by check files. */
  redTree: GitId,
  greenTree: GitId,
  sandbox: SandboxKind,
  verdict: Verdict,
  /** Null unless accepted. */
  reach: Reach.nullable(),
  /** Of a passed patch: what would prove it, in one line. */
  toProve: z.string().optional(),
  /** Each acceptance criterion with its tests. A proven patch meets all. */
  criteria: CriteriaMap.optional(),
  /** The gates that applied to it. A gate that is added later is not asked of it. */
  required: z.array(GateName).optional(),
  gates: z.array(GateResult),
  plugins: z.array(LoadedPlugin).optional(),
});
export type Proof = z.infer<typeof Proof>;
