import { findCheckFiles } from '../checks/files/check-files.ts';
import type { CheckFiles } from '../checks/files/check-files.ts';
import { withDataFiles } from '../checks/files/data-files.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { loadCommands } from './load.ts';
import type { Run } from './run.ts';
import { carriedFiles } from './trees.ts';

/** `receipts` are runs that show which files hold tests. */
export async function checkFilesOf(run: Run, tree: string, receipts: Receipt[] = []): Promise<CheckFiles> {
  const { request } = run.bundle;
  const given = [...Object.values(request.settings.commands), ...loadCommands(request)];
  const commands = [...given, ...receipts.map(({ command }) => command)];
  return findCheckFiles(await run.workspace(), tree, { commands, carried: carriedFiles(run), receipts });
}

/** The checks among the files of `tree` and of a patch to it. A patch cannot change what an existing file is. */
export async function checksOfPatch(run: Run, tree: string, patched: string, receipts: Receipt[]): Promise<CheckFiles> {
  const workspace = await run.workspace();
  const changes = await workspace.store.changes(tree, patched);
  const added = new Set(changes.flatMap(({ file, status }) => (status === 'added' ? file : [])));
  const rolesIn = async (on: string, files: string[]) =>
    withDataFiles(workspace, on, await checkFilesOf(run, on, receipts), { files, receipts });
  const old = changes.flatMap(({ file }) => (added.has(file) ? [] : file));
  const [before, after] = await Promise.all([rolesIn(tree, old), added.size > 0 ? rolesIn(patched, [...added]) : null]);
  const rolesOf = (file: string) => (added.has(file) && after) || before;
  return {
    has: (file) => rolesOf(file).has(file),
    isInferred: (file) => rolesOf(file).isInferred(file),
    all: before.all,
  };
}
