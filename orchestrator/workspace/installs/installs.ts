// Gives each tree the packages that its own lockfiles name. The checkout's stay as they are.
import path from 'node:path';
import { quote } from 'shell-quote';
import { LANGUAGES } from '../../languages/index.ts';
import { memoize, once } from '../../util/memoize.ts';
import { Copy } from '../copy.ts';
import type { Dependency } from '../dependencies.ts';
import type { Machinery } from '../execute.ts';
import type { Lack } from '../lack.ts';
import type { WholeTree } from '../repository/whole-tree.ts';
import { benchIn, runBare } from './bench.ts';
import { NotInstalled } from './installer.ts';
import type { Installed, Order } from './installer.ts';

/** The packages that commands on a tree get. */
export interface Packages {
  dependencies: Dependency[];
  env: Record<string, string>;
  readable: string[];
  /** The lockfiles that were installed, each with the command that does the same in a checkout. */
  installed: { lockfile: string; command: string }[];
  lacks: Lack[];
}

/** `null` leaves the checkout's packages in place. */
type Outcome = (Installed & { root: string }) | Lack | null;

/** Makes a copy hold a tree, with these dependencies. */
type Fill = (copy: Copy, tree: string, dependencies: Dependency[]) => Promise<void>;

export class Installs {
  private readonly outcomes = new Map<string, Promise<Outcome>>();
  private patched?: () => Promise<string>;
  private made = 0;

  constructor(
    private readonly machinery: Machinery,
    private readonly wholeOf: (tree: string) => Promise<WholeTree>,
    private readonly fill: Fill,
  ) {}

  /** Every tree gets the checkout's packages, whatever it asks for. */
  get isOff(): boolean {
    return this.machinery.installs === false;
  }

  /** Call before any command. The checkout may have this patch's packages already, and then the base needs its own. */
  expect(patched: () => Promise<string>): void {
    this.patched = patched;
  }

  readonly for = memoize(async (tree: string): Promise<Packages> => {
    const { project, launcher } = this.machinery;
    const own = await this.ordersOf(tree, project.head);
    const ofBase = await this.ordersOfBase();
    const orders = [
      ...own.map((order) => ({ order, from: tree })),
      ...ofBase
        .filter(({ lockfile }) => !own.some((order) => order.lockfile === lockfile))
        .map((order) => ({ order, from: project.head })),
    ];
    const { dependencies } = launcher.site;
    const packages: Packages = { dependencies, env: {}, readable: [], installed: [], lacks: [] };
    for (const { order, from } of orders) {
      const outcome = await this.outcomeOf(order, from);
      if (!outcome) continue;
      if ('why' in outcome) {
        packages.lacks.push(outcome);
        continue;
      }
      const { root, names, dropped = [], env, readable = [] } = outcome;
      const kept = packages.dependencies.filter(({ name }) => ![...names, ...dropped].includes(name));
      packages.dependencies = [...kept, ...names.map((name) => ({ name, root }))];
      packages.env = { ...packages.env, ...env };
      packages.readable.push(...readable);
      packages.installed.push({ lockfile: order.lockfile, command: this.commandOf(order) });
    }
    return packages;
  });

  private readonly ordersOfBase = once(async () =>
    this.patched ? this.ordersOf(this.machinery.project.head, await this.patched()) : [],
  );

  private async ordersOf(named: string, otherNamed: string): Promise<Order[]> {
    if (this.isOff) return [];
    const { project, store, launcher } = this.machinery;
    const idOf = async (tree: string) => (await this.wholeOf(tree)).id;
    const [base, tree, other] = await Promise.all([idOf(project.head), idOf(named), idOf(otherNamed)]);
    const changed = await store.changedFiles(other, tree);
    const sides = { project, store, dependencies: launcher.site.dependencies, base, tree, other, changed };
    return (
      await Promise.all(LANGUAGES.map(async ({ packages }) => (await packages?.installer?.(sides)) ?? []))
    ).flat();
  }

  private async outcomeOf(order: Order, tree: string): Promise<Outcome> {
    const entries = await this.machinery.store.entries((await this.wholeOf(tree)).id);
    const key = JSON.stringify([order.lockfile, ...order.files.map((file) => [file, entries.get(file)?.id])]);
    const outcome = this.outcomes.get(key) ?? this.settle(order, tree, entries.get(order.lockfile)?.id ?? '');
    this.outcomes.set(key, outcome);
    return outcome;
  }

  /** The base keeps the checkout's packages where they will do. A patch gets them only where nothing else can be had. */
  private async settle(order: Order, tree: string, version: string): Promise<Outcome> {
    const isBase = tree === this.machinery.project.head;
    const isInCheckout = () => order.isInCheckout({ passes: (command) => this.passes(order, command) });
    const isPreferred = isBase || order.hasSharedCache;
    if (isPreferred && (await isInCheckout())) return null;
    try {
      return await this.install(order, tree);
    } catch (error) {
      if (!(error instanceof NotInstalled)) throw error;
      if (!isPreferred && (await isInCheckout())) return null;
      const what = `the packages of ${order.lockfile} (version ${version.slice(0, 8)})`;
      const next = `If you trust them, apply the patch, run \`${this.commandOf(order)}\`, take the patch back, and prove it again.`;
      return { what, why: error.message, next };
    }
  }

  private async install(order: Order, tree: string): Promise<Outcome> {
    const { store, project, sandbox } = this.machinery;
    if (!sandbox.confines || !sandbox.hasPrivateNetwork)
      throw new NotInstalled('ReplayX installs packages only in a sandbox with a private network');
    const copy = this.newCopy();
    await this.fill(copy, await store.withFilesOf(tree, project.head, order.configuration ?? []), []);
    const bench = benchIn(this.machinery, copy, path.dirname(order.lockfile));
    return { ...(await order.install(bench)), root: copy.dir };
  }

  private async passes({ lockfile }: Order, command: string): Promise<boolean> {
    const { project, launcher } = this.machinery;
    const copy = this.newCopy();
    await this.fill(copy, project.head, launcher.site.dependencies);
    const { exitCode } = await runBare(this.machinery, copy, { folder: path.dirname(lockfile), command });
    return exitCode === 0;
  }

  private newCopy(): Copy {
    return new Copy(path.join(this.machinery.scratch, `install-${this.made++}`), this.machinery.store);
  }

  private commandOf({ lockfile, command }: Order): string {
    const way = path.relative(this.machinery.project.folder, path.dirname(lockfile));
    return way ? `(cd ${quote([way])} && ${command})` : command;
  }
}
