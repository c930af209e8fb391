import { reproDeadline } from '../checks/deadlines.ts';
import { failedTests, isGreen, isRealTest } from '../checks/outcome.ts';
import type { Stop } from '../contracts/common.ts';
import { isNamed } from '../proof/independent/test-file.ts';
import type { WrittenRepro } from '../repro/worker.ts';
import type { Run } from '../run/run.ts';
import { submittedTreeOf } from '../run/submitted-trees.ts';

/** A model's repro may reject a patch only as any of its tests may: when a person's words demand it. */
export async function whyNotBinding(run: Run, { test, measured }: WrittenRepro): Promise<Stop | null> {
  const [workspace, submitted] = await Promise.all([run.workspace(), submittedTreeOf(run)]);
  const { store, settings } = workspace;
  const { command } = measured.repro;
  const next = 'Pass --failing, or add a regression test to the patch.';
  if ((await store.entries(submitted)).has(test.file))
    return { cause: `The patch has its own ${test.file}, which shows no bug.`, next };
  const tree = await store.withContents(submitted, new Map([[test.file, test.text]]));
  const { receipt } = await workspace.run({
    label: 'repro-on-patch',
    command,
    tree,
    seconds: reproDeadline(settings, command),
  });
  if (isGreen(receipt, measured.repro)) return null;
  // A quote backs the test that its claim names, and not the others in the file.
  const { overruled = [] } = run.bundle.request;
  const failed = failedTests(receipt).filter(isRealTest);
  const isRequired = (id: string) =>
    test.claims.some((claim) => claim.demand && isNamed(id, claim.test)) &&
    !overruled.some((name) => isNamed(id, name));
  const isRequiredAsWhole =
    test.claims.length > 0 &&
    test.claims.every((claim) => claim.demand && !overruled.some((name) => isNamed(name, claim.test)));
  if (failed.length > 0 ? failed.some(isRequired) : isRequiredAsWhole) return null;
  const cause = `A model wrote ${test.file} as the repro, and it fails with the patch too. Nothing binding demands it, so either it or the patch is wrong.`;
  return { cause, next };
}
