import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import type { Settings } from '../contracts/settings.ts';
import type { Copy } from './copy.ts';
import { linkDependency } from './dependencies.ts';
import type { Dependency } from './dependencies.ts';
import type { Project } from './project.ts';
import type { Job, Sandbox, View } from './sandboxes/sandbox.ts';
import { findToolchain } from './toolchain.ts';
import type { Toolchain } from './toolchain.ts';

export interface Site {
  project: Project;
  settings: Settings;
  sandbox: Sandbox;
  /** Those of the checkout. A copy may have others. */
  dependencies: Dependency[];
  /** ReplayX's own home. */
  home: string;
}

/** Gives a command its toolchain, dependencies and environment. */
export class Launcher {
  /** Values that the operator lets commands see, and that no artifact may hold. */
  readonly secrets: string[];
  private readonly toolchain: Toolchain;

  constructor(readonly site: Site) {
    const { project, settings, dependencies } = site;
    const { env, readable } = findToolchain(
      project.root,
      dependencies.map(({ name }) => name),
    );
    const passed = settings.env.flatMap((name) =>
      process.env[name] === undefined ? [] : [[name, process.env[name]] as const],
    );
    this.secrets = passed.map(([, value]) => value);
    this.toolchain = {
      env: { ...env, ...Object.fromEntries(passed) },
      readable: [...readable, ...settings.readable.map((folder) => readableFolder(project, folder))],
    };
  }

  jobFor(copy: Copy, dir: string, keepsWrites: boolean, sockets: string | null = null): Job {
    const { project, home } = this.site;
    const [{ dependencies }, readable] = [copy, [...this.toolchain.readable, ...copy.readable]];
    return { project, copy, dir, dependencies, readable, hidden: home, sockets, keepsWrites };
  }

  environment({ home, temp }: View): Record<string, string> {
    return { ...this.toolchain.env, HOME: home, TMPDIR: temp };
  }

  /** Links whatever the sandbox does not mount. */
  linkDependencies(copy: Copy): void {
    for (const { name, root } of copy.dependencies) {
      const target = this.site.sandbox.linkTarget(name, root);
      if (target === null) continue;
      copy.fileInside(name);
      linkDependency(root, name, copy.dir, target);
    }
  }
}

export function readableFolder(project: Project, given: string): string {
  const folder = path.resolve(project.dir, given.replace(/^~(?=\/|$)/, os.homedir()));
  if (fs.existsSync(folder)) return folder;
  throw new OperatorError(`replayx.yaml, readable: ${folder} does not exist.`, 'Correct the path or remove the entry.');
}
