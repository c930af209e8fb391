// The trees that a submitted patch gives.
import path from 'node:path';
import type { CheckFiles } from '../checks/files/check-files.ts';
import { followedChecks } from '../checks/files/followed.ts';
import { isManifest, isRunnerConfig } from '../checks/files/names.ts';
import { withChecksOf } from '../checks/files/swap.ts';
import { runnersFor } from '../runners/index.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { baselineReceiptsOf } from './baselines.ts';
import { checksOfPatch } from './check-files.ts';
import type { Run } from './run.ts';
import { baseTreeOf, carriedFiles, submittedTreeOf } from './trees.ts';

export { submittedTreeOf };

const checksOfSubmitted = memoizeWeak(async (run: Run): Promise<CheckFiles> => {
  const [tree, patched, receipts] = await Promise.all([baseTreeOf(run), submittedTreeOf(run), baselineReceiptsOf(run)]);
  return checksOfPatch(run, tree, patched, receipts);
});

/** The base with those changes to checks that the operator accepted. They are the expectation on both sides. */
export const acceptedTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const { acceptedChecks, submission } = run.bundle.request;
  const tree = await baseTreeOf(run);
  if (!submission || acceptedChecks.length === 0) return tree;
  const [{ store }, patched, checks] = await Promise.all([
    run.workspace(),
    submittedTreeOf(run),
    checksOfSubmitted(run),
  ]);
  const changes = await store.changes(run.bundle.request.base, patched);
  const accepted = changes.map(({ file }) => file).filter((file) => acceptedChecks.includes(file));
  // An accepted test cannot run without the new data and helpers that it names.
  const words = new Set([...(await store.texts(patched, accepted)).values()].join('\n').match(/[\w-]+/g));
  const needed = changes.flatMap(({ file, status }) =>
    status === 'added' && !isRunnerConfig(file) && words.has(path.basename(file).split('.')[0] ?? '') ? file : [],
  );
  return withChecksOf(store, checks, { code: tree, checks: patched }, [...accepted, ...needed]);
});

/** The submitted tree with the carried files that it does not add. */
export const patchedTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const [{ store }, base, patched] = await Promise.all([run.workspace(), baseTreeOf(run), submittedTreeOf(run)]);
  const entries = await store.entries(patched);
  return store.withFilesOf(
    patched,
    base,
    carriedFiles(run).filter((file) => !entries.has(file)),
  );
});

/** The base with the tests that the submitted patch adds or changes, and without the rest of it. */
export const ownTestTreeOf = memoizeWeak(async (run: Run): Promise<{ tree: string; files: string[] }> => {
  const [{ store }, base, patched] = await Promise.all([run.workspace(), acceptedTreeOf(run), submittedTreeOf(run)]);
  const [checks, changes] = await Promise.all([
    checksOfSubmitted(run),
    store.changes(run.bundle.request.base, patched),
  ]);
  const followed = await followedChecks(await run.workspace(), checks, base, patched);
  const written = changes.flatMap(({ file, status }) =>
    status === 'deleted' || followed.texts.has(file) || isRunnerConfig(file) || isManifest(file) ? [] : file,
  );
  const tree = await withChecksOf(store, checks, { code: base, checks: patched }, written);
  return { tree, files: await store.changedFiles(await baseTreeOf(run), tree) };
});

const MOST_FILES_ALONE = 6;

/**
 * A tree for each of the patch's first files of tests. One that cannot be compiled without the patch stops all that are
 * compiled with it, so such files are left out of each other's trees.
 */
export const ownTestTreesAloneOf = memoizeWeak(async (run: Run): Promise<{ tree: string; file: string }[]> => {
  const [{ store }, base, { tree, files }] = await Promise.all([
    run.workspace(),
    acceptedTreeOf(run),
    ownTestTreeOf(run),
  ]);
  const compiled = [...(await store.texts(tree, files))]
    .filter(([file, text]) => runnersFor(file).some(({ tests }) => tests?.manifests && tests.declares?.test(text)))
    .map(([file]) => file);
  const alone = files.slice(0, MOST_FILES_ALONE).map(async (file) => {
    const others = compiled.includes(file) ? compiled.filter((other) => other !== file) : [];
    return { file, tree: await store.withFilesOf(tree, base, others) };
  });
  return Promise.all(alone);
});
