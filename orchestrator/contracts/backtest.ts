import * as z from 'zod';
import { Digest, FormatVersion, GitId, RunId } from './common.ts';
import { Verdict } from './proof.ts';

const OfCommit = z.strictObject({ commit: GitId, subject: z.string(), date: z.string() });

/** The commit that brought the bug, judged as the change that it was. */
const JudgedCulprit = OfCommit.extend({
  verdict: Verdict,
  /** Whether its proof has a difference, or a failing independent test, that the later fix puts back as it was. */
  shown: z.boolean(),
  /** That difference's call, or that test's name. */
  shownBy: z.string().nullable(),
  proof: RunId,
});
export type JudgedCulprit = z.infer<typeof JudgedCulprit>;

/** What ReplayX would have said of one real fix. */
export const BacktestFix = OfCommit.extend({
  verdict: Verdict,
  /** Why the fix was not accepted. */
  reason: z.string().nullable(),
  /** Old checks that the fix changes. It was judged again with those changes accepted, as its reviewers accepted them. */
  acceptedChecks: z.array(z.string()),
  /** The place of the first suspect that the fix changed. Null when no suspect is such a line. */
  rank: z.int().positive().nullable(),
  culprit: JudgedCulprit.nullable(),
  seconds: z.number(),
  proof: RunId,
  diagnosis: RunId,
});
export type BacktestFix = z.infer<typeof BacktestFix>;

const SkippedCommit = OfCommit.extend({
  cause: z.string(),
  /** Its tests could not run, which another install may change. */
  cannotRun: z.boolean(),
});
type SkippedCommit = z.infer<typeof SkippedCommit>;

export const BacktestResult = z.union([BacktestFix, SkippedCommit]);
export type BacktestResult = z.infer<typeof BacktestResult>;

/** One commit's result as it is kept. `conditions` is a digest of the release, the settings and the engine. */
export const KeptResult = z.strictObject({ formatVersion: FormatVersion, conditions: Digest, result: BacktestResult });
export type KeptResult = z.infer<typeof KeptResult>;

/** Newest first. */
export const Backtest = z.strictObject({ fixes: z.array(BacktestFix), skipped: z.array(SkippedCommit) });
export type Backtest = z.infer<typeof Backtest>;

export const BacktestList = z.strictObject({ backtests: z.array(Backtest.extend({ project: z.string() })) });
export type BacktestList = z.infer<typeof BacktestList>;

export const backtestOf = (results: BacktestResult[]): Backtest => ({
  fixes: results.filter((result) => 'verdict' in result),
  skipped: results.filter((result) => 'cause' in result),
});
