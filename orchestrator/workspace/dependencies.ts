import fs from 'node:fs';
import path from 'node:path';
import type { Entries } from './entries.ts';
import { entriesOf, git } from './git.ts';
import { isWithin } from '../util/paths.ts';
import type { Project } from './project.ts';
import { SUBMODULE_MODE } from './store.ts';

const INSTALLED = /(^|\/)(node_modules|vendor|\.pnp\.cjs|\.pnp\.loader\.mjs|\.yarn\/(cache|unplugged))$/;
const TOOL_CACHE = /^\.(cache|tmp|vite.*)$/;

/** What is installed in the checkout and not in git: packages, virtual environments and submodules. */
export async function findDependencies(project: Project, tracked: Entries): Promise<string[]> {
  const untracked = entriesOf(await git(['ls-files', '-z', '--others', '--directory'], { cwd: project.root }));
  const installed = untracked
    .map((entry) => entry.replace(/\/$/, ''))
    .filter((entry) => INSTALLED.test(entry) || fs.existsSync(path.join(project.root, entry, 'pyvenv.cfg')));
  const submodules = [...tracked].filter(([, { mode }]) => mode === SUBMODULE_MODE).map(([file]) => file);
  return [...installed, ...submodules].filter((entry) => fs.existsSync(path.join(project.root, entry)));
}

export const isNodeModules = (dependency: string): boolean => path.basename(dependency) === 'node_modules';

/**
 * Gives a copy its dependencies where they cannot be mounted in place. `source` is where commands find the checkout's.
 * A workspace package is linked to the copy's own, or the tests would run the unpatched code.
 */
export function linkDependency(root: string, dependency: string, copy: string, source: string): void {
  const link = path.join(copy, dependency);
  fs.mkdirSync(path.dirname(link), { recursive: true });
  fs.rmSync(link, { recursive: true, force: true });
  const original = path.join(root, dependency);
  if (!fs.existsSync(original)) return;

  if (/^(node_modules|\.bin|@.*)$/.test(path.basename(dependency))) {
    fs.mkdirSync(link);
    const names = fs.readdirSync(original).filter((name) => !TOOL_CACHE.test(name));
    for (const name of names) linkDependency(root, path.join(dependency, name), copy, source);
    return;
  }
  const real = fs.realpathSync(original);
  const inRepository = path.relative(root, real);
  const isWorkspaceLink =
    real !== original && isWithin(root, real) && !inRepository.split('/').includes('node_modules');
  const target = isWorkspaceLink
    ? path.relative(path.dirname(link), path.join(copy, inRepository))
    : path.join(source, dependency);
  fs.symlinkSync(target, link);
}
