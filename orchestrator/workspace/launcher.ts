import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { PROBE_FOLDER } from '../contracts/installation.ts';
import type { Settings } from '../contracts/settings.ts';
import { bubblewrapCommand, INSIDE } from './sandboxes/bubblewrap/index.ts';
import type { Copy } from './copy.ts';
import { isNodeModules, linkDependency } from './dependencies.ts';
import type { Project } from './project.ts';
import type { Sandbox } from './sandboxes/index.ts';
import { seatbeltCommand } from './sandboxes/seatbelt/index.ts';
import { findToolchain } from './toolchain.ts';
import type { Toolchain } from './toolchain.ts';

/** Folders as a command sees them. */
export interface View {
  root: string;
  probes: string;
  out: string;
  home: string;
  temp: string;
}

export interface Site {
  project: Project;
  settings: Settings;
  sandbox: Sandbox;
  dependencies: string[];
  sockets: string;
  /** ReplayX's own home. */
  home: string;
}

/** Turns a shell command into the program, arguments and environment that run it isolated in a copy. */
export class Launcher {
  /** Values that the operator lets commands see, and that no artifact may hold. */
  readonly secrets: string[];
  private readonly toolchain: Toolchain;

  constructor(readonly site: Site) {
    const { project, settings, dependencies } = site;
    const { env, readable } = findToolchain(project.root, dependencies);
    const passed = settings.env.flatMap((name) =>
      process.env[name] === undefined ? [] : [[name, process.env[name]] as const],
    );
    this.secrets = passed.map(([, value]) => value);
    this.toolchain = {
      env: { ...env, ...Object.fromEntries(passed) },
      readable: [...readable, ...settings.readable.map((folder) => readableFolder(project, folder))],
    };
  }

  viewOf(copy: Copy, job: string): View {
    if (this.site.sandbox.kind === 'bubblewrap') return { ...INSIDE, root: this.site.project.root };
    const [out, home, temp] = [path.join(job, 'out'), path.join(job, 'home'), path.join(job, 'tmp')];
    for (const folder of [home, temp]) fs.mkdirSync(folder, { recursive: true });
    return { root: copy.dir, probes: PROBE_FOLDER, out, home, temp };
  }

  environment({ home, temp }: View): Record<string, string> {
    return { ...this.toolchain.env, HOME: home, TMPDIR: temp };
  }

  /** Links whatever `command` does not mount. */
  linkDependencies(copy: Copy): void {
    const { project, sandbox, dependencies } = this.site;
    const mounts = sandbox.kind === 'bubblewrap';
    for (const name of dependencies.filter((entry) => !mounts || (isNodeModules(entry) && !sandbox.overlay))) {
      copy.fileInside(name);
      linkDependency(project.root, name, copy.dir, mounts ? INSIDE.installed : project.root);
    }
  }

  command(command: string, copy: Copy, job: string, keepsWrites: boolean): string[] {
    const { project, settings, sandbox, dependencies, sockets, home } = this.site;
    const { readable } = this.toolchain;
    const shell = ['/bin/sh', '-c', command];
    if (sandbox.kind === 'none') return shell;
    if (sandbox.kind === 'seatbelt') {
      const installed = dependencies.map((name) => fs.realpathSync(path.join(project.root, name)));
      return seatbeltCommand(
        { writable: [copy.dir, job], readable: [...readable, ...installed, PROBE_FOLDER], hidden: home },
        shell,
      );
    }
    const forwarder =
      Object.keys(settings.services).length > 0
        ? [process.execPath, `${INSIDE.probes}/services.cjs`, INSIDE.sockets]
        : [];
    const places = {
      root: project.root,
      copy: copy.dir,
      below: copy.below,
      work: path.join(job, 'work'),
      cwd: project.dir,
      out: path.join(job, 'out'),
      sockets,
      hidden: home,
    };
    if (keepsWrites) fs.mkdirSync(places.work);
    return bubblewrapCommand({ ...places, dependencies, readable, overlay: sandbox.overlay, keepsWrites }, [
      ...forwarder,
      ...shell,
    ]);
  }
}

export function readableFolder(project: Project, given: string): string {
  const folder = path.resolve(project.dir, given.replace(/^~(?=\/|$)/, os.homedir()));
  if (fs.existsSync(folder)) return folder;
  throw new OperatorError(`replayx.yaml, readable: ${folder} does not exist.`, 'Correct the path or remove the entry.');
}
