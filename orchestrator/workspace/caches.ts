// Gives each command the operator's caches, in a form that it can write in and cannot spoil.
import fs from 'node:fs';
import path from 'node:path';
import { hasCode } from '../contracts/errors.ts';
import { once } from '../util/memoize.ts';
import { isWithin } from '../util/paths.ts';
import { Compiled } from './compiled.ts';
import type { Writer } from './compiled.ts';
import type { Copy } from './copy.ts';
import type { Shelf } from './known/shelf.ts';
import type { Layers, Sandbox } from './sandboxes/sandbox.ts';
import { removeScratch } from './scratch.ts';
import type { Toolchain } from './toolchain/index.ts';
import { childrenOf, isFolder, isReadable } from './toolchain/tool.ts';

type Cache = Toolchain['caches'][number];

export interface CacheUse extends Layers {
  /** The operator's folder, where the links of a mirror lead into it. */
  original: string | null;
  /** Files to remove from the layer before the command starts, as it sees them. */
  stale: string[];
  /** Called once the command has ended, with whether it did so by itself. */
  keep?: (isWhole: boolean) => void;
}

export interface CacheRequest {
  copy: Copy;
  /** The command's scratch folder. */
  dir: string;
  commandText: string;
  /** Its writes stay for the commands that use what it builds in the copy. */
  prepares: boolean;
  /** Null when nothing that it compiles is of use to another command. */
  writer?: Writer | null;
}

export class Caches {
  private readonly prepared = new WeakMap<Copy, CacheUse[]>();
  /** The folder with the layers that only this copy's commands use. */
  private readonly own = new WeakMap<Copy, string>();
  private made = 0;
  private readonly compiled = new Map<string, Compiled>();
  private readonly canKeepLayers = once(async () => (await this.sandbox.overlay?.worksIn(this.scratch)) ?? false);

  constructor(
    private readonly caches: Cache[],
    private readonly sandbox: Sandbox,
    private readonly root: string,
    private readonly scratch: string,
    shelf: Shelf | null,
  ) {
    for (const [index, { at, compiled }] of caches.entries())
      if (compiled)
        this.compiled.set(at, new Compiled(path.join(scratch, `compiled-${index}`), compiled, [root, at], shelf));
  }

  async lend(request: CacheRequest): Promise<CacheUse[]> {
    const uses = await this.operators(request);
    if (this.compiled.size === 0 || request.prepares || !(await this.canKeepLayers())) return uses;
    return uses.map((use) => {
      const lent = this.compiled.get(use.at)?.lend(request.writer ?? null);
      return lent ? { ...use, ...lent, lower: [...use.lower, ...lent.lower] } : use;
    });
  }

  /** Answers a function that gives another copy the caches as this one's set-up left them. */
  share(copy: Copy): (other: Copy) => void {
    const uses = this.prepared.get(copy) ?? [];
    this.own.delete(copy);
    return (other) => {
      this.release(other);
      this.prepared.set(other, uses);
    };
  }

  private release(copy: Copy): void {
    const folder = this.own.get(copy);
    this.own.delete(copy);
    if (folder && fs.existsSync(folder)) removeScratch(folder);
  }

  /** Keeps for later runs what the base's commands compiled. */
  save(): void {
    for (const compiled of this.compiled.values()) compiled.save();
  }

  private async operators({ copy, dir, commandText, prepares }: CacheRequest): Promise<CacheUse[]> {
    const prepared = copy.builtFor === null ? undefined : this.prepared.get(copy);
    const fits = ({ at }: { at: string }) =>
      !isWithin(this.root, at) ||
      (this.sandbox.originals !== null &&
        hasNoLinks(copy, path.relative(this.root, at)) &&
        !this.caches.some((cache) => cache.at === at && cache.removedBy?.test(commandText)));
    if (prepared) return prepared.filter(fits).map((use) => this.after(use));

    const folder = prepares ? `${copy.dir}.caches-${this.made++}` : path.join(dir, 'caches');
    if (prepares) {
      this.release(copy);
      this.own.set(copy, folder);
    }
    const canStartEmpty = this.compiled.size > 0 && (await this.canKeepLayers());
    const usable = this.caches.filter(
      (cache) => (isFolder(cache.folder) || (cache.compiled && canStartEmpty)) && fits(cache),
    );
    const uses = await Promise.all(
      usable.map((cache, index) => this.fresh(cache, path.join(folder, `${index}`), prepares)),
    );
    if (prepares) this.prepared.set(copy, uses);
    return uses;
  }

