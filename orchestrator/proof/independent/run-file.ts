// Runs a file of independent tests on the base and on a patch, with a command that really runs it.
import { runBaseline, runnersIn } from '../../checks/baseline.ts';
import { deadlineAfter, reproDeadline } from '../../checks/deadlines.ts';
import { declaresTests } from '../../checks/files/names.ts';
import { failedTests, isGreen, isRealTest, passedTests, wasKilled } from '../../checks/outcome.ts';
import { repeat, suitsRounds } from '../../checks/repeats.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { focusedCommand, withFirstSteps } from '../../runners/focused-command.ts';
import { testId } from '../../runners/reports/index.ts';
import { scriptCommand } from '../../runners/script-command.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { TestFile } from './test-file.ts';

/** On each side, so that a flaky test is not believed at once. */
const RUNS = [1, 2];
/** On the patch, before the operator's test rejects it, or proves it although it is flaky on the base. */
const MOST_RUNS = 10;
/** No language can load it, and no format read it. */
const UNREADABLE = ')}] "\n';

/** The project, and what its own tests do on the base. */
export interface Bench {
  workspace: Workspace;
  baselines: Baseline[];
  readReceipt: (id: string) => Receipt;
}

export interface Sides<T> {
  base: T;
  patch: T;
}

export interface FileRuns extends Sides<Receipt[]> {
  command: string;
  /** The ids of the file's tests. With none, the exit code speaks for the whole file. */
  names: string[];
}

/** Null when no command is known that runs it. */
export async function runFile(bench: Bench, test: TestFile, trees: Sides<string>): Promise<FileRuns | null> {
  const runs = await firstRuns(bench, test, trees);
  if (!runs?.patch[0] || test.author !== 'operator') return runs;
  const { workspace } = bench;
  const { tree, exitCode } = runs.patch[0];
  const command = {
    label: 'independent',
    command: runs.command,
    tree,
    seconds: deadlineOf(bench, runs.command),
    keepsWrites: true,
  };
  const expected = exitCode === 0 ? 'passing' : 'failing';
  const numbers = { from: runs.patch.length + 1, to: MOST_RUNS };
  if (isInDoubt(runs))
    runs.patch.push(...(await repeat(workspace, command, numbers, suitsRounds(runs.patch) ? expected : null)));
  return runs;
}

/** A test that hangs in the suite gets a multiple of the suite's usual time, and not its whole budget. */
function deadlineOf({ workspace, baselines, readReceipt }: Bench, command: string): number {
  const known = baselines.map(({ receipt }) => readReceipt(receipt));
  const usual = known.find((run) => run.command === command);
  return usual ? deadlineAfter(workspace.settings, usual) : reproDeadline(workspace.settings, command, known);
}

async function runOnce(bench: Bench, tree: string, command: string, number: number): Promise<Receipt> {
  const seconds = deadlineOf(bench, command);
  return (await runBaseline(bench.workspace, { role: 'independent', command, tree, number, seconds })).receipt;
}

