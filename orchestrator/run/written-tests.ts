// Tests that an agent wrote are kept in the bundle as written/SET/KIND/FILE.
import { listEntries } from '../bundle/files.ts';
import { describeFailure, matchReport } from '../checks/failure/failure.ts';
import { isRealTest, wasKilled, whyUnsettled } from '../checks/outcome.ts';
import { failureIn } from '../checks/subject.ts';
import { WrittenTest } from '../contracts/evidence.ts';
import type { Baseline, Failure, WrittenTests } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { WrittenSet } from '../proof/review.ts';
import { behavesOnBase, WRITTEN_RUNS } from '../proof/written-cases.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import { testId } from '../runners/reports/index.ts';
import type { TestFile } from '../workers/write-tests.ts';
import { checkFilesOf } from './check-files.ts';
import type { Run } from './run.ts';
import { reportText, reproSeconds } from './subject.ts';
import { baseTreeWith } from './trees.ts';

const WRITTEN = 'written';
export const HELD_BACK = 'held-back';

export function storeTest({ bundle }: Run, set: string, { kind, file, text }: TestFile): string {
  const stored = `${WRITTEN}/${set}/${kind}/${file}`;
  bundle.writeFile(stored, text);
  return stored;
}

/** The tests in the bundle, of the sets whose names start so. */
export function storedTests({ bundle }: Run, start: string): TestFile[] {
  const entries = bundle.has(WRITTEN) ? listEntries(bundle.dir, `${WRITTEN}/`) : [];
  return entries.flatMap(({ name }) => {
    const [, set = '', folder, ...parts] = name.split('/');
    const kind = WrittenTest.shape.kind.safeParse(folder).data;
    return kind && set.startsWith(start) ? { kind, file: parts.join('/'), text: bundle.readFile(name).toString() } : [];
  });
}

/** The command for a written test: the project's runner on that file, or else a suite that passes without it. */
export async function commandFor(run: Run, tree: string, file: string, baselines: Baseline[]): Promise<string | null> {
  const runners = baselines.flatMap(({ tests }) => tests?.runners ?? []);
  const focused = await focusedCommand(await run.workspace(), tree, [file], runners);
  return focused ?? baselines.findLast(({ exitCode }) => exitCode === 0)?.command ?? null;
}

/** Whether a failure is the test's own mistake: it does not load, or throws before it reaches the project's code. */
export async function isOwnMistake(run: Run, tree: string, failure: Failure): Promise<boolean> {
  const checks = await checkFilesOf(run, tree);
  const isReported = matchReport(reportText(run.bundle.request.incident), failure) === 'matches';
  const isInTest = failure.kind === 'exception' && failure.frames.every(({ file }) => checks.has(file));
  return !isReported && (failure.kind === 'cannot-run' || isInTest);
}

/** Runs each file on the base, and keeps those of its tests that behave there as their kind must. */
export async function keepTests(
  run: Run,
  set: string,
  files: TestFile[],
  baselines: Baseline[],
): Promise<WrittenTests> {
  const results = await Promise.all(files.map((file) => qualify(run, set, file, baselines)));
  return {
    kept: results.filter((result) => 'stored' in result),
    dropped: results.filter((result) => 'reason' in result),
  };
}

export const setOf = ({ bundle, workers }: Run, { kept, dropped }: WrittenTests): WrittenSet => ({
  tests: kept.map((test) => ({ ...test, text: bundle.readFile(test.stored).toString(), author: workers.agent.name })),
  notes: dropped.map(({ file, reason }) => `${workers.agent.name}'s ${file} was left out: ${reason}`),
});

async function qualify(
  run: Run,
  set: string,
  written: TestFile,
  baselines: Baseline[],
): Promise<WrittenTest | WrittenTests['dropped'][number]> {
  const { file, kind, text } = written;
  if (kind === 'regression') return { file, reason: 'no regression test was asked for.' };
  const [workspace, tree] = await Promise.all([run.workspace(), baseTreeWith(run, file, text)]);
  const command = await commandFor(run, tree, file, baselines);
  if (!command) return { file, reason: 'no command is known that runs it.' };
  const seconds = reproSeconds(run, { command });
  const executions = await Promise.all(
    WRITTEN_RUNS.map((number) => workspace.run({ label: `${kind}.${number}`, command, tree, seconds })),
  );
  const runs = executions.map(({ receipt }) => receipt);

  const killed = runs.find(wasKilled);
  if (killed && killed.killed !== 'deadline') return { file, reason: `it ${whyUnsettled(killed)} on the base.` };

  const older = new Set(baselines.flatMap(({ receipt }) => namesIn(run.bundle.readReceipt(receipt))));
  const names = [...new Set(runs.flatMap(namesIn))].filter((name) => !older.has(name));
  const counted: string[][] = [];
  let reason = `it does not ${kind === 'sibling' ? 'fail' : 'pass'} on the base.`;
  for (const tests of names.length > 0 ? names.map((name) => [name]) : [[]]) {
    if (!behavesOnBase({ kind, tests }, runs)) continue;
    const failure = kind === 'sibling' && runs[0] && (await failureIn(workspace, runs[0], { tests }));
    if (failure && (await isOwnMistake(run, tree, failure))) reason = `it is broken: ${describeFailure(failure)}.`;
    else counted.push(tests);
  }
  if (counted.length === 0) return { file, reason };
  return {
    file,
    kind,
    stored: storeTest(run, set, written),
    command,
    tests: counted.flat(),
    receipts: runs.map(({ id }) => id),
  };
}

const namesIn = ({ report }: Receipt): string[] => report?.tests.map(testId).filter(isRealTest) ?? [];
