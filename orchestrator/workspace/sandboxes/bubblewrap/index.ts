import fs from 'node:fs';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import { isNodeModules } from '../../dependencies.ts';
import { isWithin } from '../../../util/paths.ts';

export const ISOLATION = [
  '--unshare-all',
  '--die-with-parent',
  '--new-session',
  '--cap-drop',
  'ALL',
  '--dev',
  '/dev',
  '--proc',
  '/proc',
];

/** Where a sandboxed command finds what is not its project. */
export const INSIDE = {
  probes: '/run/tools',
  out: '/run/out',
  sockets: '/run/sockets',
  installed: '/run/installed',
  home: '/tmp/home',
  temp: '/tmp',
};

export interface Mounts {
  /** The checkout's path. The copy is mounted there, so that links and editable installs lead to the copy. */
  root: string;
  copy: string;
  /** Folders that show through the copy, the lowest first. */
  below: string[];
  /** An empty folder beside the copy, which an overlay needs in order to keep writes. */
  work: string;
  cwd: string;
  out: string;
  sockets: string;
  dependencies: string[];
  readable: string[];
  /** ReplayX's own home, which holds the signing key. */
  hidden: string;
  overlay: boolean;
  /** Whether the command's writes stay in the copy afterwards. */
  keepsWrites: boolean;
}

export function bubblewrapCommand(mounts: Mounts, argv: string[]): string[] {
  const { root, copy, below, readable, hidden, overlay } = mounts;
  const written = below.length > 0 ? ['--overlay', copy, mounts.work, root] : ['--bind', copy, root];
  const layered = (source: string, target: string) => ['--overlay-src', source, '--tmp-overlay', target];
  const dependency = (name: string): string[] => {
    const source = fs.realpathSync(path.join(root, name));
    if (!isNodeModules(name)) return ['--ro-bind', source, path.join(root, name)];
    // Runners write caches into node_modules. Without overlays the copy has a folder of links, which they can write in.
    return overlay ? layered(source, path.join(root, name)) : ['--ro-bind', source, path.join(INSIDE.installed, name)];
  };
  return [
    ['bwrap', ...ISOLATION, '--tmpfs', INSIDE.temp, '--dir', INSIDE.home],
    ...readable.map((folder) => ['--ro-bind', folder, folder]),
    readable.some((folder) => isWithin(folder, hidden)) ? ['--tmpfs', hidden] : [],
    [
      '--ro-bind',
      PROBE_FOLDER,
      INSIDE.probes,
      '--bind',
      mounts.out,
      INSIDE.out,
      '--ro-bind',
      mounts.sockets,
      INSIDE.sockets,
    ],
    ...below.map((folder) => ['--overlay-src', folder]),
    mounts.keepsWrites ? written : layered(copy, root),
    ...mounts.dependencies.map(dependency),
    ['--chdir', mounts.cwd, '--', ...argv],
  ].flat();
}
