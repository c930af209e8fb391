import type { Baseline, Repro } from '../contracts/evidence.ts';
import type { TestResult } from '../contracts/receipt.ts';
import { runBaseline } from '../evidence/baseline.ts';
import { deadlineAfter, reproDeadline } from '../evidence/deadlines.ts';
import { focusedCommand } from '../evidence/focused-command.ts';
import { failedTests } from '../evidence/green.ts';
import { LOAD_COMMAND } from '../evidence/telemetry/check/plan.ts';
import { wordsOf } from '../text/words.ts';
import { testId } from '../workspace/reports/index.ts';
import { loadReproOf } from './load-repro.ts';
import type { Run } from './run.ts';
import { reportText } from './subject.ts';
import { acceptedTreeOf, baselineReceiptsOf, ownTestTreeOf } from './trees.ts';

type Candidates = AsyncGenerator<{ repro: Repro; tree: string }, void, void>;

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

async function* ownTests(run: Run, baselines: Promise<Baseline[]>): Candidates {
  const [workspace, { tree, files }] = await Promise.all([run.workspace(), ownTestTreeOf(run)]);
  const own = (command: string, tests: string[] = []) => ({
    repro: { command, source: 'patch' as const, tests, knownFailure: null },
    tree,
  });
  const { failing } = workspace.settings.commands;
  if (files.length === 0) return;
  if (failing) return yield own(failing);

  const older = new Set((await baselines).flatMap(({ tests }) => tests?.failed ?? []));
  const focused = await focusedCommand(
    workspace,
    tree,
    files,
    (await baselines).flatMap(({ tests }) => tests?.runners ?? []),
  );
  const known = await baselineReceiptsOf(run);
  const newFailures = async (command: string) => {
    const suite = known.find((receipt) => receipt.command === command);
    const seconds = suite
      ? deadlineAfter(workspace.settings, suite)
      : reproDeadline(workspace.settings, command, known);
    const { receipt } = await runBaseline(workspace, { role: 'suite', command, tree, number: 1, seconds });
    return { receipt, failed: failedTests(receipt) };
  };
  if (focused) {
    const { failed } = await newFailures(focused);
    yield own(focused, failed.some((test) => older.has(test)) ? failed.filter((test) => !older.has(test)) : []);
  }
  for (const { command, exitCode } of await baselines) {
    const { receipt, failed } = await newFailures(command);
    const tests = failed.filter((test) => !older.has(test));
    if (exitCode === 0 ? receipt.exitCode !== 0 : tests.length > 0) yield own(command, exitCode === 0 ? [] : tests);
  }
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
