import type { PhaseData } from '../contracts/artifacts.ts';
import type { Stop } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { EvidencePacket } from '../contracts/evidence.ts';
import { passesNothing } from '../checks/baseline.ts';
import { remedyFor } from '../checks/deadlines.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { wasKilled, whyUnsettled } from '../checks/outcome.ts';
import { gatherPacket } from '../diagnosis/leads.ts';
import { lackIn, printedBy } from '../checks/set-up/signs.ts';
import { failureIn } from '../checks/subject.ts';
import { systemGraph } from '../telemetry/graph/graph.ts';
import { loadReproOf, loadStop } from '../repro/load.ts';
import { reproCandidates } from '../repro/candidates.ts';
import { CANNOT_RUN, measureRepro } from '../repro/runs.ts';
import type { Measured } from '../repro/runs.ts';
import { writeRepro } from '../repro/worker.ts';
import { dataOf } from '../run/run.ts';
import type { PhaseStep, Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { baselinesOf, baseTreeOf, checkFilesOf } from '../run/trees.ts';
import { HELD_BACK, keepTests, storedTests } from '../run/written-tests.ts';

const MOST_TELEMETRY_LEADS = 10;
const IF_THE_BUG = 'If this error is the bug, quote it in the report.';

/** Finds a command that shows the bug, measures how often it does, and takes the baseline of the other tests. */
export const repro: PhaseStep<'repro'> = async (run) => {
  const [workspace, tree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  const baselines = baselinesOf(run);
  const [found, packet, baselineList] = await Promise.all([
    firstToFail(run, baselines),
    packetOf(run, tree),
    baselines,
  ]);
  refuseBrokenSetUp(found, baselineList);

  const isShown = found?.failure && !found.problem;
  const written = isShown ? null : await writeRepro(run, packet, baselineList);
  const accepted = written && 'measured' in written ? written : null;
  const measured = accepted?.measured ?? found;
  // A rerun is handed the held-back tests of the proof that it repeats.
  const others = accepted?.others ?? (run.bundle.request.submission ? storedTests(run, HELD_BACK) : []);

  const { receipts = [], failures = 0, failure = null } = measured ?? {};
  const ended = await stopOf(run, measured, loadReproOf(run.bundle.request, workspace));
  const stop =
    ended && written && 'declined' in written ? { ...ended, cause: `${ended.cause} ${written.declined}` } : ended;
  const data = {
    repro: measured?.repro ?? null,
    failure,
    runs: receipts.length,
    failures,
    receipts: receipts.map(({ id }) => id),
    baselines: baselineList,
    packet,
    regressionTest: accepted?.regressionTest ?? null,
    heldBack: await keepTests(run, HELD_BACK, others, baselineList),
    stop,
  };
  return {
    data,
    text:
      failure && !stop
        ? `fails ${failures} of ${receipts.length} runs: ${describeFailure(failure)}`
        : (stop?.cause ?? ''),
  };
};

async function packetOf(run: Run, tree: string): Promise<EvidencePacket> {
  const { incident, base } = run.bundle.request;
  const [workspace, checks] = await Promise.all([run.workspace(), checkFilesOf(run, tree)]);
  const packet = await gatherPacket(workspace, base, reportText(incident), checks);
  if (!incident.telemetry) return packet;
  // The words of such a report are ReplayX's own, and lead nowhere.
  const graph = await systemGraph(workspace, base, incident.telemetry, checks);
  const leads = graph.suspects.map(({ strength, reason, ...place }) => ({
    ...place,
    score: strength,
    reasons: [reason],
  }));
  return { ...packet, leads: leads.slice(0, MOST_TELEMETRY_LEADS), graph };
}

/** The first candidate that fails for a reason of its own, or else the first that was tried. */
async function firstToFail(run: Run, baselines: Promise<PhaseData['repro']['baselines']>): Promise<Measured | null> {
  const tried: Measured[] = [];
  for await (const { repro: candidate, tree } of reproCandidates(run, baselines)) {
    const measured = await measureRepro(run, candidate, tree);
    if (measured.failure && !measured.problem) return measured;
    tried.push(measured);
  }
  return tried.findLast(({ repro: { source } }) => source === 'patch') ?? tried[0] ?? null;
}

function refuseBrokenSetUp(measured: Measured | null, baselines: PhaseData['repro']['baselines']): void {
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

/** Why a suite of which nothing passes cannot run, when its failure says so. */
async function brokenSuite(run: Run): Promise<Stop | null> {
  const workspace = await run.workspace();
  for (const baseline of (await baselinesOf(run)).filter(passesNothing)) {
    const receipt = run.bundle.readReceipt(baseline.receipt);
    const failure = await failureIn(workspace, receipt, { tests: [] });
    const lack = await lackIn(workspace, { tree: receipt.tree, failure, output: printedBy(receipt) });
    const passesNone = `\`${baseline.command}\` passes no test on the base`;
    if (lack) return { cause: `${passesNone}: ${lack.cause}.`, next: lack.next };
    if (wasKilled(receipt))
      return { cause: `${passesNone}: it ${whyUnsettled(receipt)}.`, next: remedyFor(receipt, 'commandSeconds') };
    if (run.bundle.request.submission)
      return { cause: `${passesNone}: ${describeFailure(failure)}.`, next: CANNOT_RUN };
  }
  return null;
}

async function stopOf(run: Run, measured: Measured | null, load: ReturnType<typeof loadReproOf>): Promise<Stop | null> {
  const { uncommitted } = dataOf(run, 'intake');
  const isPatch = run.bundle.request.submission !== null;
  if (!measured && load && 'stop' in load) return load.stop;
  if (!measured) {
    const broken = await brokenSuite(run);
    if (broken) return broken;
    return isPatch
      ? {
          cause: 'No failing command was given, and the patch brings no test that fails without it.',
          next: 'Pass --failing, or add a regression test to the patch.',
        }
      : {
          cause: 'No command shows this bug: none was given, no skill matches, and no failing test matches the report.',
          next: 'Write a script or test that fails on it, starting from the leads, and run again with --failing "COMMAND". It need not be committed.',
        };
  }
  const {
    repro: { command, source },
    failure,
    receipts,
    problem,
  } = measured;
  if (failure && !problem) return null;
  if (source === 'telemetry') return loadStop(failure, receipts.length);
  if (problem) {
    const next =
      problem.next === CANNOT_RUN ? 'Give a repro that loads on the base and fails on an assertion.' : problem.next;
    return { cause: `On the base \`${command}\` cannot run, which shows no bug: ${problem.cause}.`, next };
  }
  const dirty =
    uncommitted.length > 0 && !isPatch
      ? ` Uncommitted changes (${uncommitted.slice(0, 3).join(', ')}) were left out: commit them if the bug or its test is there.`
      : '';
  const whose = {
    operator: '',
    skill: ', borrowed from a skill,',
    suite: '',
    codex: '',
    patch: ", the patch's own test,",
  }[source];
  return {
    cause: `\`${command}\`${whose} passed all ${receipts.length} runs on the base.`,
    next: `Give a command that fails while the bug is there.${dirty}`,
  };
}
