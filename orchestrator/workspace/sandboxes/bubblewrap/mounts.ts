// What a sandboxed command sees, as a list of mounts.
import fs from 'node:fs';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import { isWithin } from '../../../util/paths.ts';
import { isNodeModules } from '../../dependencies.ts';
import type { Dependency } from '../../dependencies.ts';
import { upwards } from '../../toolchain/tool.ts';
import type { Job, Layers } from '../sandbox.ts';

/** bubblewrap's own options, or an overlay. */
export type Mount = string[] | Layers;

/** Where a sandboxed command finds what is not its project. */
export const INSIDE = {
  probes: '/run/tools',
  out: '/run/out',
  sockets: '/run/sockets',
  originals: '/run/originals',
  home: '/tmp/home',
  temp: '/tmp',
};

/**
 * Without overlays, a copy's node_modules is a folder of links, which runners can write their caches in. The packages
 * lie within the outermost one, since Vite serves no file from outside the project.
 */
export function installedIn({ name }: Dependency, { project, copy }: Pick<Job, 'project' | 'copy'>): string {
  const around = copy.dependencies
    .map((each) => each.name)
    .filter((each) => isNodeModules(each) && isWithin(path.join('/', each, '..'), path.join('/', name)))
    .sort((a, b) => a.length - b.length);
  return path.join(project.root, around[0] ?? name, '.installed');
}

export function mountsOf(job: Job, hasOverlay: boolean): Mount[] {
  const { project, copy, sockets } = job;
  const layers = ({ at, lower, upper }: Layers): Mount => {
    if (upper && lower.length === 0) return ['--bind', upper, at];
    return hasOverlay ? { at, lower, upper } : ['--ro-bind', ...lower, at];
  };
  const dependency = (each: Dependency): Mount[] => {
    const source = fs.realpathSync(path.join(each.root, each.name));
    const isLinked = isNodeModules(each.name) && !hasOverlay;
    const at = path.join(isLinked ? installedIn(each, job) : project.root, each.name);
    const mount = isNodeModules(each.name) ? layers({ at, lower: [source], upper: null }) : ['--ro-bind', source, at];
    return [mount, ...hiddenIn(job, source, at)];
  };
  const caches = job.caches.map((cache) => ({ at: cache.at, mount: layers(cache) }));
  const isInCopy = ({ at }: { at: string }) => isWithin(project.root, at);
  return [
    ...machineMounts(
      job,
      caches.filter((cache) => !isInCopy(cache)),
    ),
    ['--dir', INSIDE.home, '--ro-bind', PROBE_FOLDER, INSIDE.probes, '--bind', path.join(job.dir, 'out'), INSIDE.out],
    sockets ? ['--ro-bind', sockets, INSIDE.sockets] : [],
    ...job.caches.map(({ original }) =>
      original ? ['--ro-bind', original, path.join(INSIDE.originals, original)] : [],
    ),
    layers(
      job.keepsWrites
        ? { at: project.root, lower: copy.below, upper: copy.dir }
        : { at: project.root, lower: [...copy.below, copy.dir], upper: null },
    ),
    ...job.dependencies.flatMap(dependency),
    ...caches.filter(isInCopy).map(({ mount }) => mount),
  ];
}

interface Entry {
  at: string;
  /** What the mount does to the paths below it. */
  kind: 'shows' | 'hides' | 'replaces';
  mount: Mount;
  /** It has a point only where the mounts above it do this to its path. */
  where?: 'shown' | 'absent';
}

/** Outer folders first, so that the deepest entry decides. */
function machineMounts(job: Job, caches: Pick<Entry, 'at' | 'mount'>[]): Mount[] {
  const { homes, readable, hidden, files, links } = job.machine;
  const entries: Entry[] = [
    ...[INSIDE.temp, ...homes].map((at): Entry => ({ at, kind: 'hides', mount: ['--tmpfs', at] })),
    ...[...readable, ...job.readable].map((at): Entry => ({
      at,
      kind: 'shows',
      mount: ['--ro-bind-try', at, at],
      where: 'absent',
    })),
    ...caches.map((cache): Entry => ({ ...cache, kind: 'shows' })),
    ...hidden.map((at): Entry => ({ at, kind: 'hides', mount: hide(job, at, at), where: 'shown' })),
    ...[...files].map(([at, source]): Entry => ({ at, kind: 'replaces', mount: ['--ro-bind', source, at] })),
    ...[...links].map(([at, target]): Entry => ({
      at,
      kind: 'replaces',
      mount: ['--symlink', target, at],
      where: 'absent',
    })),
  ];
  const placed = new Map<string, Entry['kind']>();
  return entries
    .filter(({ at }) => !/^\/(proc|dev(?!\/shm\/))(\/|$)/.test(at) && !`${at}/`.startsWith(`${job.project.root}/`))
    .sort((a, b) => a.at.length - b.at.length)
    .filter(({ at, kind, where }) => {
      const isShown = placed.get(upwards(at).find((folder) => placed.has(folder)) ?? '') === 'shows';
      if (where && isShown !== (where === 'shown')) return false;
      return placed.set(at, kind);
    })
    .map(({ mount }) => mount);
}

const hiddenIn = (job: Job, source: string, at: string): Mount[] =>
  job.machine.hidden
    .filter((file) => isWithin(source, file))
    .map((file) => hide(job, file, path.join(at, path.relative(source, file))));

function hide({ machine }: Job, file: string, at: string): Mount {
  const found = fs.statSync(file, { throwIfNoEntry: false });
  if (!found) return [];
  return found.isDirectory() ? ['--tmpfs', at] : ['--ro-bind', machine.empty, at];
}
