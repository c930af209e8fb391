// A copy's own `.git`: HEAD is the base, and what the tree changes in it is staged.
import fs from 'node:fs';
import path from 'node:path';
import { memoize, memoizeWeak } from '../../util/memoize.ts';
import type { Copy, Index } from '../copy.ts';
import type { Project } from '../project.ts';
import { Store } from '../store.ts';
import { packHistory } from './history.ts';
import type { WholeTree } from './whole-tree.ts';

/** Makes the `.git` folders of one repository's copies. */
export class GitFolders {
  private made = 0;

  constructor(
    private readonly project: Project,
    private readonly store: Store,
  ) {}

  historyOf = memoize((commit: string) => packHistory(this.project, this.store, commit));

  /** Gives the copy and its submodules their `.git`. Answers the folders that those read. */
  async write(copy: Copy, whole: WholeTree, commit: string): Promise<string[]> {
    const inSubmodules = whole.submodules.map(({ folder, project, tree }) =>
      this.ofSubmodule(project).writeOne(copy.gitFolder(folder), tree, tree.named, null),
    );
    return Promise.all([this.writeOne(copy.gitFolder(''), whole, commit, copy.index), ...inSubmodules]);
  }

  private async writeOne(dir: string, whole: WholeTree, commit: string, checkedOut: Index | null): Promise<string> {
    const { objects, tree, files } = await this.historyOf(commit);
    const [index, added] = await Promise.all([
      checkedOut ? this.indexFrom(checkedOut)(whole) : this.freshIndex(whole),
      [tree, commit].includes(whole.named) ? null : this.objectsAdded(`${whole.named}^{tree}\n^${tree}`),
    ]);
    for (const folder of ['objects/info', 'refs/heads', 'refs/tags'])
      fs.mkdirSync(path.join(dir, folder), { recursive: true });
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(dir, name), text);
    if (added) fs.cpSync(added, path.join(dir, 'objects'), { recursive: true });
    // Git trusts the times in an index only for files that are older than it.
    fs.cpSync(index, path.join(dir, 'index'), { preserveTimestamps: true });
    return objects;
  }

  private readonly ofSubmodule = memoize(
    (project: Project) => new GitFolders(project, new Store(project, this.newPath())),
  );

  private readonly objectsAdded = memoize(async (revisions: string) => {
    const dir = this.newPath();
    await this.store.pack(dir, revisions, ['--revs']);
    return dir;
  });

  private readonly freshIndex = memoize((whole: WholeTree) => this.readInto(this.newPath(), whole));

  /** The checkout's index knows the files' times, which spares git reading them all. */
  private readonly indexFrom = memoizeWeak(({ file, tree }: Index) =>
    memoize(async (whole: WholeTree) => {
      if (tree === whole.named) return file;
      const [index, { atime, mtime }] = [this.newPath(), fs.statSync(file)];
      fs.copyFileSync(file, index);
      fs.utimesSync(await this.readInto(index, whole), atime, mtime);
      return index;
    }),
  );

  private async readInto(index: string, { named, largeFiles }: WholeTree): Promise<string> {
    const env = { GIT_INDEX_FILE: index };
    await this.store.git(['read-tree', '-i', '--reset', named], { env });
    // The tree has their pointers, and no filter in the copy turns a whole file back into one.
    if (largeFiles.length > 0)
      await this.store.git(['update-index', '--assume-unchanged', '-z', '--stdin'], {
        env: { ...env, GIT_WORK_TREE: this.store.gitDir },
        input: largeFiles.join('\0'),
      });
    return index;
  }

  private newPath(): string {
    return path.join(this.store.gitDir, `for-copies-${this.made++}`);
  }
}