async function firstRuns(bench: Bench, test: TestFile, trees: Sides<string>): Promise<FileRuns | null> {
  const { workspace, baselines, readReceipt } = bench;
  const { store, settings } = workspace;
  const known = baselines.map(({ receipt }) => readReceipt(receipt));
  const laid = {
    base: await store.withContents(trees.base, test.overlay),
    patch: await store.withContents(trees.patch, test.overlay),
  };
  const runOn = (tree: string, command: string, number: number) => runOnce(bench, tree, command, number);
  const runWith = async (command: string): Promise<FileRuns> => {
    const runsOn = (tree: string) => Promise.all(RUNS.map((number) => runOn(tree, command, number)));
    const [base, patch] = await Promise.all([runsOn(laid.base), runsOn(laid.patch)]);
    return { command, base, patch, names: namesOf(test, known, base, patch) };
  };
  const suite = baselines.findLast(({ exitCode, tests }) => exitCode === 0 || tests?.passed);
  /** A suite that names no test may never load the file, and then says nothing of it. */
  const isLoadedBy = async (command: string) => {
    const broken = await store.withContents(laid.patch, new Map([[test.file, UNREADABLE]]));
    return (await runOn(broken, command, 1)).exitCode !== 0;
  };

  const runners = runnersIn(baselines);
  const [script, focused] = await Promise.all([
    scriptOf(workspace, test),
    focusedCommand(workspace, laid.base, [test.file], runners),
  ]);
  let alone: FileRuns | null = null;
  for (const command of new Set([script, focused].flatMap((first) => withFirstSteps(settings, first)))) {
    const runs = await runWith(command);
    const all = [...runs.base, ...runs.patch];
    // A script that never fails may only define the tests that the suite calls.
    const isIdle = script !== null && runs.names.length === 0 && all.every(({ exitCode }) => exitCode === 0);
    if (isIdle && suite?.exitCode === 0 && !suite.tests && (await isLoadedBy(suite.command)))
      return runWith(suite.command);
    if (runs.patch.some(wasKilled) || all.some((run) => passesSome(run, runs.names))) return runs;
    if (!alone || runs.names.length > 0) alone = runs;
  }

  // Alone, it may lack what the suite's own script does first.
  if (!suite) return alone;
  const inSuite = await runOn(laid.patch, suite.command, 1);
  const names = namesOf(test, known, [], [inSuite]);
  if (names.length > 0) return passesSome(inSuite, names) || !alone?.names.length ? runWith(suite.command) : alone;
  if (suite.exitCode !== 0) return alone;
  const isPickedUp = async () => inSuite.exitCode === 0 && (await runOn(laid.base, suite.command, 1)).exitCode !== 0;
  if (alone && !(await isPickedUp())) return alone;
  return test.author !== 'operator' || (await isLoadedBy(suite.command)) ? runWith(suite.command) : alone;
}

/** The command for a file of the operator's that declares no test. */
export async function scriptOf(workspace: Workspace, { file, author, overlay }: TestFile): Promise<string | null> {
  const text = String(overlay.get(file));
  return author === 'operator' && !declaresTests(text) ? scriptCommand(workspace, file, text) : null;
}

/** Whether chance could explain a result: a test has failed every time with the patch, or is flaky on the base. */
function isInDoubt({ base, patch, names }: FileRuns): boolean {
  if (patch.some(wasKilled)) return false;
  return (names.length > 0 ? names.map((name) => [name]) : [[]]).some((tests) => {
    const failsIn = (run: Receipt) => (tests[0] ? failedTests(run).includes(tests[0]) : !isGreen(run, { tests }));
    const isFlaky = (runs: Receipt[]) => runs.some(failsIn) && !runs.every(failsIn);
    return !isFlaky(patch) && (patch.some(failsIn) || isFlaky(base));
  });
}

const idsIn = ({ report }: Receipt): string[] => report?.tests.map(testId) ?? [];

const passesSome = (run: Receipt, names: string[]): boolean =>
  names.length > 0 ? passedTests(run).some((id) => names.includes(id)) : run.exitCode === 0;

/** A command may run the project's own tests too. Those count only where the operator's files change what they expect. */
function namesOf({ file, author }: TestFile, known: Receipt[], onBase: Receipt[], onPatch: Receipt[]): string[] {
  const [older, passed] = [new Set(known.flatMap(idsIn)), new Set(known.flatMap(passedTests))];
  const changed = new Set(author === 'operator' ? onBase.flatMap(failedTests).filter((id) => passed.has(id)) : []);
  const own = new Set(onBase.flatMap(idsIn));
  // Beside the base, a test that only the patch has is the patch's own.
  const isOwn = (id: string) => id.startsWith(`${file} > `) || (!older.has(id) && (own.has(id) || !hasFile(id)));
  const files = new Map(
    [...onBase, ...onPatch].flatMap(({ report }) => report?.tests.map((test) => [testId(test), test.file]) ?? []),
  );
  const hasFile = (id: string) => files.get(id) !== null;
  return [...files.keys()].filter((id) => isRealTest(id) && (isOwn(id) || changed.has(id)));
}
