import { OperatorError } from '../contracts/errors.ts';
import type { Baseline } from '../contracts/evidence.ts';
import { baselinesOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import type { ReproCandidates } from './candidates.ts';
import { CANNOT_RUN, measureRepro } from './measure.ts';
import type { MeasuredRepro, MeasureOptions } from './measure.ts';

const IF_THE_BUG = 'If this error is the bug, quote it in the report.';

export const showsBug = (measured: MeasuredRepro | null): boolean => Boolean(measured?.failure && !measured.problem);

/** The first candidate that shows the bug, or else the one that says most about why none does. */
export async function firstToFail(
  run: Run,
  lists: ReproCandidates[],
  options: MeasureOptions,
): Promise<MeasuredRepro | null> {
  const [measured, baselines] = await Promise.all([tryEach(run, lists, options), baselinesOf(run)]);
  refuseBrokenSetUp(measured, baselines);
  return measured;
}

async function tryEach(run: Run, lists: ReproCandidates[], options: MeasureOptions): Promise<MeasuredRepro | null> {
  const tried: MeasuredRepro[] = [];
  for (const candidates of lists) {
    for await (const candidate of candidates) {
      const measured = await measureRepro(run, candidate, options);
      if (showsBug(measured)) return measured;
      tried.push(measured);
    }
  }
  return tried.findLast(({ repro: { source } }) => source === 'patch') ?? tried[0] ?? null;
}

function refuseBrokenSetUp(measured: MeasuredRepro | null, baselines: Baseline[]): void {
  if (measured?.repro.source === 'operator' && measured.failure && measured.problem) {
    const { cause, next } = measured.problem;
    throw new OperatorError(`failing: \`${measured.repro.command}\` cannot run: ${cause}.`, `${next} ${IF_THE_BUG}`);
  }
  const missing = baselines.find(({ exitCode, command }) => exitCode === 127 && !/^(npm|pnpm|yarn) /.test(command));
  if (missing)
    throw new OperatorError(
      `${missing.role}: \`${missing.command}\` cannot run: a command in it was not found.`,
      CANNOT_RUN,
    );
}
