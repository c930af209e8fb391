import { setMaxListeners } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import { sha256 } from '../contracts/digest.ts';
import type { Receipt, TestResult } from '../contracts/receipt.ts';
import type { Settings } from '../contracts/settings.ts';
import { Secrets } from '../text/secrets.ts';
import { Removals } from './removals.ts';
import { idOf, Stopped } from './command.ts';
import type { Command, Execution } from './command.ts';
import { keepExecutable, readCopiedFiles } from './copied-files.ts';
import { openCopies } from './copies.ts';
import type { Copies } from './copies.ts';
import type { Copy } from './copy.ts';
import { findDependencies } from './dependencies.ts';
import type { Dependency } from './dependencies.ts';
import { concealedFiles, execute } from './execute.ts';
import type { Machinery } from './execute.ts';
import { Known } from './known/known.ts';
import { Shelf } from './known/shelf.ts';
import { Launcher } from './launcher.ts';
import { withScripts } from './package-scripts.ts';
import type { Project } from './project.ts';
import { wholeTrees } from './repository/whole-tree.ts';
import type { WholeTree } from './repository/whole-tree.ts';
import { Watch } from './running.ts';
import type { Watcher } from './running.ts';
import { detectSandbox } from './sandboxes/index.ts';
import type { DetectedSandbox } from './sandboxes/index.ts';
import type { Sandbox } from './sandboxes/sandbox.ts';
import { makeScratch, removeInBackground, removeScratch } from './scratch.ts';
import { Services } from './services/index.ts';
import { ProjectWords } from './services/project-words.ts';
import { SetUps } from './set-ups.ts';
import { Store } from './store.ts';
import { Supplies } from './supplies.ts';

const MANY_FILES = 1000;

export interface WorkspaceOptions {
  project: Project;
  settings: Settings;
  home: string;
  /** Commands cannot read it, even within a readable folder. */
  hiddenFolder?: string;
  concurrency: number;
  signal: AbortSignal;
  onReceipt: (receipt: Receipt) => void;
  watcher?: Watcher;
  /** What the variables in commands and the placeholders in trees stand for. */
  secrets?: Secrets;
  /** Whether what is known of the base may come from earlier runs, and is kept for later ones. */
  reuses?: boolean;
  installs?: Machinery['installs'];
  addedRunners?: Machinery['addedRunners'];
  /** By default, the best that works on this machine. */
  sandbox?: Sandbox;
}

export type RunCommand = (command: Command) => Promise<Execution>;

/** Runs commands on trees of one project, each in an isolated copy. */
export class Workspace {
  readonly project: Project;
  readonly settings: Settings;
  readonly supplies: Supplies;
  /** Null where nothing is reused. */
  readonly known: Known | null;
  private readonly executions = new Map<string, Promise<Execution>>();
  private readonly ended = new Map<string, Receipt>();
  private readonly stoppers = new Map<string, AbortController>();
  private readonly setUps: SetUps;
  private readonly groups: Promise<unknown>[] = [];
  private readonly limit: LimitFunction;

  static async open(options: WorkspaceOptions): Promise<Workspace> {
    const { project, settings, home, secrets = new Secrets() } = options;
    const [openedAt, scratch, closing] = [Date.now(), makeScratch(), new AbortController()];
    let copies: Copies | undefined;
    try {
      const store = new Store(project, path.join(scratch, 'store'));
      const wholeOf = wholeTrees(project, store);
      const [sandbox, head, headTree] = await Promise.all([
        options.sandbox ?? detectSandbox(),
        wholeOf(project.head),
        store.git(['rev-parse', `${project.head}^{tree}`]),
      ]);
      // A build may rename a folder, which an overlay refuses for one from a lower layer.
      const overlay = settings.setup ? undefined : sandbox.overlay;
      const removals = new Removals();
      // First, since a large checkout takes longer than all that follows.
      copies = await openCopies({ dir: scratch, store, removals, head: head.id }, overlay);
      const dependencies = await findDependencies(project, head.submodules);
      const commands = [settings.setup, ...Object.values(settings.commands)].join('\n');
      secrets.noteScripts(await withScripts(store, project.head, project.folder, commands));
      const tracked = [...(await store.entries(project.head)).keys()];
      const hidden = [home, options.hiddenFolder ?? []].flat();
      const shelf = options.reuses && sandbox.confines ? new Shelf(home) : null;
      const launcher = new Launcher({ project, settings, sandbox, dependencies, tracked, scratch, hidden, shelf });
      const signal = AbortSignal.any([options.signal, closing.signal]);
      setMaxListeners(0, signal);
      const copiedFiles = readCopiedFiles(project, settings.copy, await store.entries(project.head));
      const words = new ProjectWords(store, project.head, { settings, copiedFiles, secrets });
      const services = await Services.open(settings.services, { sandbox, scratch, removals, words, signal });
      const bases = new Set([project.head, headTree]);
      const watch = new Watch({ dir: project.dir, bases }, shelf, options.watcher);
      const onReceipt = (receipt: Receipt) => (watch.note(receipt), options.onReceipt(receipt));
      const memory = { bases, shelf, openedAt, watch, onReceipt };
      const machinery = { ...options, ...memory, signal, store, sandbox, launcher, scratch, removals, secrets };
      return new Workspace(store, sandbox, wholeOf, machinery, closing, copies, services, copiedFiles);
    } catch (error) {
      closing.abort();
      await copies?.prepared;
      removeScratch(scratch);
      throw error;
    }
  }

