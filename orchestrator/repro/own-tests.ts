import { passesNothing, runBaseline } from '../checks/baseline.ts';
import { deadlineAfter, reproDeadline } from '../checks/deadlines.ts';
import { failedTests, isGreen } from '../checks/outcome.ts';
import { baselineReceiptsOf, baselinesOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import { ownTestTreeOf, ownTestTreesAloneOf, submittedTreeOf } from '../run/submitted-trees.ts';
import { carriedFiles } from '../run/trees.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import { testId } from '../runners/reports/index.ts';
import type { ReproCandidates } from './candidates.ts';

/** The quickest command that runs the patch's tests as the suite does: a few files where that works, else the suite. */
export async function* ownTestRepros(run: Run): ReproCandidates {
  const [workspace, { tree, files }] = await Promise.all([run.workspace(), ownTestTreeOf(run)]);
  const { settings, store } = workspace;
  const own = (command: string, tests: string[] = [], on = tree) => ({
    repro: { command, source: 'patch' as const, tests, knownFailure: null },
    tree: on,
  });
  if (files.length === 0) return;
  if (settings.commands.failing) return yield own(settings.commands.failing);

  const known = await baselineReceiptsOf(run);
  const older = new Set(known.flatMap(failedTests));
  const runners = known.flatMap(({ report }) => report?.runners ?? []);
  const patched = await store.withFilesOf(await submittedTreeOf(run), tree, await leftUntracked(run));
  const runOn = async (on: string, command: string) => {
    const suite = known.find((receipt) => receipt.command === command);
    const seconds = suite ? deadlineAfter(settings, suite) : reproDeadline(settings, command, known);
    return (await runBaseline(workspace, { role: 'suite', command, tree: on, number: 1, seconds })).receipt;
  };
  const tried = new Set<string>();
  const unconfirmed: ReturnType<typeof own>[] = [];
  async function* focusedOn(some: string[], on = tree): ReproCandidates {
    const command = await focusedCommand(workspace, tree, some, runners);
    if (!command || tried.has(on + command)) return;
    tried.add(on + command);
    const [onBase, onPatch] = await Promise.all([runOn(on, command), runOn(patched, command)]);
    const failed = failedTests(onBase);
    const fresh = failed.filter((test) => !older.has(test));
    // A test that the patch mends may have failed before the patch rewrote it.
    const candidate = own(command, onPatch.exitCode !== 0 && fresh.length < failed.length ? fresh : [], on);
    // It may fail with the patch only because it lacks something that the suite's command does first.
    if (isGreen(onPatch, candidate.repro)) yield candidate;
    else unconfirmed.push(candidate);
  }

  yield* focusedOn(files);
  // One file that cannot load without the patch may keep the others from running.
  if (unconfirmed.length === 0)
    for (const alone of await ownTestTreesAloneOf(run)) yield* focusedOn([alone.file], alone.tree);
  for (const { command, exitCode } of await baselinesOf(run)) {
    const receipt = await runOn(tree, command);
    const fresh = receipt.report?.tests.filter((test) => test.status === 'failed' && !older.has(testId(test))) ?? [];
    if (exitCode === 0 ? receipt.exitCode === 0 : fresh.length === 0) continue;
    yield* focusedOn([...new Set(fresh.flatMap(({ file }) => file ?? []))]);
    yield own(command, exitCode === 0 ? [] : fresh.map(testId));
  }
  // Where the suite cannot run, the runner is not known, and neither is whether such a command is the right one.
  if (!(await baselinesOf(run)).some(passesNothing)) yield* unconfirmed;
}

/** The carried files that the patch does not add. */
async function leftUntracked(run: Run): Promise<string[]> {
  const patched = await (await run.workspace()).store.entries(await submittedTreeOf(run));
  return carriedFiles(run).filter((file) => !patched.has(file));
}
