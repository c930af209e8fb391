import { setMaxListeners } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Settings } from '../contracts/settings.ts';
import { Secrets } from '../text/secrets.ts';
import { Removals } from './removals.ts';
import type { Command, Execution } from './command.ts';
import { openCopies } from './copies.ts';
import type { Copies } from './copies.ts';
import type { Copy } from './copy.ts';
import { findDependencies } from './dependencies.ts';
import { openWorkerCopy } from './worker-copy.ts';
import type { WorkerCopy } from './worker-copy.ts';
import { concealedFiles, execute } from './execute.ts';
import type { Machinery } from './execute.ts';
import { Launcher } from './launcher.ts';
import { withScripts } from './package-scripts.ts';
import { isWithin } from '../util/paths.ts';
import type { Project } from './project.ts';
import { wholeTrees } from './repository/whole-tree.ts';
import { detectSandbox } from './sandboxes/index.ts';
import type { DetectedSandbox } from './sandboxes/index.ts';
import type { Sandbox } from './sandboxes/sandbox.ts';
import { makeScratch, removeInBackground, removeScratch } from './scratch.ts';
import { openServices } from './services.ts';
import type { Services } from './services.ts';
import { Store } from './store.ts';
import { Supplies } from './supplies.ts';

const MANY_FILES = 1000;

export interface WorkspaceOptions {
  project: Project;
  settings: Settings;
  home: string;
  concurrency: number;
  signal: AbortSignal;
  onReceipt: (receipt: Receipt) => void;
  /** What the variables in commands and the placeholders in trees stand for. */
  secrets?: Secrets;
  /** By default, the best that works on this machine. */
  sandbox?: Sandbox;
}

/** Runs commands on trees of one project, each in an isolated copy. */
export class Workspace {
  readonly project: Project;
  readonly settings: Settings;
  private readonly executions = new Map<string, Promise<Execution>>();
  private readonly copiedFiles: Map<string, Buffer>;
  private readonly limit: LimitFunction;

  static async open(options: WorkspaceOptions): Promise<Workspace> {
    const { project, settings, home, secrets = new Secrets() } = options;
    const [scratch, closing] = [makeScratch(), new AbortController()];
    try {
      const store = new Store(project, path.join(scratch, 'store'));
      const wholeOf = wholeTrees(project, store);
      const [sandbox, dependencies] = await Promise.all([
        options.sandbox ?? detectSandbox(),
        wholeOf(project.head).then(({ submodules }) => findDependencies(project, submodules)),
      ]);
      const commands = [settings.setup, ...Object.values(settings.commands)].join('\n');
      secrets.noteScripts(await withScripts(store, project.head, project.folder, commands));
      const sockets = path.join(scratch, 'sockets');
      fs.mkdirSync(sockets);
      const launcher = new Launcher({ project, settings, sandbox, dependencies, sockets, home });
      const signal = AbortSignal.any([options.signal, closing.signal]);
      setMaxListeners(0, signal);
      // A build may rename a folder, which an overlay refuses for one from a lower layer.
      const overlay = settings.setup ? undefined : sandbox.overlay;
      const removals = new Removals();
      const copies = await openCopies(
        { dir: scratch, store, removals, head: (await wholeOf(project.head)).id },
        overlay,
      );
      const services = await openServices(settings.services, sockets);
      closing.signal.addEventListener('abort', services.close);
      const machinery = { ...options, signal, store, sandbox, launcher, scratch, removals, secrets };
      const supplies = new Supplies(machinery, copies, wholeOf);
      return new Workspace(store, sandbox, supplies, machinery, closing, copies, services);
    } catch (error) {
      closing.abort();
      removeScratch(scratch);
      throw error;
    }
  }

