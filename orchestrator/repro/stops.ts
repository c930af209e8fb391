import { passesNothing } from '../checks/baseline.ts';
import { remedyFor } from '../checks/deadlines.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { wasKilled, whyUnsettled } from '../checks/outcome.ts';
import { lackIn, printedBy } from '../checks/set-up/signs.ts';
import { failureIn } from '../checks/subject.ts';
import type { Stop } from '../contracts/common.ts';
import type { Baseline, Repro } from '../contracts/evidence.ts';
import { baselinesOf } from '../run/baselines.ts';
import { loadReproOf, loadStop } from '../run/load.ts';
import type { Run } from '../run/run.ts';
import { CANNOT_RUN } from './measure.ts';
import type { MeasuredRepro } from './measure.ts';

/** Why a load that telemetry calls for could not be tried. */
export async function whyNoLoad(run: Run): Promise<Stop | null> {
  const load = loadReproOf(run.bundle.request, await run.workspace());
  return load && 'stop' in load ? load.stop : null;
}

/** Each suite of which nothing passes on the base. Unless its set-up is to blame, the bug may be. */
export async function findBrokenSuites(run: Run): Promise<{ stop: Stop; blamesSetUp: boolean }[]> {
  const workspace = await run.workspace();
  const examine = async (baseline: Baseline) => {
    const receipt = run.bundle.readReceipt(baseline.receipt);
    const failure = await failureIn(workspace, receipt, { tests: [] });
    const lack = await lackIn(workspace, { tree: receipt.tree, failure, output: printedBy(receipt) });
    const killed = wasKilled(receipt) && {
      cause: `it ${whyUnsettled(receipt)}`,
      next: remedyFor(receipt, 'commandSeconds'),
    };
    const setUp = lack ?? killed;
    const { cause, next } = setUp || { cause: describeFailure(failure), next: CANNOT_RUN };
    return {
      stop: { cause: `\`${baseline.command}\` passes no test on the base: ${cause}.`, next },
      blamesSetUp: Boolean(setUp),
    };
  };
  return Promise.all((await baselinesOf(run)).filter(passesNothing).map(examine));
}

const WHOSE: Partial<Record<Repro['source'], string>> = {
  skill: ', borrowed from a skill,',
  patch: ", the patch's own test,",
};

/** Why a command that was tried shows no bug; null when it does. `leftOut` are uncommitted files that might matter. */
export function whyNotShown(
  { repro: { command, source }, failure, receipts, problem }: MeasuredRepro,
  leftOut: string[] = [],
): Stop | null {
  if (failure && !problem) return null;
  if (source === 'telemetry') return loadStop(failure, receipts.length);
  if (problem) {
    const next =
      problem.next === CANNOT_RUN ? 'Give a repro that loads on the base and fails on an assertion.' : problem.next;
    return { cause: `On the base \`${command}\` cannot run, which shows no bug: ${problem.cause}.`, next };
  }
  const dirty =
    leftOut.length > 0
      ? ` Uncommitted changes (${leftOut.slice(0, 3).join(', ')}) were left out: commit them if the bug or its test is there.`
      : '';
  return {
    cause: `\`${command}\`${WHOSE[source] ?? ''} passed all ${receipts.length} runs on the base.`,
    next: `Give a command that fails while the bug is there.${dirty}`,
  };
}
