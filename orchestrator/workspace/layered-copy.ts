import fs from 'node:fs';
import path from 'node:path';
import { Copy, workTree } from './copy.ts';
import type { Index } from './copy.ts';
import type { GitOptions } from './git.ts';
import type { Store } from './store.ts';

const MOST_LINKS = 40;

/** One command's rewrites and writes, over folders that already show its tree. */
export class LayeredCopy extends Copy {
  constructor(
    dir: string,
    store: Store,
    override readonly below: string[],
    override readonly tree: string,
    override readonly index: Index | null,
  ) {
    super(dir, store);
  }

  override checkOut(): Promise<boolean> {
    return Promise.resolve(true);
  }

  /** To git, the files that only the lower layers hold are deleted. */
  override async asWorkTree(): Promise<GitOptions> {
    await this.store.git(['read-tree', this.tree], workTree(this.dir));
    return workTree(this.dir);
  }

  override rewrite(files: ReadonlyMap<string, string | Buffer>): void {
    for (const [name, content] of files) {
      const { found, stats } = this.lookUp(name);
      if (stats && !stats.isFile())
        throw new Error(`${name} is not a regular file in the copy, so it cannot be written.`);
      fs.writeFileSync(this.fileInside(found), content, { mode: stats?.mode });
    }
  }

  /** What the lower layers show at `name`. A linked folder is followed, since a folder of its name would hide the link. */
  private lookUp(name: string, links = 0): { found: string; stats?: fs.Stats } {
    const parts = path.normalize(name).split('/');
    let layers = this.below.toReversed();
    for (const depth of parts.keys()) {
      const here = parts.slice(0, depth + 1).join('/');
      const entries = layers.flatMap((layer) => {
        const stats = fs.lstatSync(path.join(layer, here), { throwIfNoEntry: false });
        return stats ? { layer, stats } : [];
      });
      const [top] = entries;
      if (!top || top.stats.isCharacterDevice()) break;
      if (depth === parts.length - 1) return { found: name, stats: top.stats };
      if (top.stats.isSymbolicLink()) {
        const target = fs.readlinkSync(path.join(top.layer, here));
        const followed = path.join(path.dirname(here), target, ...parts.slice(depth + 1));
        if (path.isAbsolute(target) || followed.startsWith('../') || links > MOST_LINKS)
          throw new Error(`${name} leads out of the copy through a link.`);
        return this.lookUp(followed, links + 1);
      }
      if (!top.stats.isDirectory()) throw new Error(`${here} is a file in the copy, so ${name} cannot be written.`);
      layers = entries.filter(({ stats }) => stats.isDirectory()).map(({ layer }) => layer);
    }
    return { found: name };
  }
}
