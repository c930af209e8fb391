// A tree only points at its submodules and its LFS files. A copy holds them.
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { memoize, memoizeWeak } from '../../util/memoize.ts';
import type { Entries } from '../entries.ts';
import type { Lack } from '../lack.ts';
import { openProject } from '../project.ts';
import type { Project } from '../project.ts';
import { SUBMODULE_MODE } from '../store.ts';
import type { Store } from '../store.ts';
import { LargeFiles } from './large-files.ts';

export interface WholeTree {
  /** The tree or commit that was asked for. */
  named: string;
  /** The same with the files of its submodules, and with its LFS files whole. */
  id: string;
  /** Nested ones too, each by its path from this tree. */
  submodules: { folder: string; project: Project; tree: WholeTree }[];
  largeFiles: string[];
  lacks: Lack[];
}

const submodulesIn = memoizeWeak((entries: Entries) => [...entries].filter(([, { mode }]) => mode === SUBMODULE_MODE));

/** Makes the trees of one repository whole, from what the checkout has. `at` is its path in the top one. */
export function wholeTrees(project: Project, store: Store, at = ''): (tree: string) => Promise<WholeTree> {
  const largeFiles = new LargeFiles(project, store, at);
  const openSubmodule = memoize(async (folder: string) => {
    const dir = path.join(project.root, folder);
    if (!fs.existsSync(path.join(dir, '.git'))) return null;
    const inner = await openProject(dir);
    if (inner.root !== dir) return null;
    store.borrow(inner.objects);
    return { project: inner, wholeOf: wholeTrees(inner, store, path.join(at, folder)) };
  });
  const hasCommit = memoize(async (id: string) => (await store.tryGit(['cat-file', '-e', `${id}^{commit}`])).ok);

  return memoize(async (named: string): Promise<WholeTree> => {
    const large = await largeFiles.fill(named);
    const whole: WholeTree = { named, id: large.tree, submodules: [], largeFiles: large.files, lacks: large.lacks };
    for (const [folder, { id }] of submodulesIn(await store.entries(named))) {
      const [inner, name] = [await openSubmodule(folder), path.join(at, folder)];
      const isThere = inner !== null && (await hasCommit(id));
      if (!isThere) {
        const command = inner ? ['-C', name, 'fetch', 'origin', id] : ['submodule', 'update', '--init', '--recursive'];
        whole.lacks.push({
          what: `commit ${id.slice(0, 8)} of the submodule ${name}`,
          why: 'your checkout does not have it',
          command: `git ${quote(command)}`,
        });
      }
      if (!inner) continue;
      const tree = await inner.wholeOf(isThere ? id : inner.project.head);
      const nested = tree.submodules.map((each) => ({ ...each, folder: path.join(folder, each.folder) }));
      whole.id = await store.withFolder(whole.id, folder, tree.id);
      whole.submodules.push({ folder, project: inner.project, tree }, ...nested);
      whole.lacks.push(...tree.lacks);
    }
    return whole;
  });
}
