// What a copy needs besides the files of its tree, in order to be the checkout.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Builds, copyFiles } from './builds/builds.ts';
import type { Built, Made } from './builds/builds.ts';
import type { Command, Execution } from './command.ts';
import type { Copies } from './copies.ts';
import type { Copy } from './copy.ts';
import { packagesAbove } from './dependencies.ts';
import type { Machinery } from './execute.ts';
import { Installs } from './installs/installs.ts';
import type { Packages } from './installs/installs.ts';
import type { Lack } from './lack.ts';
import { GitFolders } from './repository/git-folders.ts';
import type { WholeTree } from './repository/whole-tree.ts';

/** Runs a command in a copy. `fill` makes that hold the command's tree and all that goes with it. */
export type RunIn = (copy: Copy, fill: () => Promise<void>, command: Command) => Promise<Execution>;

/** What was done for a command on a tree, and what could not be. */
export interface Supplied extends Pick<Built, 'steps' | 'brought'>, Pick<Packages, 'installed'> {
  lacks: Lack[];
}

type Given = Pick<Packages, 'dependencies' | 'env' | 'readable'>;

export class Supplies {
  readonly installs: Installs;
  private readonly builds: Builds;
  private readonly gitFolders: GitFolders;
  private readonly above: string[];

  constructor(
    private readonly machinery: Machinery,
    private readonly copies: Copies,
    private readonly wholeOf: (tree: string) => Promise<WholeTree>,
    private readonly runIn: RunIn,
  ) {
    const { project, store, scratch, launcher } = machinery;
    this.gitFolders = new GitFolders(project, store);
    this.installs = new Installs(machinery, wholeOf, async (copy, tree, dependencies) => {
      await this.fill(copy, { tree }, { dependencies, env: {}, readable: [] }, []);
      await launcher.pinVersions(copy, store, tree);
    });
    this.builds = new Builds(machinery, wholeOf, async (...build) => (await this.runWith(...build)).receipt);
    this.above = packagesAbove(project);
    // For a copy that is not mounted in the checkout's place: the nearest that it does not hold itself.
    const held = launcher.site.dependencies.map(({ root, name }) => path.join(root, name));
    const nearest = this.above.find((folder) => !held.includes(folder));
    if (nearest) fs.symlinkSync(nearest, path.join(scratch, 'node_modules'));
  }

  async run(command: Command): Promise<Execution> {
    return this.runWith(command, (await this.builds.for(command)).made);
  }

  async describe(tree: string, command = ''): Promise<Supplied> {
    const [whole, packages] = await Promise.all([this.wholeOf(tree), this.installs.for(tree)]);
    const { steps, brought, lacks } = await this.builds.for({ tree, command });
    return { installed: packages.installed, steps, brought, lacks: [...whole.lacks, ...packages.lacks, ...lacks] };
  }

  private async runWith(command: Command, made: Made[], keep?: (copy: Copy) => void): Promise<Execution> {
    // A search of the history would otherwise install at each step.
    const packages = await this.installs.for(command.commit ? this.machinery.project.head : command.tree);
    return this.copies.use((await this.wholeOf(command.tree)).id, async (copy) => {
      const execution = await this.runIn(copy, () => this.fill(copy, command, packages, made), command);
      keep?.(copy);
      return execution;
    });
  }

  private async fill(copy: Copy, command: Pick<Command, 'tree' | 'commit'>, given: Given, made: Made[]): Promise<void> {
    const { launcher, project } = this.machinery;
    const [whole, commit] = [await this.wholeOf(command.tree), command.commit ?? project.head];
    if (copy.tree && !isDeepStrictEqual(copy.dependencies, given.dependencies)) copy.dirty = true;
    [copy.dependencies, copy.env] = [given.dependencies, given.env];
    const [isWiped] = await Promise.all([copy.checkOut(whole.id), this.gitFolders.historyOf(commit)]);
    if (isWiped) launcher.linkDependencies(copy);
    copy.readable = [...this.above, ...given.readable, ...(await this.gitFolders.write(copy, whole, commit))];
    for (const files of made) copyFiles(files, (file) => copy.fileInside(file));
    if (made.length > 0) copy.dirty = true;
  }
}
