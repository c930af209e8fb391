// What a copy needs besides the files of its tree, in order to be the checkout.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Receipt } from '../contracts/receipt.ts';
import { Builds, copyFiles } from './builds/builds.ts';
import type { Built, Made, Taken } from './builds/builds.ts';
import { filesAt } from './builds/outputs.ts';
import type { Command, Execution } from './command.ts';
import type { Copies } from './copies.ts';
import type { Copy } from './copy.ts';
import { packagesAbove } from './dependencies.ts';
import type { Machinery } from './execute.ts';
import { Installs } from './installs/installs.ts';
import type { Packages } from './installs/installs.ts';
import type { Known, Result } from './known/known.ts';
import type { Lack } from './lack.ts';
import { GitFolders } from './repository/git-folders.ts';
import type { WholeTree } from './repository/whole-tree.ts';

/** Runs a command in a copy. `fill` makes that hold the command's tree and all that goes with it. */
type RunIn = (copy: Copy, fill: () => Promise<void>, command: Command) => Promise<Execution>;

/** What was done for a command on a tree, and what could not be. */
interface Supplied extends Pick<Built, 'steps' | 'brought'>, Pick<Packages, 'installed'> {
  lacks: Lack[];
}

interface Memory {
  known: Known | null;
  copiedFiles: ReadonlyMap<string, Buffer>;
  /** Hears of a receipt that was reused. */
  onReceipt: (receipt: Receipt) => void;
}

type Given = Pick<Packages, 'dependencies' | 'env' | 'readable'>;

export class Supplies {
  readonly installs: Installs;
  /** How many built files have been laid into copies. */
  filesLaid = 0;
  private readonly builds: Builds;
  private readonly gitFolders: GitFolders;
  private readonly above: string[];
  private readonly built: Receipt[] = [];

  constructor(
    private readonly machinery: Machinery,
    private readonly copies: Copies,
    private readonly wholeOf: (tree: string) => Promise<WholeTree>,
    private readonly runIn: RunIn,
    private readonly memory: Memory,
  ) {
    const { project, store, scratch, launcher } = machinery;
    this.gitFolders = new GitFolders(project, store);
    this.installs = new Installs(machinery, wholeOf, async (copy, tree, dependencies) => {
      await this.fill(copy, { tree }, { dependencies, env: {}, readable: [] }, []);
      await launcher.pinVersions(copy, store, tree);
    });
    this.builds = new Builds(machinery, wholeOf, async (command, made, taken) => {
      const result = await this.runWith(command, made, taken);
      if (!command.isUnrecorded && !command.commit && !command.rewrites?.size)
        this.built.push(result.execution.receipt);
      return result;
    });
    this.above = packagesAbove(project);
    // For a copy that is not mounted in the checkout's place: the nearest that it does not hold itself.
    const held = launcher.site.dependencies.map(({ root, name }) => path.join(root, name));
    const nearest = this.above.find((folder) => !held.includes(folder));
    if (nearest) fs.symlinkSync(nearest, path.join(scratch, 'node_modules'));
  }

  async run(command: Command): Promise<Execution> {
    return (await this.runWith(command, (await this.builds.for(command)).made)).execution;
  }

  /** The build that has already passed on exactly this tree, to make what its tests need. */
  passedBuild(tree: string, command: string): Receipt | undefined {
    return this.built.find((receipt) => receipt.tree === tree && receipt.command === command && receipt.exitCode === 0);
  }

  async describe(tree: string, command = ''): Promise<Supplied> {
    const [whole, packages] = await Promise.all([this.wholeOf(tree), this.installs.for(tree)]);
    const { steps, brought, lacks } = await this.builds.for({ tree, command });
    return { installed: packages.installed, steps, brought, lacks: [...whole.lacks, ...packages.lacks, ...lacks] };
  }

  private async runWith(command: Command, made: Made[], taken?: Taken): Promise<Result> {
    const { project, bases } = this.machinery;
    const { known, copiedFiles, onReceipt } = this.memory;
    // A search of the history would otherwise install at each step.
    const packages = await this.installs.for(command.commit ? project.head : command.tree);
    // It is packed while the copy is checked out. `fill` waits for it, and throws what went wrong.
    void Promise.allSettled([this.gitFolders.historyOf(command.commit ?? project.head)]);
    const whole = (await this.wholeOf(command.tree)).id;
    const run = () =>
      this.copies.use(whole, async (copy): Promise<Result> => {
        const execution = await this.runIn(copy, () => this.fill(copy, command, packages, made), command);
        return { execution, made: taken && take(copy, taken) };
      });

    const isOfBase = bases.has(command.tree) && !command.commit && !command.experiment && !command.isUnrecorded;
    // A registry may answer otherwise next time.
    const isRepeatable = packages.installed.length === 0 && packages.lacks.length === 0;
    // Nothing redacts a build's files, or what the probes record.
    const mayHoldSecret = (taken ?? command.watch) && this.showsSecrets;
    if (!known || !command.mayBeReused || !isOfBase || !isRepeatable || mayHoldSecret) return run();
    const { files: history } = await this.gitFolders.historyOf(project.head);
    const result = await known.recallOr(command, { whole, history, made, copiedFiles }, taken, run);
    if (result.execution.receipt.reused) onReceipt(result.execution.receipt);
    return result;
  }

  /** Whether commands are given anything that is not in git. */
  get showsSecrets(): boolean {
    const { launcher, secrets } = this.machinery;
    return [...this.memory.copiedFiles, ...launcher.secrets, ...secrets.known, ...secrets.files].length > 0;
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
    this.filesLaid += made.reduce((sum, { files }) => sum + files.length, 0);
    if (made.length > 0) copy.dirty = true;
  }
}

function take(copy: Copy, { root, names }: Taken): Made {
  const files = names.filter((name) => copy.isOwn(name)).flatMap((name) => filesAt(copy.dir, name));
  copyFiles({ root: copy.dir, files }, (file) => path.join(root, file));
  return { root, files };
}
