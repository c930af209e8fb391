// What commands have added to a compiler's cache, as layers for later commands.
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { once } from '../util/memoize.ts';
import { filesAt } from './builds/outputs.ts';
import type { Shelf } from './known/shelf.ts';

const MOST_SHARED_LAYERS = 8;

/** Who writes into a cache. */
export interface Writer {
  /** The same for all runs of one command on one tree. */
  key: string;
  /** It is the operator's own command on the base. */
  isTrusted: boolean;
}

/**
 * A command can write anything into a cache. So what it adds serves only its own repeats, unless it is trusted. Then
 * it serves every command, and later runs too.
 */
export class Compiled {
  private readonly shared: string[] = [];
  private readonly own = new Map<string, string>();
  private readonly writing = new Set<string>();
  private readonly address: { slot: string; version: string };

  /** `entries` matches the files that are named by their sources' content. */
  constructor(
    private readonly dir: string,
    private readonly entries: RegExp,
    about: string[],
    private readonly shelf: Shelf | null,
  ) {
    this.address = { slot: JSON.stringify(['compiled', ...about]), version: new Date().toDateString() };
  }

  /** The layers to read, and for the first run of a command a folder to write in, which `keep` adds to them. */
  lend(writer: Writer | null): { lower: string[]; upper: string | null; keep: (isWhole: boolean) => void } {
    const lower = [...this.earlier(), ...this.shared, ...[(writer && this.own.get(writer.key)) ?? []].flat()];
    if (!writer || this.writing.has(writer.key)) return { lower, upper: null, keep: () => undefined };
    this.writing.add(writer.key);
    const upper = path.join(this.dir, `${this.writing.size}`);
    fs.mkdirSync(upper, { recursive: true });
    const keep = (isWhole: boolean) => {
      if (!isWhole) return;
      if (writer.isTrusted && this.shared.length < MOST_SHARED_LAYERS) this.shared.push(upper);
      else this.own.set(writer.key, upper);
    };
    return { lower, upper, keep };
  }

  save(): void {
    const entriesIn = (layer: string) => filesAt(layer, '.').filter((file) => this.isEntry(layer, file));
    if (!this.shelf || !this.shared.some((layer) => entriesIn(layer).length > 0)) return;
    const all = path.join(this.dir, 'all');
    for (const layer of [...this.earlier(), ...this.shared]) {
      for (const file of entriesIn(layer)) {
        fs.mkdirSync(path.dirname(path.join(all, file)), { recursive: true });
        fs.renameSync(path.join(layer, file), path.join(all, file));
      }
    }
    this.shelf.put(this.address, null, { root: all, files: filesAt(all, '.') });
  }

  private isEntry = (layer: string, file: string): boolean =>
    this.entries.test(file) && fs.lstatSync(path.join(layer, file)).isFile();

  private readonly earlier = once((): string[] => {
    const root = path.join(this.dir, 'earlier');
    return this.shelf?.take(this.address, z.null(), root)?.files.length ? [root] : [];
  });
}
