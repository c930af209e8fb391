import type { Baseline, Repro } from '../contracts/evidence.ts';
import type { TestResult } from '../contracts/receipt.ts';
import { runBaseline } from '../checks/baseline.ts';
import { deadlineAfter, reproDeadline } from '../checks/deadlines.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import { failedTests, isGreen } from '../checks/outcome.ts';
import { LOAD_COMMAND } from '../telemetry/check/plan.ts';
import { wordsOf } from '../text/words.ts';
import { testId } from '../runners/reports/index.ts';
import { loadReproOf } from './load.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { acceptedTreeOf, baselineReceiptsOf, carriedFiles, ownTestTreeOf, submittedTreeOf } from '../run/trees.ts';

type Candidates = AsyncGenerator<{ repro: Repro; tree: string }, void, void>;

const MOST_FILES_ALONE = 6;

/** Words that every failing test shares with some report. */
const GENERIC = new Set(
  wordsOf(
    'test tests fail failing error expected actual value values equal assertion assert strictly should returns bug',
  ),
);

/** The commands that may show the bug, best first, each with the tree that it should fail on. */
export async function* reproCandidates(run: Run, baselines: Promise<Baseline[]>): Candidates {
  const { settings, submission, incident, failingTests } = run.bundle.request;
  const { failing } = settings.commands;
  const tree = await acceptedTreeOf(run);
  const load = loadReproOf(run.bundle.request, await run.workspace());
  if (load && 'repro' in load) yield { repro: load.repro, tree };
  if (failing && failing !== LOAD_COMMAND)
    yield { repro: { command: failing, source: 'operator', tests: failingTests, knownFailure: null }, tree };
  if (submission) return yield* ownTests(run, baselines);
  if (failing) return;

  const skill = run.bundle.dataOf('skill-match')?.match;
  if (skill)
    yield {
      repro: { command: skill.commands.failing, source: 'skill', tests: skill.tests, knownFailure: skill.title },
      tree,
    };
  for (const { command, receipt } of await baselines) {
    const tests = matchingFailures(run.bundle.readReceipt(receipt).report?.tests ?? [], reportText(incident));
    if (tests.length > 0) yield { repro: { command, source: 'suite', tests, knownFailure: null }, tree };
  }
}

/** The quickest command that runs the patch's tests as the suite does: a few files where that works, else the suite. */
async function* ownTests(run: Run, baselines: Promise<Baseline[]>): Candidates {
  const [workspace, { tree, files }] = await Promise.all([run.workspace(), ownTestTreeOf(run)]);
  const { settings, store } = workspace;
  const own = (command: string, tests: string[] = []) => ({
    repro: { command, source: 'patch' as const, tests, knownFailure: null },
    tree,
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
  async function* focusedOn(some: string[]): Candidates {
    const command = await focusedCommand(workspace, tree, some, runners);
    if (!command || tried.has(command)) return;
    tried.add(command);
    const [onBase, onPatch] = await Promise.all([runOn(tree, command), runOn(patched, command)]);
    const failed = failedTests(onBase);
    const fresh = failed.filter((test) => !older.has(test));
    // A test that the patch mends may have failed before the patch rewrote it.
    const candidate = own(command, onPatch.exitCode !== 0 && fresh.length < failed.length ? fresh : []);
    // It may fail with the patch only because it lacks something that the suite's command does first.
    if (isGreen(onPatch, candidate.repro)) yield candidate;
    else unconfirmed.push(candidate);
  }

  yield* focusedOn(files);
  // One file that cannot load without the patch may keep the others from running.
  if (unconfirmed.length === 0) for (const file of files.slice(0, MOST_FILES_ALONE)) yield* focusedOn([file]);
  for (const { command, exitCode } of await baselines) {
    const receipt = await runOn(tree, command);
    const fresh = receipt.report?.tests.filter((test) => test.status === 'failed' && !older.has(testId(test))) ?? [];
    if (exitCode === 0 ? receipt.exitCode === 0 : fresh.length === 0) continue;
    yield* focusedOn([...new Set(fresh.flatMap(({ file }) => file ?? []))]);
    yield own(command, exitCode === 0 ? [] : fresh.map(testId));
  }
  yield* unconfirmed;
}

/** The carried files that the patch does not add. */
async function leftUntracked(run: Run): Promise<string[]> {
  const patched = await (await run.workspace()).store.entries(await submittedTreeOf(run));
  return carriedFiles(run).filter((file) => !patched.has(file));
}

/** The failing tests that share most words with the report. With no report, every failing test is the incident. */
function matchingFailures(tests: TestResult[], report: string): string[] {
  const failed = tests.filter(({ status }) => status === 'failed');
  if (!report) return failed.map(testId);
  const wanted = wordsOf(report).filter((word) => !GENERIC.has(word));
  const scores = failed.map(({ name, error }) => {
    const words = wordsOf(`${name} ${error?.split(/\n\s+at /)[0]?.slice(0, 300) ?? ''}`);
    return wanted.filter((word) => words.includes(word)).length;
  });
  const least = Math.max(2, 0.75 * Math.max(...scores));
  return failed.filter((_, index) => (scores[index] ?? 0) >= least).map(testId);
}
