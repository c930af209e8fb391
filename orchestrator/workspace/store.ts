import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { changed, parseTree } from './entries.ts';
import type { Entries, Entry } from './entries.ts';
import { entriesOf, git, gitBytes, MissingObjects, tryGit } from './git.ts';
import type { GitOptions } from './git.ts';
import { memoize, memoizeWeak } from '../util/memoize.ts';
import type { Ended } from './program.ts';
import type { Project } from './project.ts';

export interface Change {
  file: string;
  status: 'added' | 'deleted' | 'modified';
}

type IndexVariable = { GIT_INDEX_FILE: string };

export const SUBMODULE_MODE = '160000';

const filesOf = memoizeWeak((entries: Entries) => [...entries.keys()]);

/** A private git repository that reads the project's objects and keeps every new one to itself. */
export class Store {
  readonly gitDir: string;
  /** The lines of a repository's configuration that say how these objects are named. */
  readonly format: string;
  private readonly blobs = new Map<string, Buffer>();
  /** An index file that holds the tree, since copying one is quicker than reading the tree again. */
  private readonly indexes = new Map<string, string>();
  private indexesMade = 0;
  private readonly head: string;

  constructor(project: Project, gitDir: string) {
    [this.gitDir, this.head] = [gitDir, project.head];
    for (const folder of ['objects/info', 'refs']) fs.mkdirSync(path.join(gitDir, folder), { recursive: true });
    this.format =
      project.head.length === 64
        ? '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n'
        : '[core]\nrepositoryformatversion = 0\n';
    const config = `${this.format}[core]\nbare = true\nfsync = none\n[checkout]\nworkers = 0\n`;
    fs.writeFileSync(path.join(gitDir, 'config'), config);
    fs.writeFileSync(path.join(gitDir, 'HEAD'), 'ref: refs/heads/none\n');
    this.borrow(project.objects);
    if (fs.existsSync(project.shallowFile)) fs.copyFileSync(project.shallowFile, path.join(gitDir, 'shallow'));
  }

  /** Also reads the objects in this folder. */
  borrow(objects: string): void {
    fs.appendFileSync(path.join(this.gitDir, 'objects/info/alternates'), `${objects}\n`);
  }

  git = (args: string[], options?: Partial<GitOptions>): Promise<string> => git(args, this.options(options));

  gitBytes = (args: string[]): Promise<Buffer> => gitBytes(args, this.options());

  tryGit = (args: string[], options?: Partial<GitOptions>): Promise<Ended> => tryGit(args, this.options(options));

  /** By path, in order. Only HEAD is listed whole: any other tree is HEAD's entries with its changes. */
  entries = memoize(async (tree: string): Promise<Entries> => {
    if (tree === this.head) return parseTree(await this.git(['ls-tree', '-r', '-z', tree]));
    const changes = this.git(['diff-tree', '-r', '-z', '--ignore-submodules=none', this.head, tree]);
    return changed(...(await Promise.all([this.entries(this.head), changes])));
  });

  files = async (tree: string): Promise<string[]> => filesOf(await this.entries(tree));

  /** The bytes of those `files` that are regular files in `tree`. */
  async contents(tree: string, files: Iterable<string>): Promise<Map<string, Buffer>> {
    const entries = await this.entries(tree);
    const wanted = [...files].flatMap((file) => {
      const entry = entries.get(file);
      return entry?.mode.startsWith('100') ? [{ file, id: entry.id }] : [];
    });
    await this.load(wanted.map(({ id }) => id));
    return new Map(wanted.map(({ file, id }) => [file, this.blobs.get(id) ?? Buffer.alloc(0)]));
  }

  /** The text of those that are in UTF-8. Others could not be rewritten without loss. */
  async texts(tree: string, files: Iterable<string>): Promise<Map<string, string>> {
    const texts = new Map<string, string>();
    for (const [file, bytes] of await this.contents(tree, files))
      if (isUtf8(bytes) && !bytes.includes(0)) texts.set(file, bytes.toString());
    return texts;
  }

  async text(tree: string, file: string): Promise<string | undefined> {
    return (await this.texts(tree, [file])).get(file);
  }

  /** The text files of `tree` that hold `text`. `flags` are those of `git grep`. */
  async filesWith(tree: string, text: string, flags: string[] = []): Promise<string[]> {
    const { stdout } = await this.tryGit(['grep', '-lzIF', ...flags, '-e', text, tree]);
    return entriesOf(stdout.toString()).map((row) => row.slice(tree.length + 1));
  }

  /** `tree` with these files replaced; an undefined entry deletes its file. */
  async withEntries(tree: string, entries: Map<string, Entry | undefined>): Promise<string> {
    if (entries.size === 0) return tree;
    const env = await this.indexOf(tree);
    const absent = { mode: '0', id: '0'.repeat(tree.length) };
    const input = [...entries].map(([file, { mode, id } = absent]) => `${mode} ${id}\t${file}\0`).join('');
    await this.git(['update-index', '-z', '--replace', '--index-info'], { env, input });
    return this.writeTree(env);
  }

