import type { Source } from '../../languages/javascript/syntax/source.ts';
import type { Trace } from '../../checks/trace.ts';
import type { Rewrites } from '../../workspace/copies.ts';
import type { ReproReview } from '../review.ts';

/** The repro in other circumstances, which a right patch does not notice. */
export interface Scenario {
  /** Completes "The bug comes back …". */
  name: string;
  command?: string;
  env?: Record<string, string>;
  rewrites: (side: 'before' | 'after') => Rewrites;
  /**
   * Which failure speaks against the patch: the bug's own, which is the default; any wrong answer to the assertion that
   * showed the bug; or none, where the base's own switches may be the cause.
   */
  blames?: 'bug' | 'assertion' | 'nothing';
}

export interface ScenarioInput {
  review: ReproReview;
  trace: Trace;
  /** The repro's check files, parsed. */
  checks: Source[];
  /** The repro's command and the text of its checks. What they set on purpose is input, not circumstance. */
  given: string;
}

/** Ways to make one kind of scenario, most thorough first. The first that settles something is used. */
export type MakeScenarios<Made = Scenario[]> = (input: ScenarioInput) => Made;
