// Whether a commit is a fix. This is settled apart from its proof, so that no verdict chooses the cases that it is scored on.
import { runBaseline } from '../checks/baseline.ts';
import { deadlineAfter } from '../checks/deadlines.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { callsWhatIsNew } from '../checks/failure/missing-name.ts';
import { checksOfChange } from '../checks/files/of-change.ts';
import { withChecksOf } from '../checks/files/swap.ts';
import { failedTests, isRealTest, outcomeOf, passedTests, whyUnsettled } from '../checks/outcome.ts';
import { failureIn } from '../checks/subject.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import { runnersCalledBy } from '../runners/index.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Candidate } from './commits.ts';

/** A command that is red on the parent with the commit's tests, and green on the commit. */
export interface RegressionTest {
  command: string;
  /** When empty, the exit code decides. */
  tests: string[];
  /** The parent with the commit's checks, and nothing of its code. */
  tree: string;
}

interface NoFix {
  cause: string;
  cannotRun: boolean;
}

const noFix = (cause: string): NoFix => ({ cause, cannotRun: false });
const ALL = { tests: [] };

/** `workspace` has the commit's parent as its base. */
export async function regressionTestOf(workspace: Workspace, candidate: Candidate): Promise<RegressionTest | NoFix> {
  const { store, project, settings } = workspace;
  const { parent, tree: fixed } = candidate;
  const commands = Object.values(settings.commands);
  const checks = await checksOfChange(workspace, parent, fixed, { commands, carried: [], receipts: [] });
  const written = (await store.changes(parent, fixed)).flatMap(({ file, status }) =>
    status === 'deleted' ? [] : file,
  );
  const tree = await withChecksOf(store, checks, { code: parent, checks: fixed }, written);
  const files = await store.changedFiles(parent, tree);
  if (files.length === 0) return noFix('It brings no test.');

  const suite = settings.commands.suite ?? settings.commands.healthy;
  const runners = runnersCalledBy(await withScripts(store, parent, project.folder, suite ?? ''));
  const focused = await focusedCommand(
    workspace,
    tree,
    files,
    runners.map(({ name }) => name),
  );
  let why: NoFix = { cause: 'No command runs its tests.', cannotRun: true };
  for (const command of [focused ?? [], suite ?? []].flat()) {
    const run = async (on: string, seconds?: number) =>
      (await runBaseline(workspace, { role: 'suite', command, tree: on, number: 1, seconds })).receipt;
    const withFix = await run(fixed);
    if (outcomeOf(withFix, ALL) !== 'green' && passedTests(withFix).length === 0) {
      const trouble = whyUnsettled(withFix) ?? `fails: ${describeFailure(await failureIn(workspace, withFix, ALL))}`;
      why = { cause: `Its tests cannot run with what is installed: \`${command}\` ${trouble}.`, cannotRun: true };
      continue;
    }
    const without = await run(tree, deadlineAfter(settings, withFix));
    const found = await mended(workspace, { without, withFix }, files);
    if (found) return 'cause' in found ? found : { command, tests: found, tree };
    if (withFix.exitCode !== 0) why = { cause: 'Its tests fail on the commit too.', cannotRun: true };
    else why = noFix('Its tests pass without it.');
    // Data files may feed tests that only the suite runs.
    if (withFix.exitCode === 0 && files.every((file) => withFix.report?.tests.some((test) => test.file === file)))
      break;
  }
  return why;
}

/** The tests that the commit turns green, which are none where only the exit code tells. Null when it turns nothing green. */
async function mended(
  workspace: Workspace,
  { without, withFix }: { without: Receipt; withFix: Receipt },
  files: string[],
): Promise<string[] | NoFix | null> {
  const passing = new Set(passedTests(withFix));
  const tests = failedTests(without).filter((test) => isRealTest(test) && passing.has(test));
  if (tests.length === 0 && (withFix.exitCode !== 0 || without.exitCode === 0)) return null;
  const failure = await failureIn(workspace, without, { tests });
  const trees = { tree: without.tree, files, patched: withFix.tree };
  if (failure.kind === 'cannot-run' || (await callsWhatIsNew(workspace.store, failure, trees)))
    return noFix(`It is a feature, as its tests need what it adds: ${describeFailure(failure)}.`);
  return withFix.report?.complete || withFix.exitCode !== 0 ? tests : [];
}
