import { runnersIn } from '../checks/baseline.ts';
import { scriptOf } from '../proof/independent/run-file.ts';
import { baselinesOf } from '../run/baselines.ts';
import { operatorTestsOf } from '../run/independent/operator-tests.ts';
import { dataOf } from '../run/run.ts';
import type { Run } from '../run/run.ts';
import { acceptedTreeOf } from '../run/submitted-trees.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import type { ReproCandidates } from './candidates.ts';

/** For a patch that comes with no repro: the operator's hidden tests, alone or else in the suite. */
export async function* hiddenRepros(run: Run): ReproCandidates {
  if (!dataOf(run, 'intake').reproducesByHidden) return;
  const [workspace, tree, baselines] = await Promise.all([run.workspace(), acceptedTreeOf(run), baselinesOf(run)]);
  const hidden = operatorTestsOf(run);
  const files = hidden.map(({ file }) => file);
  const repro = (command: string, tests: string[]) => ({
    command,
    source: 'hidden' as const,
    tests,
    knownFailure: null,
  });
  for (const { command, tests } of baselines) {
    const failed = tests?.failed.filter((test) => files.some((file) => test.startsWith(`${file} > `))) ?? [];
    if (failed.length > 0) yield { repro: repro(command, failed), tree };
  }
  for (const test of hidden) {
    const script = await scriptOf(workspace, test);
    if (script) yield { repro: repro(script, []), tree };
  }
  const alone = await focusedCommand(workspace, tree, files, runnersIn(baselines));
  if (alone) yield { repro: repro(alone, []), tree };
}
