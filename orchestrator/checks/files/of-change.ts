import type { Workspace } from '../../workspace/workspace.ts';
import { findCheckFiles } from './check-files.ts';
import type { CheckFiles, Usage } from './check-files.ts';
import { withDataFiles } from './data-files.ts';

/** The checks among the files of `tree` and of a patch to it. A patch cannot change what an existing file is. */
export async function checksOfChange(
  workspace: Workspace,
  tree: string,
  patched: string,
  usage: Usage,
): Promise<CheckFiles> {
  const changes = await workspace.store.changes(tree, patched);
  const added = new Set(changes.flatMap(({ file, status }) => (status === 'added' ? file : [])));
  const rolesIn = async (on: string, files: string[]) =>
    withDataFiles(workspace, on, await findCheckFiles(workspace, on, usage), { files, receipts: usage.receipts });
  const old = changes.flatMap(({ file }) => (added.has(file) ? [] : file));
  const [before, after] = await Promise.all([rolesIn(tree, old), added.size > 0 ? rolesIn(patched, [...added]) : null]);
  const rolesOf = (file: string) => (added.has(file) && after) || before;
  return {
    has: (file) => rolesOf(file).has(file),
    isInferred: (file) => rolesOf(file).isInferred(file),
    all: before.all,
  };
}
