import { onTestFinished } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { git, scratch } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

/** Opens a workspace on `repo`. The answer runs a command, on HEAD unless told otherwise, and gives its receipt. */
export async function open(repo, settings = {}, home = scratch(), sandbox?) {
  const workspace = await openWorkspace(repo, { home, sandbox, settings: Settings.parse(settings) });
  onTestFinished(() => workspace.close());
  const tree = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
  let count = 0;
  return async (command, more = {}) =>
    (await workspace.run({ label: `run.${count++}`, command, tree, seconds: 20, ...more })).receipt;
}

/** A workspace on `repo`. `say` gives a command's output, and `treeWith` makes a tree from HEAD. */
export async function openTrees(repo, options = {}) {
  const workspace = await openWorkspace(repo, options);
  onTestFinished(() => workspace.close());
  const { store, project } = workspace;
  let count = 0;
  return {
    workspace,
    treeWith: (files) => store.withContents(project.head, new Map(Object.entries(files))),
    say: async (command, tree = project.head, more = {}) =>
      (await workspace.run({ label: `say.${count++}`, command, tree, seconds: 60, bare: true, ...more })).receipt.output
        .tail,
  };
}
