import { Settings } from '../../orchestrator/contracts/settings.ts';
import { baselineOf } from '../../orchestrator/evidence/baseline.ts';
import { isTestFile } from '../../orchestrator/evidence/check-files.ts';
import { failureIn } from '../../orchestrator/evidence/subject.ts';
import { traceCommand } from '../../orchestrator/evidence/trace.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Workspace } from '../../orchestrator/workspace/workspace.ts';

/** What a run knows once `command` has been its repro, or its baseline. The caller closes the workspace. */
export async function subjectIn(repo, home, command, { tests = [], settings = {} } = {}) {
  const project = await openProject(repo);
  const workspace = await Workspace.open({
    project,
    home,
    settings: Settings.parse(settings),
    concurrency: 2,
    signal: new AbortController().signal,
    onReceipt: () => undefined,
  });
  const [tree, repro, seconds] = [project.head, { command, tests }, 120];
  const checks = { has: (file) => isTestFile(file) };
  const { receipt } = (await traceCommand({ workspace, tree, checks }, command, seconds)).execution;
  const failure = await failureIn(workspace, receipt, repro);
  return {
    workspace,
    tree,
    repro,
    seconds,
    checks,
    failure,
    baselineSeconds: 10,
    baselines: [baselineOf('suite', receipt)],
  };
}
