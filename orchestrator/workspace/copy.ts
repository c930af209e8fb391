import fs from 'node:fs';
import path from 'node:path';
import type { GitOptions } from './git.ts';
import { isWithin } from '../util/paths.ts';
import type { Store } from './store.ts';

/** A folder that holds one tree. One command uses it at a time. */
export class Copy {
  tree: string | null = null;
  /** A command may have written here. */
  dirty = false;
  /** What the set-up command last ran on, while its output is still in place. */
  builtFor: string | null = null;
  /** Read-only folders that show through `dir`, the lowest first. */
  readonly below: string[] = [];
  private replaced = new Map<string, Buffer | null>();

  constructor(
    readonly dir: string,
    protected readonly store: Store,
  ) {
    fs.mkdirSync(dir, { recursive: true });
  }

  /** Makes the folder hold exactly `tree`. Answers whether untracked files, dependency links among them, are gone. */
  async checkOut(tree: string): Promise<boolean> {
    const wiped = this.dirty || this.tree === null;
    if (!this.dirty) this.undoRewrites();
    this.replaced.clear();
    this.builtFor = null;
    const options = workTree(this.dir);
    if (this.dirty) await this.store.git(['clean', '-ffdxq'], options);
    if (this.dirty || this.tree !== tree) await this.store.git(['read-tree', '--reset', '-u', tree], options);
    this.tree = tree;
    this.dirty = false;
    return wiped;
  }

  /** How git compares `dir` with the tree that was checked out. */
  asWorkTree(): Promise<GitOptions> {
    return Promise.resolve(workTree(this.dir));
  }

  rewrite(files: ReadonlyMap<string, string | Buffer>): void {
    for (const [name, content] of files) {
      const file = this.fileInside(name);
      const existing = fs.lstatSync(file, { throwIfNoEntry: false });
      if (existing && !existing.isFile())
        throw new Error(`${name} is not a regular file in the copy, so it cannot be written.`);
      if (!this.replaced.has(file)) this.replaced.set(file, existing ? fs.readFileSync(file) : null);
      fs.writeFileSync(file, content);
    }
  }

  private undoRewrites(): void {
    for (const [file, content] of this.replaced) {
      if (content) fs.writeFileSync(file, content);
      else fs.rmSync(file);
    }
  }

  /** A patch can turn a folder into a link, and a write must not follow it out of the copy. */
  fileInside(name: string): string {
    const file = path.join(this.dir, name);
    let existing = path.dirname(file);
    while (!fs.lstatSync(existing, { throwIfNoEntry: false })) existing = path.dirname(existing);
    if (!isWithin(this.dir, fs.realpathSync(existing)))
      throw new Error(`${name} leads out of the copy through a link.`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  }
}

export const workTree = (dir: string): GitOptions => ({
  cwd: dir,
  env: { GIT_WORK_TREE: dir, GIT_INDEX_FILE: `${dir}.index` },
});
