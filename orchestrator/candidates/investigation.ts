import type { Stop } from '../contracts/common.ts';
import { givenRepros, inferredRepros } from '../repro/candidates.ts';
import { firstToFail, showsBug } from '../repro/first-to-fail.ts';
import type { MeasuredRepro } from '../repro/measure.ts';
import { findBrokenSuites, whyNoLoad, whyNotShown } from '../repro/stops.ts';
import { writeRepro } from '../repro/worker.ts';
import { isBaseStillRunning } from '../run/baselines.ts';
import { dataOf } from '../run/run.ts';
import type { Run } from '../run/run.ts';
import { proposePatches } from './propose.ts';
import type { CandidateSource } from './source.ts';

const NO_COMMAND: Stop = {
  cause: 'No command shows this bug: none was given, no skill matches, and no failing test matches the report.',
  next: 'Write a script or test that fails on it, starting from the leads, and run again with --failing "COMMAND". It need not be committed.',
};

/** The run finds the cause itself, and its workers propose patches. */
export const investigation: CandidateSource = {
  skips: {},
  givenTree: () => Promise.resolve(null),

  async findRepro(run) {
    const finding = firstToFail(run, [givenRepros(run), inferredRepros(run)], { mustReachCode: true });
    const writing = writeUnlessFound(run, finding);
    run.beside.push(Promise.allSettled([writing]));
    const measured = await finding;
    const written = showsBug(measured) ? null : await writing;
    if (written && 'measured' in written) return written;
    const stop = measured ? whyNotShown(measured, dataOf(run, 'intake').uncommitted) : await whyNoCommand(run);
    const told = stop && written ? { ...stop, cause: `${stop.cause} ${written.declined}` } : stop;
    return { measured, regressionTest: null, stop: told };
  },

  propose: proposePatches,
};

/** A long suite seldom turns out to show the bug, so the worker does not wait for it. */
async function writeUnlessFound(run: Run, finding: Promise<MeasuredRepro | null>): ReturnType<typeof writeRepro> {
  const isWanted = Promise.allSettled([finding]).then(
    ([found]) => found.status === 'fulfilled' && !showsBug(found.value),
  );
  const hasOtherLead = Boolean(run.bundle.request.incident.telemetry ?? run.bundle.dataOf('skill-match')?.match);
  const starts = (!hasOtherLead && (await isBaseStillRunning(run))) || (await isWanted);
  return starts ? writeRepro(run, isWanted) : null;
}

const whyNoCommand = async (run: Run): Promise<Stop> =>
  (await whyNoLoad(run)) ?? (await findBrokenSuites(run)).find(({ blamesSetUp }) => blamesSetUp)?.stop ?? NO_COMMAND;
