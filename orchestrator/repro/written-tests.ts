// The tests that a submitted patch writes, as far as its text shows.
import { assertingInCallbacks } from '../checks/files/callbacks.ts';
import { testChangeOf } from '../checks/files/test-changes.ts';
import { baselineReceiptsOf } from '../run/baselines.ts';
import type { Run } from '../run/run.ts';
import { ownTestTreeOf } from '../run/submitted-trees.ts';
import { baseTreeOf } from '../run/trees.ts';
import { droppedLines } from '../proof/tests/rewritten.ts';

async function versionsOf(run: Run): Promise<{ file: string; before: string; after: string }[]> {
  const [{ store }, base, { tree, files }] = await Promise.all([run.workspace(), baseTreeOf(run), ownTestTreeOf(run)]);
  const [before, after] = await Promise.all([store.texts(base, files), store.texts(tree, files)]);
  return files.map((file) => ({ file, before: before.get(file) ?? '', after: after.get(file) ?? '' }));
}

/** Whether it brings checks, and takes nothing from the old ones. */
export async function onlyAddsChecks(run: Run): Promise<boolean> {
  const versions = await versionsOf(run);
  return (
    versions.length > 0 &&
    versions.every(
      ({ file, before, after }) =>
        droppedLines(before, after).length === 0 && testChangeOf(file, before, after).keepsTests,
    )
  );
}

/** Their titles, where they stand among tests that the suite runs anyway. Otherwise null. */
export async function writtenTitles(run: Run): Promise<string[] | null> {
  const [workspace, versions, known] = await Promise.all([run.workspace(), versionsOf(run), baselineReceiptsOf(run)]);
  const inSuite = new Set(known.flatMap(({ report }) => report?.tests.map(({ file }) => file) ?? []));
  const files = versions.map(({ file }) => file);
  if (!files.every((file) => inSuite.has(file))) return null;
  const changes = versions.map(({ file, before, after }) => testChangeOf(file, before, after));
  const titles = changes.flatMap(({ written }) => written.map(({ title }) => title));
  if (
    titles.length === 0 ||
    !titles.every((title) => title !== null) ||
    !changes.every(({ isWithinTests }) => isWithinTests)
  )
    return null;
  return (await assertingInCallbacks(workspace, await baseTreeOf(run), files)).length > 0 ? null : titles;
}
