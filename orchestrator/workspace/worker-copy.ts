import fs from 'node:fs';
import path from 'node:path';
import { Copy } from './copy.ts';
import { linkDependency } from './dependencies.ts';
import { entriesOf } from './git.ts';
import { readableFolder } from './launcher.ts';
import type { Site } from './launcher.ts';
import { makeScratch, removeScratch } from './scratch.ts';
import type { Store } from './store.ts';
import { findToolchain } from './toolchain.ts';

/**
 * A copy for a worker that runs its own commands. It has the project's dependencies, and nothing that may be a secret:
 * no `copy` files, no `env` variables and no git folder, whose objects hold other workers' tests.
 */
export interface WorkerCopy {
  /** The repository's top folder in the copy. */
  root: string;
  /** The project's folder in the copy. */
  cwd: string;
  /** A writable folder outside the copy, which is also the worker's home. */
  temp: string;
  env: Record<string, string>;
  /** The programs and dependencies that its commands need. */
  readable: string[];
  /** Folders to hide even when they lie in a readable one. */
  hidden: string[];
  /** What the copy holds now, without ignored files. */
  readTree: () => Promise<string>;
  remove: () => void;
}

export async function openWorkerCopy(
  { project, settings, dependencies: found, home }: Site,
  store: Store,
  tree: string,
): Promise<WorkerCopy> {
  const dependencies = found.map(({ name }) => name);
  const scratch = makeScratch();
  const copy = new Copy(path.join(scratch, 'repository'), store);
  const temp = path.join(scratch, 'temp');
  try {
    fs.mkdirSync(temp);
    await copy.checkOut(tree);
    for (const name of dependencies) {
      copy.fileInside(name);
      linkDependency(project.root, name, copy.dir, project.root);
    }
  } catch (error) {
    removeScratch(scratch);
    throw error;
  }

  const toolchain = findToolchain(project.root, dependencies);
  const installed = dependencies.map((name) => path.join(project.root, name));
  const readTree = async () => {
    const options = await copy.asWorkTree();
    // Not `git add`, which would run inside a nested repository, under configuration that the worker wrote.
    const touched = await store.git(['ls-files', '-z', '--others', '--modified', '--exclude-standard'], options);
    const input = entriesOf(touched)
      .filter((file) => !file.endsWith('/') && !dependencies.some((name) => `${file}/`.startsWith(`${name}/`)))
      .map((file) => `${file}\0`)
      .join('');
    await store.git(['update-index', '-z', '--add', '--remove', '--replace', '--stdin'], { ...options, input });
    return store.git(['write-tree'], options);
  };
  return {
    root: copy.dir,
    cwd: path.join(copy.dir, project.folder),
    temp,
    env: { ...toolchain.env, HOME: temp, TMPDIR: temp },
    readable: [
      ...toolchain.readable,
      ...settings.readable.map((folder) => readableFolder(project, folder)),
      ...installed,
    ],
    hidden: [path.dirname(store.gitDir), path.join(home, 'artifacts'), path.join(home, 'keys')],
    readTree,
    remove: () => removeScratch(scratch),
  };
}
