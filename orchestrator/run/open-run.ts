import pLimit from 'p-limit';
import type { Bundle } from '../bundle/bundle.ts';
import { readCarried } from '../bundle/carried.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Request } from '../contracts/request.ts';
import { once } from '../util/memoize.ts';
import { fetchMissing } from '../workspace/fetch-missing.ts';
import { openProject } from '../workspace/project.ts';
import type { Project } from '../workspace/project.ts';
import type { Watcher } from '../workspace/running.ts';
import { removeLeftoverScratch } from '../workspace/scratch.ts';
import { Workspace } from '../workspace/workspace.ts';
import type { WorkspaceOptions } from '../workspace/workspace.ts';
import { createWorkers } from './engines.ts';
import { settingsFor } from './load.ts';
import { restoreSecrets } from './restore-secrets.ts';
import type { Run } from './run.ts';
import { submittedTreeOf } from './submitted-trees.ts';

export interface RunOptions {
  home: string;
  concurrency: number;
  signal: AbortSignal;
  watcher?: Watcher;
}

/** The workspace opens inside the first phase that needs it, so that a broken set-up is that phase's failure. */
export function openRun(bundle: Bundle, given: RunOptions, clone?: string): { run: Run; close: () => Promise<void> } {
  const options = { ...given, signal: AbortSignal.any([given.signal, bundle.halted]) };
  const workers = createWorkers(bundle, options.signal);
  let opening: Promise<Workspace> | undefined;
  const [ending, beside]: [AbortController, Run['beside']] = [new AbortController(), []];
  const signal = AbortSignal.any([options.signal, ending.signal]);
  const plugins = once(async () =>
    bundle.request.settings.plugins?.length ? (await import('./plugins.ts')).openPlugins(run, signal) : null,
  );
  const addedRunners = async () => (await plugins())?.runners;
  const open = async () => {
    const opened = await openWorkspace(bundle, { ...options, signal, addedRunners }, clone);
    if (bundle.request.submission) opened.supplies.installs.expect(() => submittedTreeOf(run));
    return opened;
  };
  const workspace = () => (opening ??= open());
  const closeWorkspace = once(async (): Promise<void> => {
    // A run that was killed after its review needs no workspace, whose opening would do this.
    if (!opening) removeLeftoverScratch();
    const [opened] = await Promise.allSettled([opening]);
    if (opened.status === 'fulfilled') await opened.value?.close();
  });
  const repo = clone ?? bundle.request.repo;
  const run: Run = {
    ...options,
    bundle,
    repo,
    workers,
    workspace,
    plugins,
    beside,
    limit: pLimit(options.concurrency),
  };
  return {
    run,
    async close() {
      const closing = workers.close();
      ending.abort();
      await Promise.all([closing, ...beside]).finally(closeWorkspace);
    },
  };
}

async function openWorkspace(
  bundle: Bundle,
  options: RunOptions & Pick<WorkspaceOptions, 'addedRunners'>,
  clone?: string,
): Promise<Workspace> {
  const { secrets, request } = bundle;
  // The checkout may have moved on since the run was asked for, and a clone may stand at any commit.
  const project = { ...(await (clone ? openClone(clone, request) : openProject(request.repo))), head: request.base };
  await restoreSecrets(secrets, project, request, readCarried(bundle));
  const onReceipt = (receipt: Receipt) => {
    const { id, exitCode, reused } = receipt;
    const milliseconds = reused ? 0 : receipt.milliseconds;
    bundle.writeReceipt(receipt);
    bundle.emit({ type: 'command.finished', receipt: id, exitCode, milliseconds, reused });
  };
  const given = { settings: settingsFor(request), hiddenFolder: request.hiddenFolder, reuses: !request.afresh };
  const installs = request.incident.source !== 'backtest';
  return Workspace.open({ ...options, ...given, installs, project, secrets, onReceipt });
}

async function openClone(clone: string, { base, submission }: Request): Promise<Project> {
  const project = await openProject(clone);
  await fetchMissing(project, base);
  if (submission?.kind === 'ref') await fetchMissing(project, submission.ref);
  return project;
}
