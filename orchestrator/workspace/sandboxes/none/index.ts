import fs from 'node:fs';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import type { Sandbox, SandboxAdapter } from '../sandbox.ts';

/** A command runs in its copy with a home of its own, and nothing keeps it there. */
export const unconfined: Sandbox = {
  kind: 'none',
  confines: false,
  hasPrivateNetwork: false,
  linkTarget: (_dependency, root) => root,
  viewOf({ copy, dir }) {
    const [out, home, temp] = [path.join(dir, 'out'), path.join(dir, 'home'), path.join(dir, 'tmp')];
    for (const folder of [home, temp]) fs.mkdirSync(folder, { recursive: true });
    return { root: copy.dir, probes: PROBE_FOLDER, out, home, temp };
  },
  launch: ({ copy, project }, argv) => ({ argv, cwd: path.dirname(copy.fileInside(path.join(project.folder, 'any'))) }),
};

export const none: SandboxAdapter = { detect: () => Promise.resolve(unconfined) };
