// What kind of change a submitted patch is, by what fails without it.
import { HIDDEN } from '../bundle/hidden.ts';
import { reproDeadline } from '../checks/deadlines.ts';
import { sameFailure } from '../checks/failure/failure.ts';
import { callsWhatIsNew } from '../checks/failure/missing-name.ts';
import { matchReport, quotesError } from '../checks/failure/report-match.ts';
import { isProgramText, isTestFile } from '../checks/files/names.ts';
import { isGreen, isRealTest, wasKilled } from '../checks/outcome.ts';
import { runOnPatch } from '../checks/repro-runs.ts';
import { failureIn } from '../checks/subject.ts';
import type { Stop } from '../contracts/common.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { givenRepros } from '../repro/candidates.ts';
import { firstToFail, showsBug } from '../repro/first-to-fail.ts';
import { hiddenRepros } from '../repro/hidden-tests.ts';
import type { MeasuredRepro } from '../repro/measure.ts';
import { mendedTests } from '../repro/mended-tests.ts';
import { ownTestRepros } from '../repro/own-tests.ts';
import { findBrokenSuites, whyNoLoad, whyNotShown } from '../repro/stops.ts';
import { writeRepro } from '../repro/worker.ts';
import { baselineReceiptsOf, baselinesOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { ownTestTreeOf, patchedTreeOf, submittedTreeOf } from '../run/submitted-trees.ts';
import type { FoundRepro } from './source.ts';
import { whyNotBinding } from './written-repro.ts';

const REFACTOR: FoundRepro = { kind: 'refactor', measured: null, regressionTest: null, stop: null };
const NO_TEST: Record<'fix' | 'feature', Stop> = {
  fix: {
    cause: 'No failing command was given, and the patch brings no test that fails without it.',
    next: 'Pass --failing, or add a regression test to the patch.',
  },
  feature: {
    cause: 'The patch brings no test that fails without it, so nothing shows the feature.',
    next: 'Add a test of the feature to the patch.',
  },
};
const IF_A_REFACTOR = 'If the change is meant to keep behaviour, pass --kind refactor.';
/** How a change is titled that mends nothing, with the types of Conventional Commits. */
const KEEPS_BEHAVIOUR = /^(refactor\b|(perf|style|chore)(\(.*\))?:)/i;

/** The patch's kind, and the command that shows it where it has one. */
export async function kindAndRepro(run: Run): Promise<FoundRepro> {
  const { kind: stated } = run.bundle.request;
  if (stated === 'refactor' || (!stated && (await onlyChangesTests(run)))) return REFACTOR;
  const lists = [givenRepros(run), ownTestRepros(run), hiddenRepros(run), ...(stated ? [mendedTests(run)] : [])];
  // A patch that makes the command pass has shown that it reaches the code, so the review asks that later.
  const measured = await firstToFail(run, lists, { mustReachCode: false });
  const shown = { measured, regressionTest: null, stop: null };

  const isNew = measured !== null && stated !== 'fix' && (await failsForWantOfPatch(run, measured));
  if (isNew && stated) return { ...shown, kind: 'feature' };
  if (isNew && !tellsOfBug(run)) return (await bringsNewTest(run, measured)) ? { ...shown, kind: 'feature' } : REFACTOR;
  const kind = stated ?? 'fix';
  if (showsBug(measured)) return { ...shown, kind };

  const written = kind === 'fix' ? await writeRepro(run) : null;
  if (written && 'measured' in written && !written.stop)
    return { ...written, kind, stop: await whyNotBinding(run, written) };
  if (!stated && !(await claimsToFix(run, measured))) return REFACTOR;
  if (written && 'measured' in written) return { ...written, kind };

  const { cause, next } = (measured && whyNotShown(measured)) ?? (await whyNoCommand(run)) ?? NO_TEST[kind];
  const mayBeRefactor = !stated && !measured?.failure && !run.bundle.request.settings.commands.failing;
  const stop = {
    cause: written ? `${cause} ${written.declined}` : cause,
    next: mayBeRefactor ? `${next} ${IF_A_REFACTOR}` : next,
  };
  return { ...shown, kind, stop };
}

/** With the same code on both sides, the patch's tests cannot tell them apart. */
async function onlyChangesTests(run: Run): Promise<boolean> {
  if (run.bundle.request.settings.commands.failing || tellsOfBug(run) || run.bundle.has(HIDDEN)) return false;
  return (await ownTestTreeOf(run)).tree === (await patchedTreeOf(run));
}

const tellsOfBug = ({ bundle: { request } }: Run): boolean =>
  request.incident.telemetry !== undefined || quotesError(reportText(request.incident));

/** Whether a patch that no command shows is still offered as a fix. Held only to keeping behaviour, one that mends nothing would pass. */
async function claimsToFix(run: Run, measured: MeasuredRepro | null): Promise<boolean> {
  const { settings, incident } = run.bundle.request;
  if (settings.commands.failing || measured?.failure || tellsOfBug(run)) return true;
  if (!incident.report || KEEPS_BEHAVIOUR.test(incident.title) || measured?.repro.source !== 'patch') return false;
  // A report, with a test beside a change to the code.
  const [{ store }, own, patched] = await Promise.all([run.workspace(), ownTestTreeOf(run), patchedTreeOf(run)]);
  return (await store.changes(own.tree, patched)).some(({ file }) => isProgramText(file) && !isTestFile(file));
}

/** On the base the command cannot load or call something, which the patch supplies. */
async function failsForWantOfPatch(run: Run, measured: MeasuredRepro): Promise<boolean> {
  const { repro, failure, problem, receipts } = measured;
  if (!failure || repro.source === 'telemetry' || receipts.some(wasKilled)) return false;
  if (matchReport(reportText(run.bundle.request.incident), failure) === 'matches') return false;
  if (!problem) {
    if (repro.source !== 'patch') return false;
    const [{ store }, own, patched] = await Promise.all([run.workspace(), ownTestTreeOf(run), submittedTreeOf(run)]);
    return callsWhatIsNew(store, failure, { ...own, patched });
  }
  const onPatch = await withPatch(run, measured);
  return isGreen(onPatch, repro) || !sameFailure(await failureIn(await run.workspace(), onPatch, repro), failure);
}

/** Old tests that only follow moved or renamed code cannot load on the base either. */
async function bringsNewTest(run: Run, measured: MeasuredRepro): Promise<boolean> {
  if (measured.repro.source !== 'patch' || run.bundle.request.settings.commands.failing) return true;
  const namesIn = ({ report }: Receipt) => report?.tests.map(({ name }) => name).filter(isRealTest) ?? [];
  const known = new Set((await baselineReceiptsOf(run)).flatMap(namesIn));
  const names = namesIn(await withPatch(run, measured));
  return names.length === 0 || names.some((name) => !known.has(name));
}

async function withPatch(run: Run, { repro: { command } }: MeasuredRepro): Promise<Receipt> {
  const [workspace, tree, known] = await Promise.all([run.workspace(), patchedTreeOf(run), baselineReceiptsOf(run)]);
  const seconds = reproDeadline(workspace.settings, command, known);
  return runOnPatch(workspace, await baselinesOf(run), { command, tree, seconds });
}

const whyNoCommand = async (run: Run): Promise<Stop | undefined> =>
  (await whyNoLoad(run)) ?? (await findBrokenSuites(run))[0]?.stop;
