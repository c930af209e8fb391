import { describeFailure, matchReport } from '../checks/failure/failure.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Baseline } from '../contracts/evidence.ts';
import { baselinesOf } from '../run/baselines.ts';
import { workersOf } from '../run/engines.ts';
import { runWorker } from '../run/run.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { baseTreeOf, baseTreeWith } from '../run/trees.ts';
import { commandFor, isOwnMistake, storeTest } from '../run/written-tests.ts';
import { leadFacts, projectFacts } from '../workers/facts.ts';
import { writeTests } from '../workers/write-tests.ts';
import type { TestFile } from '../workers/write-tests.ts';
import { measureRepro } from './measure.ts';
import type { MeasuredRepro } from './measure.ts';
import { packetOf } from './packet.ts';

type WrittenRepro =
  | { measured: MeasuredRepro; regressionTest: PhaseData['repro']['regressionTest']; heldBack: TestFile[] }
  | { declined: string };

/** Has an agent write a test that shows the reported bug. Null when that is not this run's way to a repro. */
export async function writeRepro(run: Run): Promise<WrittenRepro | null> {
  const { incident, settings } = run.bundle.request;
  const [workers, report] = [workersOf(run), reportText(incident)];
  if (!workers || !report || settings.commands.failing) return null;
  const [workspace, tree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  const [packet, baselines] = await Promise.all([packetOf(run), baselinesOf(run)]);

  const write = async (): Promise<WrittenRepro> => {
    const { tests, note, refused } = await writeTests(workers, {
      name: 'repro',
      role: 'repro',
      task: 'repro',
      facts: { ...projectFacts(workspace), Report: report, ...leadFacts(packet) },
      workspace,
      tree,
      judge: (written) =>
        examine(run, written, baselines).then((result) => (typeof result === 'string' ? result : null)),
    });
    if (refused) return { declined: `${workers.agent.name}'s test was refused: ${refused}` };
    if (tests.length === 0) return { declined: `${workers.agent.name} wrote no test: ${note}` };
    const result = await examine(run, tests, baselines);
    if (typeof result === 'string') throw new Error(result);
    const { measured, test } = result;
    return {
      measured,
      regressionTest: { file: test.file, stored: storeTest(run, 'repro', test) },
      // A copy of the test that fix workers see would be no independent check.
      heldBack: tests.filter(({ text }) => text !== test.text),
    };
  };
  return runWorker(run, 'repro', write, {
    onFailure: (declined) => ({ declined }),
    text: (result) => ('declined' in result ? result.declined : `It wrote ${result.regressionTest?.file}.`),
  });
}

/** The regression test with its runs on the base, or why it is no repro. Asking again runs nothing again. */
async function examine(
  run: Run,
  tests: TestFile[],
  baselines: Baseline[],
): Promise<{ test: TestFile; measured: MeasuredRepro } | string> {
  const [test, ...more] = tests.filter(({ kind }) => kind === 'regression');
  if (!test || more.length > 0) return 'Exactly one file must be the regression test.';
  const tree = await baseTreeWith(run, test.file, test.text);
  const command = await commandFor(run, tree, test.file, baselines);
  if (!command) return `No command is known that runs ${test.file}.`;

  const repro = { command, source: run.workers.agent.id, tests: [], knownFailure: null };
  const measured = await measureRepro(run, { repro, tree }, { mustReachCode: true });
  const { failure } = measured;
  if (!failure) return `\`${command}\` passes on the base, so it shows no bug.`;
  const fails = `\`${command}\` fails with ${describeFailure(failure)}`;
  if (await isOwnMistake(run, tree, failure)) return `${fails}, which is a mistake in the test and not the bug.`;
  if (measured.problem) return `\`${command}\` shows no bug: ${measured.problem.cause}.`;
  const differs = matchReport(reportText(run.bundle.request.incident), failure) === 'differs';
  return differs ? `${fails}, and the report quotes another error.` : { test, measured };
}
