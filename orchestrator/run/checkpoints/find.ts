import type { Checkpoint, Checkpoints } from '../../contracts/checkpoints.ts';
import { memoize } from '../../util/memoize.ts';
import { entriesOf, tryGit } from '../../workspace/git.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { BRANCHES, idsIn, OWN_REFS, placesOf, TRAILER_KEY } from './format.ts';
import { readCheckpoint, unread } from './read.ts';

const MOST_CHECKPOINTS = 100;
const NOT_HERE = `This clone does not hold it. Fetch ${OWN_REFS}/* or ${BRANCHES[0]} in full, and prove again.`;

/** The checkpoints that the commits after `base` name, oldest first. Objects come through the store, which can fetch nothing. */
export async function findCheckpoints(
  { project, store }: Pick<Workspace, 'project' | 'store'>,
  base: string,
  ref: string,
  secrets: string[],
): Promise<Checkpoints> {
  const log = ['log', '-z', '--reverse', '--format=%H%n%B', `--grep=${TRAILER_KEY}`, `${base}..${ref}`];
  const named = new Map<string, string[]>();
  for (const entry of entriesOf(await store.git(log))) {
    const [commit = ''] = entry.split('\n', 1);
    for (const id of new Set(idsIn(entry))) named.set(id, [...(named.get(id) ?? []), commit]);
  }
  const tipsOf = memoize((pattern: string) => readTips(project.root, pattern));

  /** A local branch may be behind a remote one, so the first whole copy counts. */
  async function find(id: string): Promise<Omit<Checkpoint, 'id' | 'commits'>> {
    let damaged;
    for (const { refs, folder } of placesOf(id)) {
      for (const { name, tip } of await tipsOf(refs)) {
        const contents = await readCheckpoint(store, id, `${tip}:${folder}`, secrets);
        if (contents?.status === 'found') return { ...contents, ref: name };
        damaged ??= contents && { ...contents, ref: name };
      }
    }
    return damaged ?? unread('missing', NOT_HERE);
  }

  const checkpoints: Checkpoint[] = [];
  for (const [id, commits] of [...named].slice(-MOST_CHECKPOINTS))
    checkpoints.push({ id, commits, ...(await find(id)) });
  const olderCheckpoints = named.size - checkpoints.length;
  return { ...(named.size > 0 && { checkpoints }), ...(olderCheckpoints > 0 && { olderCheckpoints }) };
}

/** A ref that git cannot read holds no checkpoint. With no protocol allowed, a partial clone cannot fetch its commit. */
async function readTips(root: string, pattern: string): Promise<{ name: string; tip: string }[]> {
  const options = { cwd: root, env: { GIT_ALLOW_PROTOCOL: 'none' } };
  const { stdout } = await tryGit(['for-each-ref', '--format=%(objectname) %(refname)', pattern], options);
  return [...stdout.toString().matchAll(/^(\w+) (.+)$/gm)].map(([, tip = '', name = '']) => ({ name, tip }));
}
