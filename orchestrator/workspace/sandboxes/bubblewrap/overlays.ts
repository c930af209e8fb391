// bubblewrap has overlays from 0.11 on. The kernel has had them since 5.11, so an older one gets them from `mount`.
import fs from 'node:fs';
import path from 'node:path';
import type { Layers } from '../sandbox.ts';
import type { Mount } from './mounts.ts';

/** The start of a command line that makes these mounts. `dir` is a scratch folder of the command's own. */
export type Starter = (mounts: Mount[], dir: string) => string[];

export const ISOLATION = '--unshare-all --die-with-parent --new-session --cap-drop ALL --dev /dev --proc /proc'.split(
  ' ',
);

function newFolder(dir: string, name: string): string {
  fs.mkdirSync(path.join(dir, name));
  return path.join(dir, name);
}

export const ownOverlays: Starter = (mounts, dir) => [
  'bwrap',
  ...ISOLATION,
  ...mounts.flatMap((mount, index) => {
    if (Array.isArray(mount)) return mount;
    const { lower, upper, at } = mount;
    // An overlay needs an empty folder beside the one that keeps its writes.
    const top = upper ? ['--overlay', upper, newFolder(dir, `work-${index}`), at] : ['--tmp-overlay', at];
    return [...lower.flatMap((folder) => ['--overlay-src', folder]), ...top];
  }),
];

/**
 * An outer bubblewrap, which hides nothing, lends `mount` a user namespace. The inner one binds what that mounted, and
 * confines the command as ever. Throwaway writes go to `dir` itself, or to memory.
 */
export const mountedOverlays =
  (writes: 'disk' | 'memory'): Starter =>
  (mounts, dir) => {
    const stage = newFolder(dir, 'layers');
    const made = mounts.flatMap((mount, index) => (Array.isArray(mount) ? [] : staged(mount, stage, `${index}`, dir)));
    fs.writeFileSync(path.join(dir, 'fstab'), made.map(({ line }) => line).join(''));
    const outer = [
      ...'--unshare-user --uid 0 --gid 0 --cap-add ALL --die-with-parent --dev-bind / /'.split(' '),
      ...(writes === 'memory' ? ['--tmpfs', stage] : []),
      ...made.flatMap(({ options }) => options),
      '--chdir',
      stage,
    ];
    const user = ['--unshare-user', '--uid', `${process.getuid?.()}`, '--gid', `${process.getgid?.()}`];
    const inner = mounts.flatMap((mount, index) =>
      Array.isArray(mount) ? mount : ['--bind', path.join(stage, `${index}`), mount.at],
    );
    const script = '/bin/mount --no-mtab --all --fstab "$0" && exec "$@"';
    return [
      'bwrap',
      ...outer,
      '/bin/sh',
      '-c',
      script,
      path.join(dir, 'fstab'),
      'bwrap',
      ...ISOLATION,
      ...user,
      ...inner,
    ];
  };

/** Each folder is named by a short link, since a path may hold the commas and colons that part an overlay's options. */
function staged({ lower, upper }: Layers, stage: string, name: string, dir: string) {
  const link = (folder: string, suffix: string) => ['--symlink', folder, path.join(stage, `${name}.${suffix}`)];
  const folder = (suffix: string) => ['--dir', path.join(stage, `${name}${suffix}`)];
  const options = [
    ...folder(''),
    ...lower.flatMap((each, index) => link(each, `${index}`)),
    ...(upper
      ? [...link(upper, 'upper'), ...link(newFolder(dir, `work-${name}`), 'work')]
      : [...folder('.upper'), ...folder('.work')]),
  ];
  const below = lower.map((_, index) => `${name}.${index}`).toReversed();
  // Without `volatile`, each command would end by flushing the whole disk.
  const flags = `lowerdir=${below.join(':')},upperdir=${name}.upper,workdir=${name}.work,userxattr,volatile`;
  return { options, line: `overlay ${name} overlay ${flags} 0 0\n` };
}
