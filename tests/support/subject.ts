import { Settings } from '../../orchestrator/contracts/settings.ts';
import { findCheckFiles } from '../../orchestrator/checks/files/check-files.ts';
import { failureIn } from '../../orchestrator/checks/subject.ts';
import type { Subject } from '../../orchestrator/checks/subject.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Workspace } from '../../orchestrator/workspace/workspace.ts';
import type { WorkspaceOptions } from '../../orchestrator/workspace/workspace.ts';

/** The caller closes it. */
export async function openWorkspace(repo: string, options: Partial<WorkspaceOptions> = {}): Promise<Workspace> {
  return Workspace.open({
    project: await openProject(repo),
    home: `${repo}.home`,
    settings: Settings.parse({}),
    concurrency: 6,
    signal: new AbortController().signal,
    onReceipt: () => undefined,
    ...options,
  });
}

/** The bug that `command` shows on HEAD, as the repro phase would hand it on. */
export async function reproduce(workspace: Workspace, command: string): Promise<Subject> {
  const [base, seconds] = [workspace.project.head, 60];
  const tree = await workspace.store.git(['rev-parse', `${base}^{tree}`]);
  const repro = { command, source: 'operator' as const, tests: [], knownFailure: null };
  const { receipt } = await workspace.run({ label: 'repro', command, tree, seconds });
  const failure = await failureIn(workspace, receipt, repro);
  const checks = await findCheckFiles(workspace, tree, { commands: [command], carried: [], receipts: [] });
  const unmeasured = { report: '', failureRate: 1, baselines: [], baselineSeconds: 0 };
  return { workspace, base, tree, repro, failure, seconds, mostSeconds: seconds, checks, ...unmeasured };
}
