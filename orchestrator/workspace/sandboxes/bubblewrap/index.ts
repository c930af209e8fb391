import fs from 'node:fs';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import { isWithin } from '../../../util/paths.ts';
import { isNodeModules } from '../../dependencies.ts';
import type { Dependency } from '../../dependencies.ts';
import { runProgram } from '../../program.ts';
import type { Job, Sandbox, SandboxAdapter } from '../sandbox.ts';
import { serverOptions } from './server.ts';

const ISOLATION = '--unshare-all --die-with-parent --new-session --cap-drop ALL --dev /dev --proc /proc'.split(' ');

/** Where a sandboxed command finds what is not its project. */
const INSIDE = {
  probes: '/run/tools',
  out: '/run/out',
  sockets: '/run/sockets',
  installed: '/run/installed',
  home: '/tmp/home',
  temp: '/tmp',
};

export const bubblewrap: SandboxAdapter = {
  installStep:
    "Install bubblewrap (`sudo apt-get install bubblewrap`, or your distribution's package) and allow unprivileged user namespaces.",
  // An installed bubblewrap may still be denied namespaces or overlays.
  async detect() {
    if ((await tryMounts(...layered('/usr/share', '/tmp'))).ok) return sandboxWith(true);
    const { ok, isMissing, stderr } = await tryMounts();
    return ok ? sandboxWith(false) : { unavailable: isMissing ? 'bubblewrap is not installed' : stderr };
  },
};

const sandboxWith = (hasOverlay: boolean): Sandbox => ({
  kind: 'bubblewrap',
  confines: true,
  hasPrivateNetwork: true,
  overlay: hasOverlay ? { worksIn: canMountLayers } : undefined,
  // Runners write caches into node_modules. Without overlays the copy has a folder of links, which they can write in.
  linkTarget: (dependency) => (isNodeModules(dependency) && !hasOverlay ? INSIDE.installed : null),
  // The copy is mounted at the checkout's path, so that links and editable installs lead to the copy.
  viewOf: ({ project }) => ({ ...INSIDE, root: project.root }),
  launch(job, argv) {
    const forwarder = job.sockets ? [process.execPath, `${INSIDE.probes}/services.cjs`, INSIDE.sockets] : [];
    const options = [...ISOLATION, ...mountsOf(job, hasOverlay), '--chdir', job.project.dir];
    return { argv: ['bwrap', ...options, '--', ...forwarder, ...argv], cwd: job.dir };
  },
  launchServer: (place, argv) => ['bwrap', ...ISOLATION, ...serverOptions(place), '--', ...argv],
});

function mountsOf(job: Job, hasOverlay: boolean): string[] {
  const { copy, readable, hidden, sockets } = job;
  const { root } = job.project;
  // An overlay needs an empty folder beside the copy in order to keep writes.
  const work = path.join(job.dir, 'work');
  if (job.keepsWrites) fs.mkdirSync(work);
  const written = copy.below.length > 0 ? ['--overlay', copy.dir, work, root] : ['--bind', copy.dir, root];
  const dependency = ({ name, root: from }: Dependency): string[] => {
    const target = path.join(root, name);
    const source = fs.realpathSync(path.join(from, name));
    if (!isNodeModules(name)) return ['--ro-bind', source, target];
    return hasOverlay ? layered(source, target) : ['--ro-bind', source, path.join(INSIDE.installed, name)];
  };
  return [
    ['--tmpfs', INSIDE.temp, '--dir', INSIDE.home],
    ...readable.map((folder) => ['--ro-bind', folder, folder]),
    readable.some((folder) => isWithin(folder, hidden)) ? ['--tmpfs', hidden] : [],
    ['--ro-bind', PROBE_FOLDER, INSIDE.probes, '--bind', path.join(job.dir, 'out'), INSIDE.out],
    sockets ? ['--ro-bind', sockets, INSIDE.sockets] : [],
    ...copy.below.map((folder) => ['--overlay-src', folder]),
    job.keepsWrites ? written : layered(copy.dir, root),
    ...job.dependencies.map(dependency),
  ].flat();
}

const layered = (source: string, target: string): string[] => ['--overlay-src', source, '--tmp-overlay', target];

/** Runs nothing, in a sandbox with these mounts. */
const tryMounts = (...mounts: string[]) =>
  runProgram('bwrap', ['--ro-bind', '/', '/', ...ISOLATION, ...mounts, '/bin/sh', '-c', ':']);

async function canMountLayers(dir: string): Promise<boolean> {
  const trial = () => fs.mkdtempSync(path.join(dir, 'trial-'));
  return (await tryMounts('--overlay-src', trial(), '--overlay', trial(), trial(), '/tmp')).ok;
}
