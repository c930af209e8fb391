import * as z from 'zod';
import { GitId, ReceiptId } from './common.ts';
import { SandboxKind } from './receipt.ts';
import { LoadCurves } from './telemetry.ts';
import { Candidate } from './theory.ts';

export const Verdict = z.enum(['proven', 'rejected', 'inconclusive']);
export type Verdict = z.infer<typeof Verdict>;

export const Reach = z.enum(['own-test', 'checks', 'independent']);
export type Reach = z.infer<typeof Reach>;

export const REACH_MEANING: Record<Reach, string> = {
  'own-test': 'the only repro is a test that the patch brought',
  checks: "the incident's own repro and the project's tests",
  independent: "also a check that the patch's author never saw",
};

/**
 * `pinned-down` is only for a patch found by search, and `stabilisation` for a repro that is a load.
 * `held-back` and `counter-tests` run tests that Codex wrote.
 */
export const GATES = [
  'base-checks',
  'red',
  'green',
  'no-test-lost',
  'really-ran',
  'disguise',
  'counterexamples',
  'cause',
  'stabilisation',
  'held-back',
  'counter-tests',
  'build',
  'delivered-tree',
  'pinned-down',
] as const;
export const GateName = z.enum(GATES);
export type GateName = z.infer<typeof GateName>;

/** How to see a finding again: apply `diff` to the patched tree, if there is one, and run `command`. */
export const Witness = z.strictObject({ command: z.string(), diff: z.string().nullable(), receipt: ReceiptId });
export type Witness = z.infer<typeof Witness>;

export const Doubt = z.strictObject({ gate: GateName, text: z.string(), witness: Witness.nullable() });
export type Doubt = z.infer<typeof Doubt>;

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
  /** The first run of the load on each side. */
  curves: z.strictObject({ base: LoadCurves, patch: LoadCurves }).optional(),
});
export type GateResult = z.infer<typeof GateResult>;

export const Proof = z.strictObject({
  strategy: Candidate.shape.strategy,
  origin: Candidate.shape.origin,
  /** The tree that would be delivered. */
  tree: GitId,
  /** The trees that the commands ran on. They differ from base and delivered tree only by check files. */
  redTree: GitId,
  greenTree: GitId,
  sandbox: SandboxKind,
  verdict: Verdict,
  /** Null unless proven. */
  reach: Reach.nullable(),
  gates: z.array(GateResult),
});
export type Proof = z.infer<typeof Proof>;