  private constructor(
    readonly store: Store,
    readonly sandbox: DetectedSandbox,
    wholeOf: (tree: string) => Promise<WholeTree>,
    private readonly machinery: Machinery & WorkspaceOptions & { shelf: Shelf | null; openedAt: number },
    private readonly closing: AbortController,
    private readonly copies: Copies,
    readonly services: Services,
    /** The files of `copy`, by path from the root. */
    readonly copiedFiles: ReadonlyMap<string, Buffer>,
  ) {
    this.project = machinery.project;
    this.settings = machinery.settings;
    this.setUps = new SetUps(machinery, services);
    // Nothing tells when a server's data changes, and a shared loopback leads to any server.
    const isSealed = sandbox.hasPrivateNetwork && services.all.length === 0;
    const { shelf, openedAt, onReceipt } = machinery;
    this.known = shelf && isSealed ? new Known(machinery, shelf, openedAt) : null;
    const memory = { known: this.known, copiedFiles, onReceipt };
    this.supplies = new Supplies(machinery, copies, wholeOf, (...run) => this.runIn(...run), memory);
    for (const [file, content] of this.copiedFiles) machinery.secrets.noteFile(file, content);
    for (const name of this.settings.env) machinery.secrets.noteVariable(name, process.env[name]);
    // Commands that share a loopback or a database would collide. More commands than cores only slow each other's timers.
    this.limit = pLimit(this.isIsolated ? Math.min(machinery.concurrency, os.availableParallelism() + 1) : 1);
  }

  /** Whether commands can reach neither each other nor a server of the operator's. */
  get isIsolated(): boolean {
    return this.sandbox.hasPrivateNetwork && this.services.arePrivate;
  }

  /** Whether all that a command leaves behind can be seen from inside its sandbox. A server's data cannot. */
  get allowsRounds(): boolean {
    return this.sandbox.hasPrivateNetwork && this.services.all.length === 0;
  }

  /** What commands take from the checkout: installed packages and virtual environments. */
  get dependencies(): Dependency[] {
    return this.machinery.launcher.site.dependencies;
  }

  /** How many commands can run at once with a core each. */
  get cores(): number {
    return Math.min(this.limit.concurrency, os.availableParallelism());
  }

  /** Says that a tree holds only the operator's own files: the base's, and those that were carried along. */
  addBase(tree: string): void {
    this.machinery.bases.add(tree);
  }

  /** Asking for the same command again gives the same execution. A repeat needs its own label. */
  run(command: Command): Promise<Execution> {
    const id = idOf(command);
    if (!this.executions.has(id)) this.stoppers.set(id, new AbortController());
    const execution =
      this.executions.get(id) ??
      this.limit(async () => {
        const result = await this.supplies.run(command);
        this.ended.set(id, result.receipt);
        return result;
      });
    this.executions.set(id, execution);
    return execution;
  }

  hasEnded(command: Command): boolean {
    return this.ended.has(idOf(command));
  }

  /** The tests that have failed in a command, which may still run. */
  failedSoFar(command: Command): TestResult[] {
    const id = idOf(command);
    const failed = this.ended.get(id)?.report?.tests.filter(({ status }) => status === 'failed');
    return failed ?? this.machinery.watch.failedSoFar(id);
  }

  /** Ends a command whose result no longer matters. It leaves no receipt, and starts anew if it is asked for again. */
  async stop(command: Command): Promise<void> {
    const id = idOf(command);
    const execution = this.executions.get(id);
    this.stoppers.get(id)?.abort(new Stopped(`${command.label} was stopped.`));
    const [{ status }] = await Promise.allSettled([execution]);
    if (status === 'rejected' && this.executions.get(id) === execution) this.executions.delete(id);
  }

  /** For commands that must run at the same time. Together they take one turn, so none waits for another's. */
  together<T>(work: (run: RunCommand) => Promise<T>): Promise<T> {
    const done = this.limit(() => work((command) => this.supplies.run(command)));
    this.groups.push(done);
    return done;
  }

  /** Ends whatever still runs and removes every copy. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled([...this.executions.values(), ...this.groups]);
    if (!this.supplies.showsSecrets) this.machinery.launcher.caches.save();
    await Promise.all([this.known?.save(), this.machinery.removals.finished(), this.copies.prepared]);
    const files = this.copies.size + this.supplies.filesLaid;
    (files > MANY_FILES ? removeInBackground : removeScratch)(this.machinery.scratch);
  }

  private async runIn(copy: Copy, fill: () => Promise<void>, command: Command): Promise<Execution> {
    const id = idOf(command);
    this.machinery.signal.throwIfAborted();
    command.onStart?.();
    const execution = await this.services.untilSeeded(
      copy,
      async () => (await this.prepare(copy, fill, id, command)) ?? this.execute(copy, id, command, 'command'),
    );
    if (!command.isUnrecorded) this.machinery.onReceipt(execution.receipt);
    return execution;
  }

  private execute(copy: Copy, id: string, command: Command, role: 'setup' | 'command'): Promise<Execution> {
    const stopped = this.stoppers.get(id)?.signal ?? [];
    return this.services.serve(copy, { role, text: command.command }, (reach) =>
      execute(
        { ...this.machinery, ...reach, signal: AbortSignal.any([reach.signal, stopped].flat()) },
        copy,
        id,
        command,
      ),
    );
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
    await this.machinery.launcher.pinVersions(copy, this.store, tree);
    copy.rewrite(this.copiedFiles);
    keepExecutable(this.project, this.copiedFiles, copy);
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
      prepares: true,
    };
    const run = () => this.execute(copy, id, command, 'setup');
    // Only with overlays does every copy stand at the same path, which a build may write into its files.
    const isShared = this.sandbox.overlay && !commit && rewrites.size === 0;
    const execution = await (isShared ? this.setUps.once(tree, copy, run) : run());
    if (execution && execution.receipt.exitCode !== 0) return { ...execution, setupFailed: true };
    copy.builtFor = state;
    return null;
  }
}
