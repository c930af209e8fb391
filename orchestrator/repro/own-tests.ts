import { passesNothing, runBaseline } from '../checks/baseline.ts';
import { deadlineAfter, reproDeadline } from '../checks/deadlines.ts';
import { failedTests, isGreen, outcomeOf } from '../checks/outcome.ts';
import { runOnBase, runOnPatch } from '../checks/repro-runs.ts';
import { baselineReceiptsOf, baselinesOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import { ownTestTreeOf, ownTestTreesAloneOf, patchedTreeOf } from '../run/submitted-trees.ts';
import { keepsFilesApart, onlyRunsTests } from '../runners/alone.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import { testId } from '../runners/reports/index.ts';
import type { ReproCandidates } from './candidates.ts';
import { writtenTitles } from './written-tests.ts';

/** The quickest command that runs the patch's tests as the suite does: a few files where that works, else the suite. */
export async function* ownTestRepros(run: Run): ReproCandidates {
  const [workspace, { tree, files }] = await Promise.all([run.workspace(), ownTestTreeOf(run)]);
  const { settings } = workspace;
  const own = (command: string, tests: string[] = [], on = tree) => ({
    repro: { command, source: 'patch' as const, tests, knownFailure: null },
    tree: on,
  });
  if (files.length === 0) return;
  const known = await baselineReceiptsOf(run);
  const { failing } = settings.commands;
  // A suite that passes on the base must pass with the patch anyway, so naming it says no more than naming nothing.
  if (failing && !known.some(({ command, exitCode }) => command === failing && exitCode === 0))
    return yield own(failing);

  const older = new Set(known.flatMap(failedTests));
  const runners = known.flatMap(({ report }) => report?.runners ?? []);
  const patched = await patchedTreeOf(run);
  const onBothSides = (command: string, on: string) => {
    const seconds = reproDeadline(settings, command, known);
    return Promise.all([
      runOnBase(workspace, { command, tree: on, seconds }),
      runOnPatch(workspace, [], { command, tree: patched, seconds }),
    ]);
  };
  let needsPatch = false;
  /** The files that were seen to pass on the base. */
  const passing = new Set<string | null>();
  const tried = new Set<string>();
  const unconfirmed: ReturnType<typeof own>[] = [];
  async function* focusedOn(some: string[], on = tree, few?: string): ReproCandidates {
    const [direct, usual] = await Promise.all(
      [true, false].map((isDirect) => focusedCommand(workspace, tree, some, runners, { isDirect })),
    );
    if (!direct || !usual || tried.has(on + usual)) return;
    tried.add(on + usual);
    const command = (await onBothSides(direct, on))[1].exitCode === 0 ? direct : usual;
    const [onBase, onPatch] = await onBothSides(command, on);
    const failed = failedTests(onBase);
    const fresh = failed.filter((test) => !older.has(test));
    // A test that the patch mends may have failed before the patch rewrote it, beside others that still do.
    const shown = fresh.length > 0 ? fresh : failed.filter((test) => isGreen(onPatch, { tests: [test] }));
    const candidate = own(command, onPatch.exitCode !== 0 && shown.length < failed.length ? shown : [], on);
    // It may fail with the patch only because it lacks something that the suite's command does first.
    if (!isGreen(onPatch, candidate.repro)) return void unconfirmed.push(candidate);
    needsPatch ||= !isGreen(onBase, candidate.repro);
    if (onBase.exitCode === 0) for (const { file } of onBase.report?.tests ?? []) passing.add(file);
    // Only the patch's own tests are run on, in case they fail now and then.
    yield few && onBase.exitCode === 0 ? own(few) : candidate;
  }

  const names = await writtenTitles(run);
  const named = names && (await focusedCommand(workspace, tree, files, runners, { names, isDirect: true }));
  // Such a command is nearly always measured, which takes a second run on the base. Later that would run alone.
  if (named && workspace.cores > 1 && settings.budgets.runs > 1) {
    const place = { command: named, tree, seconds: reproDeadline(settings, named, known) };
    void Promise.allSettled([runOnBase(workspace, place, 'repro.2')]);
  }
  const outcomes = named ? (await onBothSides(named, tree)).map((one) => outcomeOf(one, { tests: [] })).join() : '';
  if (named && outcomes === 'red,green') yield own(named);
  yield* focusedOn(files, tree, named && outcomes === 'green,green' ? named : undefined);
  // One file that cannot load without the patch may keep the others from running.
  if (unconfirmed.length === 0 && needsPatch)
    for (const alone of await ownTestTreesAloneOf(run)) yield* focusedOn([alone.file], alone.tree);
  // These tests fail without the patch, and the suite would only show the same.
  if (needsPatch) return;
  for (const onBase of known) {
    const { command, exitCode } = onBase;
    // Such a suite would run these files just as they have run.
    const isApart = keepsFilesApart(onBase.report?.runners ?? []) && (await onlyRunsTests(workspace, command));
    if (isApart && files.every((file) => passing.has(file))) continue;
    const seconds = deadlineAfter(settings, onBase);
    const { receipt } = await runBaseline(workspace, { role: 'suite', command, tree, number: 1, seconds });
    const fresh = receipt.report?.tests.filter((test) => test.status === 'failed' && !older.has(testId(test))) ?? [];
    if (exitCode === 0 ? receipt.exitCode === 0 : fresh.length === 0) continue;
    yield* focusedOn([...new Set(fresh.flatMap(({ file }) => file ?? []))]);
    yield own(command, exitCode === 0 ? [] : fresh.map(testId));
  }
  // Where the suite cannot run, the runner is not known, and neither is whether such a command is the right one.
  if (!(await baselinesOf(run)).some(passesNothing)) yield* unconfirmed;
}
