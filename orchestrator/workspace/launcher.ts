import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import type { Settings } from '../contracts/settings.ts';
import { Caches } from './caches.ts';
import type { CacheRequest } from './caches.ts';
import type { Copy } from './copy.ts';
import { linkDependency } from './dependencies.ts';
import type { Dependency } from './dependencies.ts';
import type { Shelf } from './known/shelf.ts';
import { machineOf } from './machine.ts';
import type { Machine } from './machine.ts';
import type { Project } from './project.ts';
import type { Job, Sandbox, View } from './sandboxes/sandbox.ts';
import type { Store } from './store.ts';
import { findToolchain } from './toolchain/index.ts';
import type { Toolchain } from './toolchain/index.ts';

export interface Site {
  project: Project;
  settings: Settings;
  sandbox: Sandbox;
  /** Those of the checkout. A copy may have others. */
  dependencies: Dependency[];
  /** The base's files. */
  tracked: string[];
  scratch: string;
  /** ReplayX's own home, and the operator's hidden tests. */
  hidden: string[];
  shelf?: Shelf | null;
}

/** Gives a command its toolchain, dependencies and environment. */
export class Launcher {
  /** Values that the operator lets commands see, and that no artifact may hold. */
  readonly secrets: string[];
  readonly toolchain: Toolchain;
  readonly variables: (view: Pick<View, 'seen'>) => Record<string, string>;
  private readonly machine: Machine;
  readonly caches: Caches;

  constructor(readonly site: Site) {
    const { project, settings, sandbox, dependencies, tracked, scratch, hidden } = site;
    const toolchain = findToolchain(
      { root: project.root, dir: project.dir, tracked },
      dependencies.map(({ root, name }) => path.join(root, name)),
      settings.readable.map((folder) => readableFolder(project, folder)),
    );
    const passed = settings.env.flatMap((name) =>
      process.env[name] === undefined ? [] : [[name, process.env[name]] as const],
    );
    this.secrets = passed.map(([, value]) => value);
    this.toolchain = toolchain;
    this.variables = ({ seen }) => ({ ...toolchain.env(seen), ...Object.fromEntries(passed) });
    this.machine = machineOf(toolchain, hidden, scratch);
    // A worktree's repository lies outside it, and may hold later commits.
    this.machine.hidden.push(fs.realpathSync(project.gitDir));
    this.caches = new Caches(this.machine.caches, sandbox, project.root, scratch, site.shelf ?? null);
  }

  async jobFor(request: CacheRequest, keepsWrites: boolean, sockets: string | null = null): Promise<Job> {
    const { project } = this.site;
    const { copy, dir } = request;
    const [{ dependencies, readable }, caches] = [copy, await this.caches.lend(request)];
    return { project, copy, dir, dependencies, machine: this.machine, readable, caches, sockets, keepsWrites };
  }

  environment(view: View): Record<string, string> {
    return { ...this.variables(view), HOME: view.home, TMPDIR: view.temp };
  }

  /** Brings along the checkout's untracked files that choose a tool's version, unless the tree has its own. */
  async pinVersions(copy: Copy, store: Store, tree: string): Promise<void> {
    const pins = this.toolchain.pins.within;
    if (pins.size === 0) return;
    const entries = await store.entries(tree);
    copy.rewrite(new Map([...pins].filter(([file]) => !entries.has(file))));
  }

  /** Links whatever the sandbox does not mount. */
  linkDependencies(copy: Copy): void {
    const { project, sandbox } = this.site;
    for (const { name, root } of copy.dependencies) {
      const target = sandbox.linkTarget({ name, root }, { project, copy });
      if (target === null) continue;
      copy.fileInside(name);
      linkDependency(root, name, copy.dir, target);
    }
  }
}

function readableFolder(project: Project, given: string): string {
  const folder = path.resolve(project.dir, given.replace(/^~(?=\/|$)/, os.homedir()));
  if (fs.existsSync(folder)) return folder;
  throw new OperatorError(`replayx.yaml, readable: ${folder} does not exist.`, 'Correct the path or remove the entry.');
}
