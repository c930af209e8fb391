// A run is written through a folder beside it. Whoever takes the run over removes that folder first, so the file system
// itself refuses the earlier writer, wherever it was paused and on whichever machine it wakes.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { EVENTS_FILE, marksOf } from './files.ts';
import { Halted } from './halted.ts';

/** What a lease is called on disk, where those of earlier releases may still lie. */
const KIND = 'pen';

export class WriteLease {
  /** Where a file is written before it is renamed into the run. */
  readonly draft: string;
  /** A second name of the event log. */
  readonly events: string;
  readonly #folder: string;

  /** Takes the lease from every other writer. With a `turn`, it gives way to a writer whose turn came later. */
  constructor(
    private readonly dir: string,
    turn = 0,
  ) {
    this.#folder = path.join(path.dirname(dir), `.${path.basename(dir)}.${KIND}.${turn}.${randomUUID()}`);
    [this.draft, this.events] = [path.join(this.#folder, 'draft'), path.join(this.#folder, EVENTS_FILE)];
    fs.mkdirSync(this.#folder, { mode: 0o700 });
    const others = marksOf(dir, KIND).filter(({ file }) => file !== this.#folder);
    if (turn > 0 && others.some(({ number }) => number > turn)) {
      this.release();
      throw replaced(dir);
    }
    for (const { file } of others) remove(file);
  }

  get held(): boolean {
    return fs.existsSync(this.#folder);
  }

  /** Puts a copy in the event log's place, as an earlier writer may still have the old one open. */
  renewEvents(): void {
    const log = path.join(this.dir, EVENTS_FILE);
    fs.writeFileSync(this.events, fs.existsSync(log) ? fs.readFileSync(log) : '', { mode: 0o600, flush: true });
    fs.linkSync(this.events, this.draft);
    fs.renameSync(this.draft, log);
  }

  release(): void {
    remove(this.#folder);
  }
}

/** Whether a worker has had its turn at the run. It keeps the lease until the next one takes it. */
export const isWithWorkers = (dir: string): boolean => marksOf(dir, KIND).some(({ number }) => number > 0);

export const replaced = (dir: string): Halted =>
  new Halted(`Another process has taken over run ${path.basename(dir)}.`, 'Follow it with `replayx list`.');

// Its holder may add a draft meanwhile.
const remove = (folder: string): void => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
