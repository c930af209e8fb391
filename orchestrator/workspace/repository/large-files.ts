// Git LFS keeps a pointer in the tree, and the file beside the repository. Its program is not run, since it would fetch.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { memoizeWeak, once } from '../../util/memoize.ts';
import type { Entries, Entry } from '../entries.ts';
import { entriesOf, tryGit } from '../git.ts';
import type { Lack } from '../lack.ts';
import type { Project } from '../project.ts';
import type { Store } from '../store.ts';

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:([\da-f]{64})\nsize (\d+)\n/; // oxlint-disable-line replayx/vendors -- the format's own first line

const attributeFiles = memoizeWeak((entries: Entries) =>
  [...entries.keys()].filter((file) => file.endsWith('.gitattributes')),
);

export class LargeFiles {
  /** The blob of each whole file, by its digest. */
  private readonly blobs = new Map<string, string>();

  constructor(
    private readonly project: Project,
    private readonly store: Store,
    private readonly at: string,
  ) {}

  /** `tree` with the whole `files` in place of their pointers. */
  async fill(tree: string): Promise<{ tree: string; files: string[]; lacks: Lack[] }> {
    const [entries, pointers] = await Promise.all([this.store.entries(tree), this.pointersIn(tree)]);
    await this.load(pointers.filter(({ digest }) => !this.blobs.has(digest)));
    const [whole, lacks] = [new Map<string, Entry>(), [] as Lack[]];
    for (const { file, digest } of pointers) {
      const [id, entry] = [this.blobs.get(digest), entries.get(file)];
      const what = `version ${digest.slice(0, 8)} of the LFS file ${path.join(this.at, file)}`;
      if (id && entry) whole.set(file, { ...entry, id });
      else lacks.push({ what, why: 'your checkout does not have it', command: 'git lfs fetch --all' });
    }
    return { tree: await this.store.withEntries(tree, whole), files: [...whole.keys()], lacks };
  }

  private async pointersIn(tree: string): Promise<Pointer[]> {
    const { store } = this;
    const attributes = await store.texts(tree, attributeFiles(await store.entries(tree)));
    if (![...attributes.values()].some((text) => text.includes('filter=lfs'))) return [];
    const options = { env: await store.indexOf(tree), input: (await store.files(tree)).join('\0') };
    const rows = entriesOf(await store.git(['check-attr', '--cached', '-z', '--stdin', 'filter'], options));
    const files = rows.filter((_, index) => index % 3 === 0 && rows[index + 2] === 'lfs');
    return [...(await store.texts(tree, files))].flatMap(([file, text]) => {
      const [, digest, size] = POINTER.exec(text) ?? [];
      return digest ? { file, digest, size: Number(size) } : [];
    });
  }

  private async load(pointers: Pointer[]): Promise<void> {
    const found: [digest: string, source: string][] = [];
    for (const pointer of pointers) {
      const source = await this.sourceOf(pointer);
      if (source) found.push([pointer.digest, source]);
    }
    if (found.length === 0) return;
    const input = found.map(([, source]) => `${source}\n`).join('');
    const flags = ['-c', 'core.compression=0', 'hash-object', '-w', '--no-filters', '--stdin-paths'];
    const ids = (await this.store.git(flags, { input })).split('\n');
    for (const [index, [digest]] of found.entries()) this.blobs.set(digest, ids[index] ?? '');
  }

  /** LFS's own store has it, or else the checkout's file may be this version. */
  private async sourceOf({ file, digest, size }: Pointer): Promise<string | null> {
    const stored = path.join(await this.storage(), 'objects', digest.slice(0, 2), digest.slice(2, 4), digest);
    if (fs.existsSync(stored)) return stored;
    const inCheckout = path.join(this.project.root, file);
    const stats = fs.existsSync(inCheckout) ? fs.lstatSync(inCheckout) : null;
    if (!stats?.isFile() || stats.size !== size) return null;
    const hash = createHash('sha256');
    await pipeline(fs.createReadStream(inCheckout), hash);
    return hash.digest('hex') === digest ? inCheckout : null;
  }

  private readonly storage = once(async () => {
    const { stdout } = await tryGit(['config', '--type=path', 'lfs.storage'], { cwd: this.project.root });
    return path.resolve(this.project.gitDir, stdout.toString().trim() || 'lfs');
  });
}

interface Pointer {
  file: string;
  digest: string;
  size: number;
}
