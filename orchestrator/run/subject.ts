import { deadlineAfter, experimentDeadline, reproDeadline } from '../checks/deadlines.ts';
import { asRun } from '../checks/repro-runs.ts';
import type { AnySubject, Basis, Subject } from '../checks/subject.ts';
import { reproIn } from '../contracts/artifacts.ts';
import type { Incident } from '../contracts/incident.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Brief, Measurements } from '../workers/engine.ts';
import { baselineReceiptsOf } from './baselines.ts';
import { checkFilesOf } from './check-files.ts';
import { dataOf } from './run.ts';
import type { Run } from './run.ts';
import { acceptedTreeOf, ownTestTreeOf, ownTestTreesAloneOf, patchedTreeOf } from './submitted-trees.ts';
import { baseTreeWith } from './trees.ts';

export const reportText = ({ title, report, logs }: Incident): string =>
  report ? [report.includes(title.replace(/…$/, '')) ? '' : title, report, logs].join('\n').trim() : '';

/** The reproduced bug, from the artifacts of the first three phases. */
export const subjectOf = memoizeWeak(async (run: Run): Promise<Subject> => {
  const { request } = run.bundle;
  const { repro, failure, runs, failures, receipts, kind } = dataOf(run, 'repro');
  if (!repro || !failure) throw new Error('There is no failure to work on.');
  const [own, ofSuites] = [receipts.map((id) => run.bundle.readReceipt(id)), await baselineReceiptsOf(run)];
  return {
    ...(await basisOf(run, await reproTreeOf(run))),
    ...(kind === 'feature' && { loadsOn: await patchedTreeOf(run) }),
    repro: asRun(repro),
    failure,
    steadyRuns: failures === runs ? own : [],
    failureRate: failures / runs,
    seconds: experimentDeadline(request.settings, repro.alone ?? repro.command, own),
    mostSeconds: reproDeadline(request.settings, repro.command, [...own, ...ofSuites]),
  };
});

/** What the run's patches are judged against, with the repro where it has one. */
export const anySubjectOf = memoizeWeak(async (run: Run): Promise<AnySubject> => {
  if (reproIn(dataOf(run, 'repro'))) return subjectOf(run);
  const { settings } = run.bundle.request;
  const seconds = Math.max(
    settings.budgets.reproSeconds,
    ...(await baselineReceiptsOf(run)).map((onBase) => deadlineAfter(settings, onBase)),
  );
  return { ...(await basisOf(run, await acceptedTreeOf(run))), repro: null, seconds, mostSeconds: seconds };
});

async function basisOf(run: Run, tree: string): Promise<Omit<Basis, 'seconds' | 'mostSeconds'>> {
  const { base, incident } = run.bundle.request;
  return {
    workspace: await run.workspace(),
    base,
    tree,
    report: reportText(incident),
    telemetry: incident.telemetry,
    baselines: dataOf(run, 'repro').baselines,
    baselineSeconds: Math.max(0, ...(await baselineReceiptsOf(run)).map(({ milliseconds }) => milliseconds / 1000)),
    checks: await checkFilesOf(run, tree, baseReceiptsOf(run)),
  };
}

/** The base with the test that the repro runs, where a patch or the repro worker brought one. */
async function reproTreeOf(run: Run): Promise<string> {
  const { repro, receipts, regressionTest: test } = dataOf(run, 'repro');
  if (repro?.source === 'patch') {
    const used = receipts.map((id) => run.bundle.readReceipt(id).tree);
    const alone = (await ownTestTreesAloneOf(run)).find(({ tree }) => used.includes(tree));
    return (alone ?? (await ownTestTreeOf(run))).tree;
  }
  return test ? baseTreeWith(run, test.file, run.bundle.readFile(test.stored)) : acceptedTreeOf(run);
}

/** The first runs of the repro and of the project's tests. */
export function baseReceiptsOf(run: Run): Receipt[] {
  const { receipts, baselines } = dataOf(run, 'repro');
  return [...receipts.slice(0, 1), ...baselines.map(({ receipt }) => receipt)].map((id) => run.bundle.readReceipt(id));
}

export const briefOf = async (run: Run, measured: Measurements): Promise<Brief> => ({
  subject: await subjectOf(run),
  measured,
  skill: run.bundle.dataOf('skill-match')?.match ?? null,
  criteria: run.bundle.request.criteria,
});

export const reproSeconds = ({ bundle }: Run, { command }: { command: string }): number =>
  reproDeadline(bundle.request.settings, command);
