import fs from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';

/**
 * The tickets that have no file of their own yet, one a line. All that arrive during one write share the next, so a
 * burst waits for the disk a few times and not once for each event.
 */
export class Arrivals {
  readonly file: string;
  readonly #disk = pLimit(1);
  readonly #unfiled = new Set<string>();
  #next: { lines: string[]; written: Promise<void> } | undefined;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, 'arrivals.jsonl');
  }

  /** Resolves once the ticket is on the disk. */
  add(ticket: { id: string }): Promise<void> {
    this.keep(ticket.id);
    const lines = this.#next?.lines ?? [];
    lines.push(JSON.stringify(ticket));
    this.#next ??= {
      lines,
      written: this.#disk(() => {
        this.#next = undefined;
        // The break in front ends a line that a kill or a full disk left half written.
        return fs.promises.appendFile(this.file, `\n${lines.join('\n')}\n`, { mode: 0o600, flush: true });
      }),
    };
    return this.#next.written;
  }

  /** This ticket's line is all that is stored of it. */
  keep(id: string): void {
    this.#unfiled.add(id);
  }

  /** This ticket's line is needed no more. */
  release(id: string): void {
    this.#unfiled.delete(id);
  }

  /** Empties the file, unless a line of it is still needed. Answers whether it is empty. */
  clear(): Promise<boolean> {
    return this.#disk(async () => {
      if (this.#unfiled.size > 0) return false;
      if (!fs.statSync(this.file, { throwIfNoEntry: false })?.size) return true;
      // The tickets' own files were renamed into place, which must reach the disk first.
      const folder = await fs.promises.open(this.folder);
      await folder.sync().finally(() => folder.close());
      await fs.promises.truncate(this.file);
      return true;
    });
  }
}
