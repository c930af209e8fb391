import path from 'node:path';
import { memoize, memoizeWeak } from '../../../util/memoize.ts';
import { holds } from '../../../util/paths.ts';
import { isNodeModules } from '../../../workspace/dependencies.ts';
import type { Sides } from '../../../workspace/installs/installer.ts';
import type { Store } from '../../../workspace/store.ts';
import type { Locked, Manager } from './managers.ts';
import { modulesIn } from './modules.ts';
import type { Module } from './modules.ts';

/** One lockfile in two trees. */
export interface Lock {
  sides: Sides;
  folder: string;
  manager: Manager;
  text: string;
  /** Null for a lockfile that cannot be read. */
  mine: Locked[] | null;
  others: Locked[];
  /** The changed files that are unpacked or applied: patches, archives and copied folders. */
  inputs: string[];
  /** Whether a path belongs to this lockfile, and not to one further down. */
  owns: (file: string) => boolean;
}

/** A lockfile names the packages of every system, and one system installs only its own. */
export const OF_ONE_SYSTEM = /fsevents|darwin|win32|windows|linux|android|bsd|sunos|aix|wasm32|openharmony/;

/** Null for a lockfile that cannot be read. Its manager says better than ReplayX what is wrong with it. */
export const readersOf = memoizeWeak((_store: Store) =>
  memoize((manager: Manager) =>
    memoize((text: string): Locked[] | null => {
      try {
        return manager.packagesIn(text);
      } catch {
        return null;
      }
    }),
  ),
);

export const idOf = ({ name, version }: Pick<Locked, 'name' | 'version'>): string => `${name}@${version}`;

/** A worktree's packages may lie in its main checkout. */
export function inCheckout({ project, dependencies }: Sides, folder: string, file: string): string {
  const root = dependencies.find(({ name }) => holds(name, path.join(folder, file)))?.root ?? project.root;
  return path.join(root, folder, file);
}

export const installedIn = ({ sides, owns }: Lock): (Module & { root: string })[] =>
  sides.dependencies
    .filter(({ name }) => isNodeModules(name) && owns(name))
    .flatMap(({ root, name }) => modulesIn(root, name).map((found) => ({ ...found, root })));

/** The packages that the other tree lacks, or has with other contents. */
export const addedBy = ({ mine, others }: Lock): Locked[] => {
  const old = new Set(others.map((one) => JSON.stringify(one)));
  return (mine ?? []).filter((one) => !old.has(JSON.stringify(one)));
};
