import { OperatorError } from '../contracts/errors.ts';
import type { Baseline } from '../contracts/evidence.ts';
import { baselinesOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import { codeSpan } from '../text/code-span.ts';
import { givenRepros } from './candidates.ts';
import type { ReproCandidates } from './candidates.ts';
import { mayFailByChance } from './chance.ts';
import { CANNOT_RUN, measureRepro } from './measure.ts';
import type { MeasuredRepro, MeasureOptions } from './measure.ts';
import { ownTestRepros } from './own-tests.ts';
import { onlyAddsChecks } from './written-tests.ts';

const IF_THE_BUG = 'If this error is the bug, quote it in the report.';
const IF_A_FEATURE = 'If the patch adds what it lacks, pass --kind feature.';

export const showsBug = (measured: MeasuredRepro | null): boolean => Boolean(measured?.failure && !measured.problem);

/** The first candidate that shows the bug, or else the one that says most about why none does. */
export async function firstToFail(
  run: Run,
  lists: ReproCandidates[],
  options: MeasureOptions,
): Promise<MeasuredRepro | null> {
  const find = async () => (await failsByAddedTests(run)) ?? tryEach(run, lists, options);
  const [measured, baselines] = await Promise.all([find(), baselinesOf(run)]);
  refuseBrokenSetUp(run, measured, baselines);
  return measured;
}

/** For a command that passes on the base and fails steadily with the tests that the patch adds. With no sign of flakiness, it is not tried for that. */
async function failsByAddedTests(run: Run): Promise<MeasuredRepro | null> {
  const { submission, settings } = run.bundle.request;
  if (!submission || !settings.commands.failing) return null;
  const options = { mustReachCode: false, isQuick: true };
  const given = await tryEach(run, [givenRepros(run)], options);
  if (given?.failure || !(await onlyAddsChecks(run)) || (await mayFailByChance(run))) return null;
  const own = await tryEach(run, [ownTestRepros(run)], options);
  return showsBug(own) && own?.failures === own?.receipts.length ? own : null;
}

async function tryEach(run: Run, lists: ReproCandidates[], options: MeasureOptions): Promise<MeasuredRepro | null> {
  const tried: MeasuredRepro[] = [];
  for (const candidates of lists) {
    for await (const candidate of candidates) {
      const measured = await measureRepro(run, candidate, options);
      if (showsBug(measured) || (measured.failure && run.bundle.request.kind === 'feature')) return measured;
      tried.push(measured);
    }
  }
  const own = tried.filter(({ repro: { source } }) => source === 'patch');
  return own.find(({ failure }) => failure) ?? own.at(-1) ?? tried[0] ?? null;
}

function refuseBrokenSetUp({ bundle }: Run, measured: MeasuredRepro | null, baselines: Baseline[]): void {
  const { kind, submission } = bundle.request;
  if (kind !== 'feature' && measured?.repro.source === 'operator' && measured.failure && measured.problem) {
    const { cause, next } = measured.problem;
    const ifNew = submission && !kind ? ` ${IF_A_FEATURE}` : '';
    throw new OperatorError(
      `failing: ${codeSpan(measured.repro.command)} cannot run: ${cause}.`,
      `${next} ${IF_THE_BUG}${ifNew}`,
    );
  }
  const missing = baselines.find(({ exitCode, command }) => exitCode === 127 && !/^(npm|pnpm|yarn) /.test(command));
  if (missing)
    throw new OperatorError(
      `${missing.role}: ${codeSpan(missing.command)} cannot run: a command in it was not found.`,
      CANNOT_RUN,
    );
}
