// The trees of a run live in its scratch store. They are rebuilt from the bundle, so that a resumed run has them too.
import { listCarried, readCarried } from '../bundle/carried.ts';
import { readHidden } from '../bundle/hidden.ts';
import { OperatorError } from '../contracts/errors.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { applyPatch, diffOfRef } from './apply-patch.ts';
import type { Run } from './run.ts';

/** The operator's hidden tests are carried too, where they stand in for the repro. */
export const carriedHidden = ({ bundle }: Run): Map<string, Buffer> =>
  bundle.dataOf('intake')?.reproducesByHidden ? readHidden(bundle) : new Map<string, Buffer>();

export const carriedFiles = (run: Run): string[] => [
  ...new Set([...listCarried(run.bundle), ...carriedHidden(run).keys()]),
];

/** `tree` as a worker may see it. */
export const withoutHidden = async (run: Run, tree: string): Promise<string> =>
  (await run.workspace()).store.withFilesOf(tree, run.bundle.request.base, [...carriedHidden(run).keys()]);

/** The base commit's tree with the carried files. */
export const baseTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const workspace = await run.workspace();
  const { store } = workspace;
  const committed = await store.git(['rev-parse', `${run.bundle.request.base}^{tree}`]);
  const tree = await store.withContents(committed, new Map([...readCarried(run.bundle), ...carriedHidden(run)]));
  if (carriedHidden(run).size === 0) workspace.addBase(tree);
  return tree;
});

/** A patched tree as it may be run and stored: with a stand-in for each secret that rejects it. */
export async function withoutSecrets(run: Run, tree: string): Promise<string> {
  const { base, overruled = [] } = run.bundle.request;
  const { withholdSecrets } = await import('../proof/security/secrets/withhold.ts');
  return withholdSecrets(await run.workspace(), { base, tree, overruled });
}

/** The base commit's tree with the submitted patch or ref. */
export const submittedTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const workspace = await run.workspace();
  const { base, submission } = run.bundle.request;
  const patch =
    submission?.kind === 'ref'
      ? await diffOfRef(workspace, base, submission.ref)
      : run.bundle.readFile(SUBMITTED_PATCH);
  const given = await applyPatch(workspace, base, patch, { isFromRoot: submission?.kind === 'ref' });
  const tree = await withoutSecrets(run, given);
  if (tree !== given && submission?.kind !== 'ref' && !run.bundle.sealed)
    run.bundle.writeFile(SUBMITTED_PATCH, await workspace.store.diff(base, tree));
  if ((await workspace.store.changes(base, tree)).length > 0) return tree;
  throw new OperatorError('patch: it changes nothing.', 'Give a patch against HEAD.');
});

export async function baseTreeWith(run: Run, file: string, content: string | Buffer): Promise<string> {
  const { store } = await run.workspace();
  return store.withContents(await baseTreeOf(run), new Map([[file, content]]));
}
