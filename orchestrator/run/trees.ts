// The trees of a run live in its scratch store. They are rebuilt from the bundle, so that a resumed run has them too.
import { listCarried, readCarried } from '../bundle/carried.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Run } from './run.ts';

export const carriedFiles = ({ bundle }: Run): string[] => listCarried(bundle);

/** The base commit's tree with the carried files. */
export const baseTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const { store } = await run.workspace();
  const tree = await store.git(['rev-parse', `${run.bundle.request.base}^{tree}`]);
  return store.withContents(tree, readCarried(run.bundle));
});

export async function baseTreeWith(run: Run, file: string, content: string | Buffer): Promise<string> {
  const { store } = await run.workspace();
  return store.withContents(await baseTreeOf(run), new Map([[file, content]]));
}