  private constructor(
    readonly store: Store,
    readonly sandbox: DetectedSandbox,
    readonly supplies: Supplies,
    private readonly machinery: Machinery & WorkspaceOptions,
    private readonly closing: AbortController,
    private readonly copies: Copies,
    private readonly services: Services,
  ) {
    this.project = machinery.project;
    this.settings = machinery.settings;
    this.copiedFiles = readCopiedFiles(this.project, this.settings.copy);
    for (const [file, content] of this.copiedFiles) machinery.secrets.noteFile(file, content);
    for (const name of this.settings.env) machinery.secrets.noteVariable(name, process.env[name]);
    // Commands that share a loopback or a database would collide. More commands than cores only slow each other's timers.
    this.limit = pLimit(this.isIsolated ? Math.min(machinery.concurrency, os.availableParallelism() + 1) : 1);
  }

  /** Whether commands can reach neither each other nor any service. */
  get isIsolated(): boolean {
    return this.sandbox.hasPrivateNetwork && Object.keys(this.settings.services).length === 0;
  }

  /** What commands take from the checkout: installed packages and virtual environments. */
  get dependencies(): string[] {
    return this.machinery.launcher.site.dependencies.map(({ name }) => name);
  }

  /** How many commands can run at once with a core each. */
  get cores(): number {
    return Math.min(this.limit.concurrency, os.availableParallelism());
  }

  /** Asking for the same command again gives the same execution. A repeat needs its own label. */
  run(command: Command): Promise<Execution> {
    const digest = sha256(JSON.stringify({ ...command, seconds: null, rewrites: [...(command.rewrites ?? [])] }));
    const id = `${command.label}-${digest.slice(0, 8)}`;
    const execution =
      this.executions.get(id) ??
      this.limit(() => this.supplies.use(command, (copy, fill) => this.runIn(copy, fill, id, command)));
    this.executions.set(id, execution);
    return execution;
  }

  /** A copy of `tree` for a worker. The caller removes it. */
  openWorkerCopy(tree: string): Promise<WorkerCopy> {
    return openWorkerCopy(this.machinery.launcher.site, this.store, tree);
  }

  /** Ends whatever still runs and removes every copy. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.executions.values());
    await this.machinery.removals.finished();
    (this.copies.size > MANY_FILES ? removeInBackground : removeScratch)(this.machinery.scratch);
  }

  private async runIn(copy: Copy, fill: () => Promise<void>, id: string, command: Command): Promise<Execution> {
    this.machinery.signal.throwIfAborted();
    const execution =
      (await this.prepare(copy, fill, id, command)) ?? (await execute(this.machinery, copy, id, command));
    if (!command.isUnrecorded) this.machinery.onReceipt(execution.receipt);
    this.services.refuseUnreachable();
    return execution;
  }

  /** Answers the set-up command's execution when it failed, which then stands for the command's. */
  private async prepare(
    copy: Copy,
    fill: () => Promise<void>,
    id: string,
    { tree, commit, rewrites = new Map() }: Command,
  ): Promise<Execution | null> {
    const { setup, budgets } = this.settings;
    const state = setup && sha256(JSON.stringify([tree, commit, ...rewrites]));
    if (state && copy.builtFor === state) return null;
    await fill();
    copy.rewrite(this.copiedFiles);
    copy.rewrite(this.machinery.secrets.revealFiles(await concealedFiles(this.machinery, { tree, rewrites })));
    if (!setup || !state) return null;

    const command = {
      label: 'setup',
      command: setup,
      tree,
      rewrites,
      seconds: budgets.commandSeconds,
      bare: true,
      keepsWrites: true,
    };
    const execution = await execute(this.machinery, copy, id, command);
    if (execution.receipt.exitCode !== 0) return { ...execution, setupFailed: true };
    copy.builtFor = state;
    return null;
  }
}

function readCopiedFiles(project: Project, names: string[]): Map<string, Buffer> {
  return new Map(
    names.map((name) => {
      const file = path.resolve(project.dir, name);
      if (!isWithin(project.root, file) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
        throw new OperatorError(
          `replayx.yaml, copy: ${name} is not a file in the repository.`,
          'Create it or remove the entry.',
        );
      }
      return [path.relative(project.root, file), fs.readFileSync(file)];
    }),
  );
}
