import fs from 'node:fs';
import path from 'node:path';
import type { Dependency } from './dependencies.ts';
import type { GitOptions } from './git.ts';
import { isWithin } from '../util/paths.ts';
import type { Store } from './store.ts';

/** The index file that a checkout of `tree` left. */
export interface Index {
  file: string;
  tree: string;
}

/** A folder that holds one tree. One command uses it at a time. */
export class Copy {
  tree: string | null = null;
  /** A command may have written here. */
  dirty = false;
  /** What the set-up command last ran on, while its output is still in place. */
  builtFor: string | null = null;
  /** Read-only folders that show through `dir`, the lowest first. */
  readonly below: string[] = [];
  index: Index | null = null;
  /** What commands find here besides the tree. */
  dependencies: Dependency[] = [];
  /** Folders outside that commands here read, such as git's history. */
  readable: string[] = [];
  /** Variables that tell commands here where the tree's packages are. */
  env: Record<string, string> = {};
  private readonly gitFolders = new Set<string>();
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
    // `git clean` leaves them. A command may have put a link in the place of a folder above one.
    for (const name of this.gitFolders)
      if (this.isOwn(name)) fs.rmSync(path.join(this.dir, name), { recursive: true, force: true });
    this.gitFolders.clear();
    const options = workTree(this.dir);
    if (this.dirty) await this.store.git(['clean', '-ffdxq'], options);
    if (this.dirty || this.tree !== tree) {
      await this.store.git(['read-tree', '--reset', '-u', tree], options);
      this.index = { file: `${this.dir}.index`, tree };
    }
    this.tree = tree;
    this.dirty = false;
    return wiped;
  }

  /** Where to write the `.git` of this folder, which lasts until the next checkout. */
  gitFolder(folder: string): string {
    this.gitFolders.add(path.join(folder, '.git'));
    return this.fileInside(path.join(folder, '.git'));
  }

  /** Whether no link lies on the way to `name`. */
  isOwn(name: string): boolean {
    const folder = path.dirname(path.join(this.dir, name));
    return fs.existsSync(folder) && fs.realpathSync(folder) === folder;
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
