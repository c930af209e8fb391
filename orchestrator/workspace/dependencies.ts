import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, git } from './git.ts';
import { movedPnp, PNP_FILE } from '../languages/javascript/pnp.ts';
import { isWithin } from '../util/paths.ts';
import type { Project } from './project.ts';

const INSTALLED = /(^|\/)(node_modules|vendor|\.pnp\.(cjs|loader\.mjs|data\.json)|\.yarn\/(cache|unplugged))$/;
const TOOL_CACHE = /^\.(cache|tmp|vite.*)$/;

/** Something that is not in git and that commands find in their copy, such as installed packages. */
export interface Dependency {
  /** Its path from the repository's root. */
  name: string;
  /** The folder that holds it at that path: the checkout, or one where ReplayX installed it. */
  root: string;
}

export const isNodeModules = (name: string): boolean => path.basename(name) === 'node_modules';

export const isInstalled = (root: string, name: string): boolean =>
  INSTALLED.test(name) || fs.existsSync(path.join(root, name, 'pyvenv.cfg'));

/** The packages and virtual environments of the checkout, and of the submodules. */
export async function findDependencies(project: Project, submodules: { folder: string }[]): Promise<Dependency[]> {
  const { root } = project;
  const lists = [{ folder: '' }, ...submodules].map(async ({ folder }) => {
    const untracked = await git(['ls-files', '-z', '--others', '--directory'], { cwd: path.join(root, folder) });
    return entriesOf(untracked).map((entry) => path.join(folder, entry.replace(/\/$/, '')));
  });
  const own = (await Promise.all(lists))
    .flat()
    // Git lists a folder with no tracked file by its name alone.
    .flatMap((name) => (path.basename(name) === '.yarn' ? [`${name}/cache`, `${name}/unplugged`] : name))
    .filter((name) => isInstalled(root, name) && fs.existsSync(path.join(root, name)))
    .map((name) => ({ name, root }));

  // A worktree inside its main checkout uses that one's packages. In its own place, their workspace links lead to the copy.
  const [main, name] = [path.dirname(project.gitDir), 'node_modules'];
  const borrows = packagesAbove(project).includes(path.join(main, name)) && !hasPackages(path.join(root, name));
  return borrows ? [{ name, root: main }, ...own.filter((each) => each.name !== name)] : own;
}

/** The folders above the checkout in which Node looks for a package, nearest first. */
export function packagesAbove({ root }: Pick<Project, 'root'>): string[] {
  const above = path.dirname(root);
  if (above === root) return [];
  return [...[path.join(above, 'node_modules')].filter(hasPackages), ...packagesAbove({ root: above })];
}

const hasPackages = (folder: string): boolean =>
  fs.existsSync(folder) && fs.readdirSync(folder).some((name) => !name.startsWith('.'));

/**
 * Gives a copy its dependencies where they cannot be mounted in place. `source` is where commands find those of `root`.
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
  if (PNP_FILE.test(dependency)) {
    fs.writeFileSync(link, movedPnp(fs.readFileSync(original, 'utf8'), path.dirname(original), path.dirname(link)));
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
