import { storedAs } from '../bundle/test-sets.ts';
import { runnersIn } from '../checks/baseline.ts';
import { describeFailure, matchReport } from '../checks/failure/failure.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Stop } from '../contracts/common.ts';
import { isOwnMistake } from '../proof/independent/try-file.ts';
import { baselinesOf } from '../run/baselines.ts';
import { workersOf } from '../run/engines.ts';
import { writerBriefOf } from '../run/independent/writers.ts';
import { runWorker } from '../run/run.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { baseTreeWith } from '../run/trees.ts';
import { focusedCommand, withFirstSteps } from '../runners/focused-command.ts';
import { Draft } from '../workers/draft.ts';
import { writeTests } from '../workers/write-tests.ts';
import type { TestFile } from '../workers/write-tests.ts';
import { measureRepro } from './measure.ts';
import type { MeasuredRepro } from './measure.ts';

export interface WrittenRepro extends Pick<PhaseData['repro'], 'regressionTest'> {
  measured: MeasuredRepro;
  test: TestFile;
  /** Set when the test passes on the base. */
  stop: Stop | null;
}

/**
 * Has an agent write a test of the reported case. Null when that is not this run's way to a repro.
 * A worker that starts before it is known whether it `isWanted` waits for that with its first answer.
 */
export async function writeRepro(
  run: Run,
  isWanted = Promise.resolve(true),
): Promise<WrittenRepro | { declined: string } | null> {
  const workers = workersOf(run);
  if (!workers || run.bundle.request.settings.commands.failing) return null;
  const brief = await writerBriefOf(run);
  if (!brief.sources.report) return null;
  const { name } = workers.agent;

  const write = async (): Promise<WrittenRepro | { declined: string }> => {
    const { tests, note, problem } = await writeTests(workers, {
      ...brief,
      name: 'repro',
      role: 'repro',
      task: 'repro',
      draft: new Draft(await run.workspace(), brief.sources.tree),
      async judge(written) {
        const result = (await isWanted) && (await examine(run, written));
        return typeof result === 'string' ? result : null;
      },
    });
    if (!(await isWanted)) return { declined: 'It was not needed.' };
    if (problem) return { declined: `${name}'s test was refused: ${problem}` };
    if (tests.length === 0) return { declined: `${name} wrote no test: ${note}` };
    const result = await examine(run, tests);
    if (typeof result === 'string') throw new Error(result);
    const { measured, test } = result;
    const stored = storedAs('repro', { ...test, kind: 'regression' });
    run.bundle.writeFile(stored, test.text);
    const notThere = {
      cause: `The code does not have this bug, as far as a test of the reported case shows: ${test.file} passes on the base. In the model's words: "${note}"`,
      next: `Check that the report is about this commit and this configuration. The test is ${stored} in the bundle.`,
    };
    return { measured, test, regressionTest: { file: test.file, stored }, stop: measured.failure ? null : notThere };
  };
  return runWorker(run, 'repro', write, {
    onFailure: (declined) => ({ declined }),
    text: (result) => ('declined' in result ? result.declined : `It wrote ${result.test.file}.`),
  });
}

/** The test with its runs on the base, or why it shows nothing. Asking again runs nothing again. */
async function examine(run: Run, tests: TestFile[]): Promise<{ test: TestFile; measured: MeasuredRepro } | string> {
  const [test, ...more] = tests;
  if (!test || more.length > 0) return 'List exactly one file.';
  const [workspace, baselines] = await Promise.all([run.workspace(), baselinesOf(run)]);
  const tree = await baseTreeWith(run, test.file, test.text);
  const runners = runnersIn(baselines);
  // Alone, the test may lack what the suite's command does first, such as a build.
  const focused = await focusedCommand(workspace, tree, [test.file], runners);
  const suite = baselines.findLast(({ exitCode }) => exitCode === 0)?.command;
  const commands = [...withFirstSteps(workspace.settings, focused), ...(suite ? [suite] : [])];
  let problem = `No command is known that runs ${test.file}.`;
  for (const [index, command] of commands.entries()) {
    const source = run.bundle.request.submission ? 'hidden' : run.workers.agent.id;
    const measured = await measureRepro(
      run,
      { repro: { command, source, tests: [], knownFailure: null }, tree },
      { mustReachCode: true },
    );
    const found = problemOf(run, test, measured);
    // A suite that passes may not have run the test.
    const isTelling = measured.failure !== null || command !== suite;
    if (!found && isTelling) return { test, measured };
    if (isTelling || index === 0) problem = found ?? problem;
    if (measured.failure?.kind !== 'cannot-run') break;
  }
  return problem;
}

function problemOf(run: Run, { kind }: TestFile, { repro, failure, problem }: MeasuredRepro): string | null {
  const command = `\`${repro.command}\``;
  if (!failure && !problem) return kind === 'neighbour' ? null : `${command} passes on the base, so it shows no bug.`;
  const match = failure && matchReport(reportText(run.bundle.request.incident), failure);
  const fails = failure && `${command} fails with ${describeFailure(failure)}`;
  if (failure && match !== 'matches' && isOwnMistake(failure))
    return `${fails}, which is a mistake in the test and not the bug.`;
  if (problem) return `${command} shows no bug: ${problem.cause}.`;
  if (kind === 'neighbour') return `${fails}, and you listed it as passing.`;
  return match === 'differs' ? `${fails}, and the report quotes another error.` : null;
}