  /** `tree` with `files` as they are in `source`. */
  async withFilesOf(tree: string, source: string, files: string[]): Promise<string> {
    const entries = await this.entries(source);
    return this.withEntries(tree, new Map(files.map((file) => [file, entries.get(file)])));
  }

  /** `tree` with the files of `source` in `folder`, where it had a submodule. */
  async withFolder(tree: string, folder: string, source: string): Promise<string> {
    const env = await this.indexOf(await this.withEntries(tree, new Map([[folder, undefined]])));
    await this.git(['read-tree', '-i', `--prefix=${folder}/`, source], { env });
    return this.writeTree(env);
  }

  async withContents(tree: string, contents: Map<string, string | Buffer>): Promise<string> {
    const before = await this.entries(tree);
    const entries = new Map<string, Entry>();
    for (const [file, input] of contents) {
      const id = await this.git(['hash-object', '-w', '--stdin', '--no-filters'], { input });
      const isScript = input.slice(0, 2).toString() === '#!';
      entries.set(file, { id, mode: before.get(file)?.mode ?? (isScript ? '100755' : '100644') });
    }
    return this.withEntries(tree, entries);
  }

  async withPatch(tree: string, patch: Buffer, flags: string[] = []): Promise<{ tree: string } | { problem: string }> {
    const env = await this.indexOf(tree);
    const applied = await this.tryGit(['apply', '--cached', '--whitespace=nowarn', ...flags], { env, input: patch });
    return applied.ok ? { tree: await this.writeTree(env) } : { problem: applied.stderr };
  }

  /** Makes `dir` a folder of objects that holds those in `input`, one a line, and no others. */
  async pack(dir: string, input: string, flags: string[] = []): Promise<void> {
    for (const folder of [dir, path.join(this.gitDir, 'objects')])
      fs.mkdirSync(path.join(folder, 'pack'), { recursive: true });
    const quick = ['-q', '--window=0', '--compression=1', '--delta-base-offset'];
    await this.git(['pack-objects', ...quick, ...flags, path.join(dir, 'pack/pack')], { input: `${input}\n` });
  }

  diff(from: string, to: string): Promise<Buffer> {
    return this.gitBytes(['diff-tree', '-p', '--binary', '--find-renames', from, to]);
  }

  /** A rename is a deletion and an addition. */
  async changes(from: string, to: string): Promise<Change[]> {
    const [before, after] = await Promise.all([this.entries(from), this.entries(to)]);
    const changes: Change[] = [];
    for (const [file, old] of before) {
      const now = after.get(file);
      if (old.id !== now?.id || old.mode !== now.mode) changes.push({ file, status: now ? 'modified' : 'deleted' });
    }
    for (const file of after.keys()) if (!before.has(file)) changes.push({ file, status: 'added' });
    return changes.sort((a, b) => (a.file < b.file ? -1 : 1));
  }

  async changedFiles(from: string, to: string): Promise<string[]> {
    return (await this.changes(from, to)).map(({ file }) => file);
  }

  /** The old name of each file that was moved. */
  async renames(from: string, to: string): Promise<Map<string, string>> {
    const rows = entriesOf(
      await this.git(['diff-tree', '-r', '-z', '-M', '--name-status', '--diff-filter=R', from, to]),
    );
    return new Map(rows.flatMap((_, at) => (at % 3 === 0 ? [[rows[at + 2] ?? '', rows[at + 1] ?? '']] : [])));
  }

  private async load(ids: string[]): Promise<void> {
    const missing = [...new Set(ids)].filter((id) => !this.blobs.has(id));
    if (missing.length === 0) return;
    const output = await gitBytes(['cat-file', '--batch'], this.options({ input: `${missing.join('\n')}\n` }));
    let offset = 0;
    for (const id of missing) {
      const start = output.indexOf('\n', offset) + 1;
      const size = Number(output.toString('latin1', offset, start).split(' ')[2]);
      if (Number.isNaN(size)) throw new MissingObjects();
      this.blobs.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
  }

  /** A new index that holds the tree. */
  async indexOf(tree: string): Promise<IndexVariable> {
    const env = { GIT_INDEX_FILE: path.join(this.gitDir, `index-${this.indexesMade++}`) };
    const known = this.indexes.get(tree);
    if (known) fs.copyFileSync(known, env.GIT_INDEX_FILE);
    else await this.git(['read-tree', tree], { env });
    return env;
  }

  private async writeTree(env: IndexVariable): Promise<string> {
    const tree = await this.git(['write-tree'], { env });
    this.indexes.set(tree, env.GIT_INDEX_FILE);
    return tree;
  }

  /** The operator's git settings stay out: their filters and hooks are programs, and their diff options change output. */
  private options({ cwd = this.gitDir, env, input }: Partial<GitOptions> = {}): GitOptions {
    return {
      cwd,
      input,
      env: { GIT_DIR: this.gitDir, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', ...env },
    };
  }
}
