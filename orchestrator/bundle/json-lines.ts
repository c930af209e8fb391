import fs from 'node:fs';
import type * as z from 'zod';

/** Reads a file of JSON lines that others append to. A line counts once its line break is written. */
export class JsonLines<T> {
  #offset = 0;

  constructor(
    private readonly file: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  /** The lines since the last call, with null for each that cannot be read. */
  readNew(): (T | null)[] {
    const stat = fs.lstatSync(this.file, { throwIfNoEntry: false });
    if (!stat?.isFile() || stat.size <= this.#offset) return [];
    const bytes = Buffer.alloc(stat.size - this.#offset);
    const descriptor = fs.openSync(this.file, 'r');
    try {
      fs.readSync(descriptor, bytes, 0, bytes.length, this.#offset);
    } finally {
      fs.closeSync(descriptor);
    }
    // The whole file may be too long for one string.
    const values: (T | null)[] = [];
    let start = 0;
    for (let end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n', start)) {
      if (end > start) values.push(this.#parse(bytes.toString('utf8', start, end)));
      start = end + 1;
    }
    this.#offset += start;
    return values;
  }

  /** Whether the file went on after its last line break at the last read, as when its writer was killed. */
  get torn(): boolean {
    return (fs.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0) > this.#offset;
  }

  readonly #parse = (line: string): T | null => {
    try {
      return this.schema.safeParse(JSON.parse(line)).data ?? null;
    } catch {
      return null;
    }
  };
}
