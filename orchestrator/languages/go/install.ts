// Modules that the operator's cache lacks are downloaded into a cache of the run's own. Go checks them against go.sum.
import fs from 'node:fs';
import path from 'node:path';
import { GATEWAY, loginOf, NotInstalled } from '../../workspace/installs/installer.ts';
import type { Bench, Installed, Installer, Order } from '../../workspace/installs/installer.ts';
import { runProgram } from '../../workspace/program.ts';

const CACHE = '.replayx-modules';
const MODULE_FILE = /^[\w.~!%/-]+\/@v\/[\w.+!%-]+\.(info|mod|zip)$/;

export const installer: Installer = async ({ store, tree, other, changed }) => {
  const orders = changed
    .filter((file) => path.basename(file) === 'go.sum' && !/(^|\/)(testdata|_?examples?)\//.test(file))
    .map(async (lockfile): Promise<Order[]> => {
      const folder = path.dirname(lockfile);
      if ((await store.entries(tree)).has(path.join(folder, 'vendor/modules.txt'))) return [];
      const [mine = '', others = ''] = await Promise.all([tree, other].map((side) => store.text(side, lockfile)));
      const added = mine.split('\n').filter((line) => line.trim() && !others.includes(line));
      return [
        {
          lockfile,
          files: [lockfile, path.join(folder, 'go.mod')],
          command: 'go mod download',
          hasSharedCache: true,
          isInCheckout: () => areCached(added),
          install: (bench) => install(bench, folder),
        },
      ];
    });
  return (await Promise.all(orders)).flat();
};

/** Asked outside the project, so that no file of a patch has a say. */
async function settings(): Promise<{ proxy: string | undefined; downloads: string }> {
  const { stdout } = await runProgram('go', ['env', 'GOPROXY', 'GOMODCACHE'], { cwd: '/', env: process.env });
  const [proxies = '', cache = ''] = stdout.toString().split('\n');
  return { proxy: /^https?:[^,|]+/.exec(proxies)?.[0], downloads: path.join(cache, 'cache/download') };
}

async function areCached(lines: string[]): Promise<boolean> {
  const { downloads } = await settings();
  return lines.every((line) => {
    const [name = '', version = ''] = line.replaceAll(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`).split(' ');
    const file = version.endsWith('/go.mod') ? version.replace('/go.mod', '.mod') : `${version}.zip`;
    return fs.existsSync(path.join(downloads, name, '@v', file));
  });
}

async function install(bench: Bench, folder: string): Promise<Installed> {
  const { proxy, downloads } = await settings();
  if (!proxy) throw new NotInstalled('your GOPROXY names no server');
  const { url, options } = loginOf(proxy);
  await bench.download(`GOMODCACHE="$PWD/${CACHE}" go mod download`, {
    route: (asked) => (MODULE_FILE.test(asked) ? { url: url + asked, options } : null),
    env: { GOPROXY: `file://${downloads},${GATEWAY}`, GOSUMDB: 'off', GOFLAGS: '-modcacherw', GOWORK: 'off' },
  });
  const name = path.join(folder, CACHE);
  if (!(await bench.added()).includes(name)) return { names: [] };
  const cache = path.join(bench.dir, name);
  return { names: [], env: { GOMODCACHE: cache }, readable: [cache] };
}
