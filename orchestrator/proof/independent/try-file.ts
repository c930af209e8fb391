// A test that a model wrote may be wrong in a way that the base cannot show, so the rules for believing one are here.
import { remedyFor } from '../../checks/deadlines.ts';
import { describeFailure, sameFailure } from '../../checks/failure/failure.ts';
import { isTestFile, isTestSupport } from '../../checks/files/names.ts';
import { failedTests, isGreen, isRealTest, wasKilled, whyUnsettled } from '../../checks/outcome.ts';
import { failureIn } from '../../checks/subject.ts';
import type { Failure } from '../../contracts/evidence.ts';
import { testName } from '../../contracts/independent-tests.ts';
import type { Claim, WrittenTest } from '../../contracts/independent-tests.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { testId } from '../../runners/reports/index.ts';
import { plural } from '../../text/display.ts';
import { runFile } from './run-file.ts';
import type { Bench, FileRuns, Sides } from './run-file.ts';
import { excerptOf, isNamed } from './test-file.ts';
import type { TestFile } from './test-file.ts';

interface Tried {
  tests: WrittenTest[];
  /** Why each of the others does not count. */
  dropped: string[];
  /** Why nothing can be said of the patch. */
  unsettled: string | null;
  receipts: Receipt[];
}

/** Runs the file on both sides, and keeps those of its tests that behave on the base as they are labelled. */
export async function tryFile(bench: Bench, test: TestFile, trees: Sides<string>): Promise<Tried> {
  const runs = await runFile(bench, test, trees);
  const receipts = runs ? [...runs.base, ...runs.patch] : [];
  const nothing = { tests: [], dropped: [], unsettled: null, receipts };
  // The operator's tests were meant to count, so the run cannot do without them.
  const unusable = (why: string): Tried =>
    test.author === 'operator'
      ? { ...nothing, unsettled: `${test.file} ${why}` }
      : { ...nothing, dropped: [`${test.file} ${why}`] };
  if (!runs) return unusable('is run by no command that is known.');

  const killed = runs.patch.find(wasKilled) ?? runs.base.find((run) => wasKilled(run) && run.killed !== 'deadline');
  if (killed) {
    const side = runs.patch.includes(killed) ? 'with the patch' : 'on the base';
    const why = `${whyUnsettled(killed)} ${side}. ${remedyFor(killed, 'reproSeconds')}`;
    return runs.patch.includes(killed) ? { ...nothing, unsettled: `${test.file} ${why}` } : unusable(why);
  }
  const broken = await brokenOnBothSides(bench, runs);
  if (broken) return unusable(`cannot run: ${describeFailure(broken)}.`);

  const selections = selectionsOf(runs);
  const isOperators = test.author === 'operator';
  const open = isOperators ? await Promise.all(selections.map((tests) => whyOpen(bench, runs, tests))) : [];
  const settled = selections.filter((_, index) => !open[index]);
  const results = await Promise.all(settled.map((tests) => tryTest(bench, test, runs, tests)));
  const dropped = results.filter((result) => typeof result === 'string');
  return {
    receipts,
    tests: results.filter((result) => typeof result !== 'string'),
    // The patch's author reads this, so the operator's tests go unnamed.
    dropped:
      isOperators && dropped.length > 0
        ? [`the base skips ${plural(dropped.length, 'test')} in ${test.file}.`]
        : dropped,
    unsettled: open.find(Boolean) ?? null,
  };
}

/** Why a test that fails with the patch neither rejects it nor may be left out. */
async function whyOpen({ workspace }: Bench, { base, patch }: FileRuns, tests: string[]): Promise<string | null> {
  const [name] = tests;
  const red = patch.find((run) => isRed(run, tests));
  if (!name || !red) return null;
  const [before, after] = [base.find((run) => isRed(run, tests)), await failureIn(workspace, red, { tests })];
  if (!before && !base.every((run) => isGreen(run, { tests })))
    return `"${name}" does not run on the base, and fails with the patch: ${describeFailure(after)}.`;
  const cannotRun =
    before && after.kind === 'cannot-run' && sameFailure(after, await failureIn(workspace, before, { tests }));
  return cannotRun ? `"${name}" cannot run: ${describeFailure(after)}.` : null;
}

