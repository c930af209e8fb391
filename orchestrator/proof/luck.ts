import type { Repro } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { isGreen } from '../checks/outcome.ts';

export const MOST_LUCK = 1 / 1000;

/**
 * Fisher's exact test, one-sided, for a patch that never failed: if the patch changed nothing,
 * the chance that every one of the failures would fall among the base's runs.
 */
export function luckOf(baseRuns: number, baseFailures: number, patchRuns: number): number {
  let chance = 1;
  for (let failure = 0; failure < baseFailures; failure++)
    chance *= (baseRuns - failure) / (baseRuns + patchRuns - failure);
  return chance;
}

interface RunsJudgement {
  status: 'passed' | 'refused' | 'inconclusive';
  failures: number;
  luck: number;
  /** The first run of the patch that failed. */
  stillRed: Receipt | undefined;
}

/** A steady failure passes on as few runs as the project budgets. A flaky one must beat the odds. */
export function judgeRuns(onBase: Receipt[], onPatch: Receipt[], repro: Repro): RunsJudgement {
  const failures = onBase.filter((run) => !isGreen(run, repro)).length;
  const stillRed = onPatch.find((run) => !isGreen(run, repro));
  const luck = luckOf(onBase.length, failures, onPatch.length);
  const isSteady = failures > 0 && failures === onBase.length && onPatch.length >= onBase.length;
  return {
    status: stillRed ? 'refused' : luck < MOST_LUCK || isSteady ? 'passed' : 'inconclusive',
    failures,
    luck,
    stillRed,
  };
}
