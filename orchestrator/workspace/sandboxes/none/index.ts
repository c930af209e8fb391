import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import { isWithin } from '../../../util/paths.ts';
import type { Job, Sandbox, SandboxAdapter } from '../sandbox.ts';

/** A command runs in its copy with a home of its own, and nothing keeps it there. */
export const unconfined: Sandbox = {
  kind: 'none',
  confines: false,
  hasPrivateNetwork: false,
  originals: null,
  linkTarget: ({ root }) => root,
  viewOf(job) {
    const { copy, dir } = job;
    const [out, home, temp] = [path.join(dir, 'out'), path.join(dir, 'home'), path.join(dir, 'tmp')];
    for (const folder of [home, temp]) fs.mkdirSync(folder, { recursive: true });
    const seen = (file: string) => {
      const [own, real] = [
        fs.existsSync(os.homedir()) ? fs.realpathSync(os.homedir()) : dir,
        fs.existsSync(file) ? fs.realpathSync(file) : file,
      ];
      return isWithin(own, real) ? path.join(home, path.relative(own, real)) : path.join(dir, 'elsewhere', real);
    };
    furnish(job, seen);
    return { root: copy.dir, probes: PROBE_FOLDER, out, home, temp, seen };
  },
  launch: ({ copy, project }, argv) => ({ argv, cwd: path.dirname(copy.fileInside(path.join(project.folder, 'any'))) }),
};

/** Nothing can be mounted, so caches and settings are linked into the command's home, and version files lie above the copy. */
function furnish({ machine, caches, copy }: Job, seen: (file: string) => string): void {
  const links = new Map([
    ...machine.files,
    ...caches.map(({ at, upper, lower }) => [at, upper ?? lower[0] ?? at] as const),
  ]);
  for (const [at, source] of links) {
    // A link within a linked folder would be written into the operator's.
    if ([...links.keys()].some((other) => other !== at && isWithin(other, at))) continue;
    fs.mkdirSync(path.dirname(seen(at)), { recursive: true });
    fs.symlinkSync(source, seen(at));
  }
  for (const { name, text } of machine.pinsAbove) {
    const file = path.join(path.dirname(copy.dir), name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (!fs.existsSync(file)) fs.writeFileSync(file, text);
  }
}

export const none: SandboxAdapter = { detect: () => Promise.resolve(unconfined) };
