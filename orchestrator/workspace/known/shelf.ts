// The folder of kept entries. An entry appears and goes by one rename, and never changes in between.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { sha256 } from '../../contracts/digest.ts';
import type { Made } from '../builds/builds.ts';
import { childrenOf } from '../toolchain/tool.ts';

const HOUR = 60 * 60 * 1000;
const LIMITS = { bytes: 2 ** 30, entries: 500, milliseconds: 7 * 24 * HOUR };
const NAME = /^(?<slot>[\da-f]{32})\.(?<version>[\da-f]{32})\.(?<bytes>\d+)$/;

const Stored = z.object({ value: z.unknown(), sizes: z.record(z.string(), z.number()) });

/** A slot says what an entry is about, and holds one version of it. */
interface Address {
  slot: string;
  version: string;
}

export class Shelf {
  readonly dir: string;

  constructor(
    home: string,
    private readonly limits = LIMITS,
  ) {
    this.dir = path.join(home, 'known');
  }

  get bytes(): number {
    return this.entries().reduce((sum, { bytes }) => sum + bytes, 0);
  }

  has = (slot: string): boolean => this.inSlot(slot).length > 0;

  /** Puts the entry's files into `root`. Null when there is none, or it is damaged or being removed. */
  take<T>({ slot, version }: Address, schema: z.ZodType<T>, root = ''): { value: T; files: string[] } | null {
    const entry = this.inSlot(slot).find((each) => each.version === short(version));
    if (!entry) return null;
    try {
      const { value, sizes } = Stored.parse(JSON.parse(fs.readFileSync(path.join(entry.dir, 'entry.json'), 'utf8')));
      const files = Object.keys(sizes);
      linkAll({ root: path.join(entry.dir, 'files'), files }, root);
      if (files.every((file) => fs.lstatSync(path.join(root, file)).size === sizes[file]))
        return { value: schema.parse(value), files };
    } catch (error) {
      if (!(error instanceof z.ZodError || error instanceof SyntaxError || isOfDisk(error))) throw error;
    }
    if (root) fs.rmSync(root, { recursive: true, force: true });
    return null;
  }

  put({ slot, version }: Address, value: unknown, made: Made = { root: '', files: [] }): void {
    const sizes = made.files.map((file) => [file, fs.lstatSync(path.join(made.root, file)).size] as const);
    const text = JSON.stringify({ value, sizes: Object.fromEntries(sizes) });
    const bytes = sizes.reduce((sum, [, size]) => sum + size, Buffer.byteLength(text));
    if (bytes > this.limits.bytes / 2) return;
    const draft = this.looseName();
    this.attempt(() => {
      fs.mkdirSync(draft, { recursive: true, mode: 0o700 });
      fs.writeFileSync(path.join(draft, 'entry.json'), text);
      linkAll(made, path.join(draft, 'files'));
      this.drop(slot);
      fs.renameSync(draft, path.join(this.dir, `${short(slot)}.${short(version)}.${bytes}`));
    });
    this.remove(draft);
    this.trim();
  }

  drop(slot: string): void {
    for (const { dir } of this.inSlot(slot)) this.remove(dir);
  }

  clear(): void {
    for (const dir of childrenOf(this.dir)) this.remove(dir);
  }

  /** The oldest go first, and so does what a killed run left half made. */
  private trim(): void {
    const ageOf = (dir: string) => Date.now() - (fs.lstatSync(dir, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    for (const dir of childrenOf(this.dir)) if (!NAME.test(path.basename(dir)) && ageOf(dir) > HOUR) this.remove(dir);
    const entries = this.entries().map((entry) => ({ ...entry, age: ageOf(entry.dir) }));
    let total = 0;
    for (const [index, { dir, bytes, age }] of entries.sort((a, b) => a.age - b.age).entries()) {
      total += bytes;
      if (total > this.limits.bytes || index >= this.limits.entries || age > this.limits.milliseconds) this.remove(dir);
    }
  }

  private remove(dir: string): void {
    const gone = this.looseName();
    this.attempt(() => {
      fs.renameSync(dir, gone);
      fs.rmSync(gone, { recursive: true, force: true });
    });
  }

  /** Another run may get there first, and the disk may be full. Either costs a later run time, and nothing else. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isOfDisk(error)) throw error;
    }
  }

  private looseName = (): string => path.join(this.dir, `loose-${randomUUID()}`);

  private inSlot(slot: string) {
    const name = short(slot);
    return this.entries().filter((entry) => entry.slot === name);
  }

  private entries() {
    return childrenOf(this.dir).flatMap((dir) => {
      const { slot, version, bytes } = NAME.exec(path.basename(dir))?.groups ?? {};
      return slot ? { dir, slot, version, bytes: Number(bytes) } : [];
    });
  }
}

const short = (text: string): string => sha256(text).slice(-32);

const isOfDisk = (error: unknown): boolean => error instanceof Error && 'syscall' in error;

/** No command can write these files, so they can share their storage where they are on one disk. */
function linkAll({ root, files }: Made, to: string): void {
  for (const file of files) {
    const [source, target] = [path.join(root, file), path.join(to, file)];
    fs.mkdirSync(path.dirname(target), { recursive: true });
    try {
      fs.linkSync(source, target);
    } catch {
      fs.cpSync(source, target, { verbatimSymlinks: true, preserveTimestamps: true });
    }
  }
}