async function brokenOnBothSides({ workspace }: Bench, { base, patch, names }: FileRuns): Promise<Failure | null> {
  if (names.length > 0 || [...base, ...patch].some(({ exitCode }) => exitCode === 0)) return null;
  const failures = await Promise.all([...base, ...patch].map((run) => failureIn(workspace, run, { tests: [] })));
  return failures.every(({ kind }) => kind === 'cannot-run') ? (failures.at(-1) ?? null) : null;
}

/** Each test by its name, and the whole file where it has none or fails outside them. */
function selectionsOf({ names, patch }: FileRuns): string[][] {
  const failed = patch.flatMap(failedTests);
  const failsAsWhole =
    failed.length > 0 && !failed.some(isRealTest) && patch.every((run) => isGreen(run, { tests: names }));
  return [...names.map((name) => [name]), ...(names.length === 0 || failsAsWhole ? [[]] : [])];
}

/** A skipped test is not green, and is not red either. One that a crash kept from running is red. */
function isRed(run: Receipt, [name]: string[]): boolean {
  const status = run.report?.tests.find((test) => testId(test) === name)?.status;
  return status ? status === 'failed' : run.exitCode !== 0;
}

/** An agent's sibling fails in every run on the base, and the operator's in some. A neighbour fails in none. */
export function behavesOnBase(test: Pick<WrittenTest, 'kind' | 'tests' | 'author'>, runs: Receipt[]): boolean {
  if (test.kind === 'neighbour') return runs.length > 0 && runs.every((run) => isGreen(run, test));
  const red = runs.filter((run) => isRed(run, test.tests)).length;
  return red > 0 && (red === runs.length || test.author === 'operator');
}

/** The test with its results, or why it does not count. */
async function tryTest(bench: Bench, test: TestFile, runs: FileRuns, tests: string[]): Promise<WrittenTest | string> {
  const { file, stored, author, claims, excluded } = test;
  const name = testName({ tests, file });
  const kind = test.kind ?? (runs.base.some((run) => isRed(run, tests)) ? 'sibling' : 'neighbour');
  if (excluded?.includes(name)) return `${name} fails under its writer's own trial fix.`;
  if (!behavesOnBase({ kind, tests, author }, runs.base))
    return `${name} does not ${kind === 'sibling' ? 'fail' : 'pass'} on the base.`;

  const own = claims.filter((claim) => tests.length === 0 || isNamed(name, claim.test));
  // Where a file's tests cannot be told apart, each of its claims needs a quote.
  const isDemanded = tests.length > 0 || own.every(({ demand }) => demand);
  const { demand, concern } = own.find((claim) => claim.demand) ?? own[0] ?? {};
  const ids = (receipts: Receipt[]) => [...new Set(receipts.map(({ id }) => id))];
  // An exit code does not show which tests the file has, so a claim must at least name one that is written there.
  const isThere = (claim: Claim) =>
    tests.length > 0 || (claim.test.trim() !== '' && String(test.overlay.get(file)).includes(claim.test));
  const criteria = [...new Set(own.filter(isThere).flatMap(({ criterion }) => criterion ?? []))];
  const counted = {
    file,
    kind,
    stored,
    command: runs.command,
    tests,
    author,
    ...(criteria.length > 0 && { criteria }),
    receipts: ids(runs.base),
    patchReceipts: ids(runs.patch),
  };
  const claimed = { ...(concern && { concern }), ...(demand && isDemanded && { demand }) };
  const red = runs.patch.find((run) => !isGreen(run, { tests }));
  if (!red) return { ...counted, ...claimed };

  const found = await failureIn(bench.workspace, red, { tests });
  const excerpt = tests.length > 0 ? excerptOf(String(test.overlay.get(file)), name) : null;
  const failure = { text: describeFailure(found), excerpt };
  if (author === 'operator' || kind === 'neighbour' || !isOwnMistake(found)) return { ...counted, ...claimed, failure };
  // It may call something that only its writer's fix has, and may also be tripping over a wrong result.
  const isConfirmed = excluded !== null && found.kind !== 'cannot-run';
  return isConfirmed ? { ...counted, ...(concern && { concern }), failure } : `${name} is broken: ${failure.text}.`;
}

/** Whether a test does not load, or throws before it reaches the project's code. */
export const isOwnMistake = ({ kind, frames }: Failure): boolean =>
  kind === 'cannot-run' ||
  (kind === 'exception' && frames.every(({ file }) => isTestFile(file) || isTestSupport(file)));
