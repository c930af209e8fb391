// A repro is run some twenty times, so where its failing tests do the same without the others, they run alone.
import { sameFailure } from '../checks/failure/failure.ts';
import { failedTests, isGreen, isRealTest, outcomeOf, passedTests } from '../checks/outcome.ts';
import { runOnBase, runOnPatch } from '../checks/repro-runs.ts';
import { failureIn } from '../checks/subject.ts';
import type { Receipt, TestResult } from '../contracts/receipt.ts';
import { baselineReceiptsOf, baselinesOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import { patchedTreeOf } from '../run/submitted-trees.ts';
import { commandsFor, onlyRunsTests } from '../runners/alone.ts';
import { testId } from '../runners/reports/index.ts';
import { callsScripts } from '../workspace/package-scripts.ts';
import type { ReproCandidate } from './measure.ts';

const MOST_COMPARED = 10;

/** The narrowest command that fails as `whole` did, and that can pass. Null when there is none, or it would spare nothing. */
export async function aloneCommand(
  run: Run,
  candidate: ReproCandidate,
  whole: Receipt,
  seconds: number,
): Promise<string | null> {
  const { repro, tree } = candidate;
  const { report } = whole;
  if (!report?.complete || outcomeOf(whole, repro) !== 'red') return null;
  const workspace = await run.workspace();
  const ran = report.tests.filter(({ status }) => status !== 'skipped');
  const decides = (test: TestResult) => repro.tests.length === 0 || repro.tests.includes(testId(test));
  const failed = ran.filter((test) => test.status === 'failed' && decides(test));
  if (failed.length === 0 || !failed.map(testId).every(isRealTest)) return null;

  // Only a test that is compared with the suite's others may be left out.
  const compared = new Set((await baselineReceiptsOf(run)).flatMap(passedTests));
  const kept = ran.filter((test) => decides(test) && (test.status === 'failed' || !compared.has(testId(test))));
  const startsSlowly = callsScripts(repro.command) || /\bnpx\b/.test(repro.command);
  const seen = { command: repro.command, runners: report.runners };
  const { byName, byFile } = await commandsFor(workspace, tree, kept, seen);
  const hasPatch = run.bundle.request.submission !== null;
  // A test may need those before it in order to pass, which only a patch can show. Nor could edits be tried without a build.
  if (!hasPatch && !(await onlyRunsTests(workspace, repro.command))) return null;
  const inPatch = hasPatch && (await workspace.store.entries(await patchedTreeOf(run)));
  if (inPatch && !kept.every(({ file }) => inPatch.has(file ?? ''))) return null;
  // Commands are shown to the patch's author, and the titles of hidden tests are not.
  const mayName = hasPatch && repro.source !== 'hidden';
  const inFiles = ran.filter(({ file }) => kept.some((test) => test.file === file));
  const commands = [
    mayName && kept.length < ran.length ? byName : null,
    inFiles.length < ran.length || (startsSlowly && inFiles.length === report.tests.length) ? byFile : null,
    mayName && startsSlowly ? byName : null,
  ];

  for (const command of new Set(commands)) {
    if (!command) continue;
    const [onBase, canPass] = await Promise.all([
      runOnBase(workspace, { command, tree, seconds }),
      hasPatch ? endsAlikeWithPatch(run, candidate, command, seconds) : passesAlone(run, whole, command, seconds),
    ]);
    const has = new Set([...passedTests(onBase), ...failedTests(onBase)]);
    const isAll = kept.every((test) => has.has(testId(test)));
    if (canPass && isAll && (await failsAlike(run, whole, onBase, failed.map(testId)))) return command;
  }
  return null;
}

async function failsAlike(run: Run, whole: Receipt, alone: Receipt, tests: string[]): Promise<boolean> {
  const workspace = await run.workspace();
  const [before, now] = [new Set(failedTests(whole)), failedTests(alone)];
  if (!alone.report?.complete || !now.every((test) => before.has(test)) || !tests.every((test) => now.includes(test)))
    return false;
  const alike = tests.slice(0, MOST_COMPARED).map(async (test) => {
    const only = { tests: [test] };
    return sameFailure(await failureIn(workspace, whole, only), await failureIn(workspace, alone, only));
  });
  return (await Promise.all(alike)).every(Boolean);
}

/** It passes with the patch, or else the tests that it fails there also fail in the given command. */
async function endsAlikeWithPatch(
  run: Run,
  { repro }: ReproCandidate,
  command: string,
  seconds: number,
): Promise<boolean> {
  const [workspace, tree] = await Promise.all([run.workspace(), patchedTreeOf(run)]);
  const alone = await runOnPatch(workspace, [], { command, tree, seconds });
  if (outcomeOf(alone, repro) !== 'red') return outcomeOf(alone, repro) === 'green';
  const whole = await runOnPatch(workspace, await baselinesOf(run), { command: repro.command, tree, seconds });
  const failed = failedTests(alone);
  return !isGreen(whole, repro) && failed.length > 0 && failed.every((test) => failedTests(whole).includes(test));
}

/** A runner may fail any run of a few tests, as for too little coverage. One test that passes shows that this one does not. */
async function passesAlone(run: Run, { report, tree }: Receipt, like: string, seconds: number): Promise<boolean> {
  const workspace = await run.workspace();
  const passed = report?.tests.find(({ status }) => status === 'passed');
  if (!report || !passed) return false;
  const { byName, byFile } = await commandsFor(workspace, tree, [passed], { command: like, runners: report.runners });
  const command = byName ?? byFile;
  return (
    command !== null &&
    outcomeOf(await runOnBase(workspace, { command, tree, seconds }, 'alone'), { tests: [] }) === 'green'
  );
}
