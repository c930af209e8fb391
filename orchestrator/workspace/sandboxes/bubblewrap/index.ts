import fs from 'node:fs';
import path from 'node:path';
import { isNodeModules } from '../../dependencies.ts';
import { runProgram } from '../../program.ts';
import { makeScratch, removeScratch } from '../../scratch.ts';
import type { Job, Sandbox, SandboxAdapter } from '../sandbox.ts';
import { INSIDE, installedIn, mountsOf } from './mounts.ts';
import type { Mount } from './mounts.ts';
import { ISOLATION, mountedOverlays, ownOverlays } from './overlays.ts';
import type { Starter } from './overlays.ts';
import { serverOptions } from './server.ts';

export const bubblewrap: SandboxAdapter = {
  installStep:
    "Install bubblewrap (`sudo apt-get install bubblewrap`, or your distribution's package) and allow unprivileged user namespaces. " +
    'On Ubuntu 24.04, AppArmor denies those: run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`, or give bubblewrap the profile in Docs/CONFIGURATION.md.',
  // An installed bubblewrap may still be denied namespaces or overlays.
  async detect() {
    if ((await attempt(ownOverlays, [{ lower: ['/usr/share'], upper: null, at: '/tmp' }], '')).ok)
      return sandboxWith(ownOverlays);
    const { ok, isMissing, stderr } = await attempt(ownOverlays, [], '');
    if (!ok) return { unavailable: isMissing ? 'bubblewrap is not installed' : stderr };
    return sandboxWith(await findMountedOverlays());
  },
};

/** Without a way to start overlays, it mounts none. */
const sandboxWith = (start: Starter | null): Sandbox => ({
  kind: 'bubblewrap',
  confines: true,
  hasPrivateNetwork: true,
  overlay: start ? { worksIn: (dir) => canKeepWrites(start, dir) } : undefined,
  originals: INSIDE.originals,
  linkTarget: (dependency, job) => (isNodeModules(dependency.name) && !start ? installedIn(dependency, job) : null),
  // The copy and the caches are mounted at their own paths, so that links and editable installs lead to them.
  viewOf: ({ project, machine }) => ({
    ...INSIDE,
    root: project.root,
    home: machine.home ?? INSIDE.home,
    seen: (file) => file,
  }),
  launch(job, argv) {
    const forwarder = job.sockets ? [process.execPath, `${INSIDE.probes}/services.cjs`, INSIDE.sockets] : [];
    const options = (start ?? ownOverlays)(mountsOf(job, start !== null), job.dir);
    return {
      argv: [...options, '--chdir', job.project.dir, '--', ...staleRemover(job), ...forwarder, ...argv],
      cwd: job.dir,
    };
  },
  launchServer: (place, argv) => ['bwrap', ...ISOLATION, ...serverOptions(place), '--', ...argv],
});

function staleRemover({ caches, dir }: Job): string[] {
  const files = caches.flatMap(({ stale }) => stale);
  if (files.length === 0) return [];
  fs.writeFileSync(path.join(dir, 'out', 'stale'), files.join('\0'));
  return ['/bin/sh', '-c', 'PATH=/usr/bin:/bin:$PATH xargs -0 rm -f -- <"$0" && exec "$@"', `${INSIDE.out}/stale`];
}

/** Runs `script` in a sandbox with these mounts. */
function attempt(start: Starter, mounts: Mount[], dir: string, script = ':') {
  const [program = '', ...options] = start([['--ro-bind', '/', '/', '--dev', '/dev'], ...mounts], dir);
  return runProgram(program, [...options, '/bin/sh', '-c', script]);
}

const trialIn = (dir: string) => fs.mkdtempSync(path.join(dir, 'trial-'));

async function canKeepWrites(start: Starter, dir: string): Promise<boolean> {
  return (await attempt(start, [{ lower: [trialIn(dir)], upper: trialIn(dir), at: '/tmp' }], trialIn(dir))).ok;
}

/** Before Linux 6.6, a layer in memory cannot replace a folder. In a container, the disk may take no layer at all. */
async function findMountedOverlays(): Promise<Starter | null> {
  const dir = makeScratch();
  try {
    const lower = trialIn(dir);
    fs.mkdirSync(path.join(lower, 'outer/inner'), { recursive: true });
    const script = 'PATH=/usr/bin:/bin; rm -r /tmp/outer && mkdir /tmp/outer';
    for (const start of [mountedOverlays('memory'), mountedOverlays('disk')])
      if ((await attempt(start, [{ lower: [lower], upper: null, at: '/tmp' }], trialIn(dir), script)).ok) return start;
    return null;
  } finally {
    removeScratch(dir);
  }
}
