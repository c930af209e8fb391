import type { TestResult } from '../contracts/receipt.ts';
import { baselinesOf } from '../run/baselines.ts';
import { loadReproOf } from '../run/load.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { acceptedTreeOf } from '../run/submitted-trees.ts';
import { baseTreeOf } from '../run/trees.ts';
import { testId } from '../runners/reports/index.ts';
import { LOAD_COMMAND } from '../telemetry/check/plan.ts';
import { wordsOf } from '../text/words.ts';
import type { ReproCandidate } from './measure.ts';

export type ReproCandidates = AsyncGenerator<ReproCandidate, void, void>;

/** Words that every failing test shares with some report. */
const GENERIC = new Set(
  wordsOf(
    'test tests fail failing error expected actual value values equal assertion assert strictly should returns bug',
  ),
);

/** The load that telemetry calls for, and the operator's own command. */
export async function* givenRepros(run: Run): ReproCandidates {
  const { settings, failingTests } = run.bundle.request;
  const { failing } = settings.commands;
  const tree = await acceptedTreeOf(run);
  const load = loadReproOf(run.bundle.request, await run.workspace());
  if (load && 'repro' in load) yield { repro: load.repro, tree };
  if (failing && failing !== LOAD_COMMAND)
    yield { repro: { command: failing, source: 'operator', tests: failingTests, knownFailure: null }, tree };
}

/** When no command was given: a skill's, then the failing tests that match the report. */
export async function* inferredRepros(run: Run): ReproCandidates {
  const { settings, incident } = run.bundle.request;
  if (settings.commands.failing) return;
  const tree = await baseTreeOf(run);
  const skill = run.bundle.dataOf('skill-match')?.match;
  if (skill)
    yield {
      repro: { command: skill.commands.failing, source: 'skill', tests: skill.tests, knownFailure: skill.title },
      tree,
    };
  for (const { command, receipt } of await baselinesOf(run)) {
    const tests = matchingFailures(run.bundle.readReceipt(receipt).report?.tests ?? [], reportText(incident));
    if (tests.length > 0) yield { repro: { command, source: 'suite', tests, knownFailure: null }, tree };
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
