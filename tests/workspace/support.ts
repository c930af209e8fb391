import { onTestFinished } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Workspace } from '../../orchestrator/workspace/workspace.ts';
import { git, scratch } from '../support/repository.ts';

/** Opens a workspace on `repo`. The answer runs a command, on HEAD unless told otherwise, and gives its receipt. */
export async function open(repo, settings = {}, home = scratch()) {
  const project = await openProject(repo);
  const options = {
    project,
    home,
    settings: Settings.parse(settings),
    concurrency: 6,
    signal: new AbortController().signal,
    onReceipt() {},
  };
  const workspace = await Workspace.open(options);
  onTestFinished(() => workspace.close());
  const tree = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
  let count = 0;
  return async (command, more = {}) =>
    (await workspace.run({ label: `run.${count++}`, command, tree, seconds: 20, ...more })).receipt;
}
