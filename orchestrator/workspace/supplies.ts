// What a copy needs besides the files of its tree, in order to be the checkout.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from './command.ts';
import type { Copies } from './copies.ts';
import type { Copy } from './copy.ts';
import { packagesAbove } from './dependencies.ts';
import type { Machinery } from './execute.ts';
import type { Lack } from './lack.ts';
import { GitFolders } from './repository/git-folders.ts';
import type { WholeTree } from './repository/whole-tree.ts';

export class Supplies {
  private readonly gitFolders: GitFolders;
  private readonly above: string[];

  constructor(
    private readonly machinery: Machinery,
    private readonly copies: Copies,
    private readonly wholeOf: (tree: string) => Promise<WholeTree>,
  ) {
    const { project, store, scratch } = machinery;
    this.gitFolders = new GitFolders(project, store);
    this.above = packagesAbove(project);
    // For a copy that is not mounted in the checkout's place: the nearest that it does not hold itself.
    const held = machinery.launcher.site.dependencies.map(({ root, name }) => path.join(root, name));
    const nearest = this.above.find((folder) => !held.includes(folder));
    if (nearest) fs.symlinkSync(nearest, path.join(scratch, 'node_modules'));
  }

  /** Lends a copy for a command. `fill` makes it hold the tree and all that goes with it. */
  async use<T>(
    { tree, commit = this.machinery.project.head }: Pick<Command, 'tree' | 'commit'>,
    work: (copy: Copy, fill: () => Promise<void>) => Promise<T>,
  ): Promise<T> {
    const { launcher } = this.machinery;
    const [whole, { dependencies }] = [await this.wholeOf(tree), launcher.site];
    return this.copies.use(whole.id, (copy) =>
      work(copy, async () => {
        if (copy.tree && !isDeepStrictEqual(copy.dependencies, dependencies)) copy.dirty = true;
        copy.dependencies = dependencies;
        const [isWiped] = await Promise.all([copy.checkOut(whole.id), this.gitFolders.historyOf(commit)]);
        if (isWiped) launcher.linkDependencies(copy);
        copy.readable = [...this.above, ...(await this.gitFolders.write(copy, whole, commit))];
      }),
    );
  }

  async lacksOf(tree: string): Promise<Lack[]> {
    return (await this.wholeOf(tree)).lacks;
  }
}