  private async fresh(cache: Cache, dir: string, isKept: boolean): Promise<CacheUse> {
    const { folder, at, fixed } = cache;
    const stale = cache.stale?.().map((file) => path.join(folder, file)) ?? [];
    const isLayer = this.sandbox.overlay && (!isKept || (await this.canKeepLayers()));
    if (!isLayer && fixed === 'all') return { at, lower: [folder], upper: null, original: null, stale: [] };
    if (isKept || !isLayer) fs.mkdirSync(dir, { recursive: true });
    if (isLayer) {
      const files = stale.flatMap(filesIn).map((file) => path.join(at, path.relative(folder, file)));
      const lower = [...[folder].filter(isFolder), ...(cache.added ? [writeAll(`${dir}.added`, cache.added())] : [])];
      return { at, lower, upper: isKept ? dir : null, original: null, stale: files };
    }
    const linked = (file: string) =>
      fixed instanceof RegExp && fixed.test(file) ? path.join(this.sandbox.originals ?? '/', file) : null;
    await mirror(folder, dir, new Set(stale), linked);
    writeAll(dir, cache.added?.() ?? {});
    return { at, lower: [], upper: dir, original: folder, stale: [] };
  }

  /** Without overlays a command writes in the copy itself, which is then prepared anew. */
  private after(use: CacheUse): CacheUse {
    const lower = [...use.lower, use.upper ?? []].flat();
    return this.sandbox.overlay ? { ...use, lower, upper: null, stale: [] } : use;
  }
}

function writeAll(dir: string, texts: Record<string, string>): string {
  fs.mkdirSync(dir, { recursive: true });
  for (const [name, text] of Object.entries(texts)) fs.writeFileSync(path.join(dir, name), text);
  return dir;
}

/** A patch can turn a folder into a link, and a mount must not follow it. */
function hasNoLinks(copy: Copy, name: string): boolean {
  if (name === '.') return true;
  const isFree = (layer: string) =>
    fs.lstatSync(path.join(layer, name), { throwIfNoEntry: false })?.isDirectory() ?? true;
  return hasNoLinks(copy, path.dirname(name)) && [copy.dir, ...copy.below].every(isFree);
}

/** Files alone, since an older kernel cannot remove a folder from a layer in memory. */
const filesIn = (file: string): string[] =>
  fs.lstatSync(file, { throwIfNoEntry: false })?.isDirectory() ? childrenOf(file).flatMap(filesIn) : [file];

/** Copies a folder with its files' times, but links the files that `linked` gives a target for. */
async function mirror(from: string, to: string, skipped: Set<string>, linked: (file: string) => string | null) {
  try {
    for (const entry of await fs.promises.readdir(from, { withFileTypes: true })) {
      const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
      if (skipped.has(source)) continue;
      const link = entry.isSymbolicLink() ? fs.readlinkSync(source) : entry.isFile() && linked(source);
      if (link) fs.symlinkSync(link, target);
      else if (entry.isDirectory()) {
        fs.mkdirSync(target);
        await mirror(source, target, skipped, linked);
      } else if (entry.isFile() && isReadable(source)) {
        const { atimeMs, mtimeMs } = fs.statSync(source);
        await fs.promises.copyFile(source, target, fs.constants.COPYFILE_FICLONE);
        fs.utimesSync(target, atimeMs / 1000, mtimeMs / 1000);
      }
    }
  } catch (error) {
    // The tool may be trimming its cache meanwhile. What is missing from a cache is made again.
    if (!hasCode(error, 'ENOENT') && !hasCode(error, 'EACCES')) throw error;
  }
}
