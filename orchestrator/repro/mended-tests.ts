import { runBaseline } from '../checks/baseline.ts';
import { isGreen } from '../checks/outcome.ts';
import { baselinesOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import { acceptedTreeOf, patchedTreeOf } from '../run/submitted-trees.ts';
import type { ReproCandidates } from './candidates.ts';

/** For a patch that comes with no repro: the project's own tests that fail on the base and pass with it. */
export async function* mendedTests(run: Run): ReproCandidates {
  if (run.bundle.request.settings.commands.failing) return;
  const [workspace, tree, patched] = await Promise.all([run.workspace(), acceptedTreeOf(run), patchedTreeOf(run)]);
  for (const { role, command, tests: onBase } of await baselinesOf(run)) {
    if (!onBase?.failed.length) continue;
    const { receipt } = await runBaseline(workspace, { role, command, tree: patched, number: 1 });
    const tests = onBase.failed.filter((test) => isGreen(receipt, { tests: [test] }));
    if (tests.length > 0) yield { repro: { command, source: 'suite', tests, knownFailure: null }, tree };
  }
}
