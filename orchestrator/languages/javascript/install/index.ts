// Finds the lockfiles whose packages differ between two trees.
import path from 'node:path';
import { holds, upFrom } from '../../../util/paths.ts';
import type { Installer, Sides } from '../../../workspace/installs/installer.ts';

const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock)$/;

export const installer: Installer = async (sides) => {
  const { project, store, tree, changed, dependencies } = sides;
  if (changed.length === 0) return [];
  const lockfiles = (await store.files(tree)).filter((file) => LOCKFILE.test(file));
  const folders = new Set(lockfiles.map((file) => path.dirname(file)));
  const folderOf = (file: string) => upFrom(path.dirname(file)).find((folder) => folders.has(folder));
  // An example's lockfile is nothing to the tests, unless the checkout has installed it.
  const used = new Set([path.join(project.folder, 'any'), ...dependencies.map(({ name }) => name)].map(folderOf));
  const orders = [...folders]
    .filter((folder) => used.has(folder))
    .map(async (folder) => {
      const own = lockfiles.filter((file) => path.dirname(file) === folder);
      if (!(await mayDiffer(sides, folder, own))) return [];
      const { orderFor } = await import('./order.ts');
      return orderFor(sides, folder, (file) => folderOf(file) === folder);
    });
  return (await Promise.all(orders)).flat();
};

/** Spares most runs the reading of a lockfile. */
async function mayDiffer({ store, tree, changed }: Sides, folder: string, lockfiles: string[]): Promise<boolean> {
  if (changed.some((file) => lockfiles.includes(file) || (holds(folder, file) && file.endsWith('.patch')))) return true;
  return [...(await store.texts(tree, lockfiles)).values()].some((text) => /["@ ]file:/.test(text));
}
