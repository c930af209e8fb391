import path from 'node:path';
import type { Removals } from './removals.ts';
import { Copy } from './copy.ts';
import { openLayers } from './layers.ts';
import type { Overlay } from './sandboxes/sandbox.ts';
import type { Store } from './store.ts';

/** Texts written over a tree for one command, by path from the root. */
export type Rewrites = ReadonlyMap<string, string>;

export interface CopiesOptions {
  dir: string;
  store: Store;
  removals: Removals;
  head: string;
}

export interface Copies {
  /** About how many files the copies hold together. */
  readonly size: number;
  /** Settles once what is done ahead of the first command has ended. `use` throws what went wrong in it. */
  readonly prepared?: Promise<unknown>;
  /** Lends the copy that needs least work to hold `tree`. */
  use<T>(tree: string, work: (copy: Copy) => Promise<T>): Promise<T>;
}

// A small tree is as quick to check out anew as to switch to, and then stays ready for the next command.
const [SMALL_TREE, SPARE_COPIES] = [100, 8];
/** From this many files on, a layer takes less time to make than a checkout. */
export const LARGE_TREE = 500;

/** The copies of a large project are layers over one checkout of `head`, where the machine can mount those. */
export async function openCopies(options: CopiesOptions, overlay: Overlay | undefined): Promise<Copies> {
  const { dir, store, head } = options;
  const { size } = await store.entries(head);
  const layers = overlay && size >= LARGE_TREE ? await openLayers(options, overlay) : null;
  return layers ?? new WholeCopies(dir, store, size);
}

class WholeCopies implements Copies {
  private readonly idle: Copy[] = [];
  private made = 0;

  constructor(
    private readonly dir: string,
    private readonly store: Store,
    private readonly fileCount: number,
  ) {}

  get size(): number {
    return this.made * this.fileCount;
  }

  async use<T>(tree: string, work: (copy: Copy) => Promise<T>): Promise<T> {
    const ready = this.idle.findLastIndex((copy) => copy.tree === tree && (!copy.dirty || copy.builtFor));
    const [idle] =
      ready < 0 && this.fileCount <= SMALL_TREE && this.made < SPARE_COPIES
        ? []
        : this.idle.splice(Math.max(ready, 0), 1);
    const copy = idle ?? new Copy(path.join(this.dir, `copy-${this.made++}`), this.store);
    const result = await work(copy);
    this.idle.push(copy);
    return result;
  }
}
