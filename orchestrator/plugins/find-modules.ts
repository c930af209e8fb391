// Finds the operator's versions of the modules that replayx.yaml names.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { isManifest } from '../checks/files/names.ts';
import { OperatorError } from '../contracts/errors.ts';
import { PACKAGE_ROOT } from '../contracts/installation.ts';
import { isInstalled, isWithin } from '../util/paths.ts';
import { git } from '../workspace/git.ts';
import type { Project } from '../workspace/project.ts';
import { Store } from '../workspace/store.ts';
import type { Origins } from './messages.ts';

export interface Wanted {
  project: Project;
  modules: string[];
  /** The operator's commit, which a plugin in the repository is taken from. */
  commit: string;
  /** The files that the judged patch changes. It may lie in the checkout too. */
  changed?: string[];
  /** Someone other than the operator edits the checkout, and so what is installed there. */
  isShared?: boolean;
}

const isPath = (module: string): boolean => /^[./]/.test(module);

/** The path from the root of a module that is one of the repository's files. */
export function inRepository({ root, dir }: Project, module: string): string | null {
  if (!isPath(module)) return null;
  const given = path.resolve(dir, module);
  const file = isWithin(root, given) || !fs.existsSync(given) ? given : fs.realpathSync(given);
  return isWithin(root, file) && !isInstalled(path.relative(root, file)) ? path.relative(root, file) : null;
}

/** `scratch` gives a folder for the commit's files, if any are needed. */
export async function originsOf(wanted: Wanted, scratch: () => string): Promise<Origins> {
  const { project, modules, commit, changed = [] } = wanted;
  const { root, dir, checkedOut } = project;
  const manifests = changed.filter(isManifest);
  const diff = ['diff', '--no-ext-diff', '--no-textconv', '--no-color', '--unified=0', checkedOut, '--', ...manifests];
  const lines = manifests.length > 0 ? (await git(diff, { cwd: root })).split('\n') : [];
  const needsCopy = modules.some((module) => inRepository(project, module));
  return {
    root,
    dir,
    copy: needsCopy ? await copyOf(project, commit, scratch()) : null,
    whyNoPackages: whyNoPackages(wanted),
    changedLines: lines.filter((line) => /^[+-]/.test(line)).join('\n'),
  };
}

function whyNoPackages({ project: { root }, changed = [], isShared }: Wanted): string | null {
  // Where ReplayX itself is installed there, its packages are trusted already.
  if (isShared && !isWithin(root, PACKAGE_ROOT)) return 'the agent that asked for this run can edit it';
  const installed = changed.find((file) => isInstalled(file) && fs.existsSync(path.join(root, file)));
  return installed ? `the patch changes ${installed}` : null;
}

/** All of it, since a plugin may import or read any of its files. */
async function copyOf(project: Project, commit: string, scratch: string): Promise<string> {
  const [store, copy] = [new Store(project, path.join(scratch, 'store')), path.join(scratch, 'commit')];
  fs.mkdirSync(copy);
  await store.git(['-c', 'core.bare=false', 'read-tree', '--reset', '-u', commit], {
    cwd: copy,
    env: { GIT_WORK_TREE: copy },
  });
  return copy;
}

/** What to import for it. */
export function specifierOf({ project, commit }: Wanted, { copy }: Origins, module: string): string {
  if (!isPath(module)) return module;
  const local = inRepository(project, module);
  const file = copy && local ? path.join(copy, local) : path.resolve(project.dir, module);
  if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return pathToFileURL(file).href;
  throw local
    ? new OperatorError(
        `plugins: ${module} is not a file of the commit ${commit.slice(0, 10)}, and a plugin never comes from the working tree.`,
        'Commit it first, or keep it outside the checkout.',
      )
    : new OperatorError(`plugins: ${file} is not a file.`, "Give the module's path from the folder of replayx.yaml.");
}
