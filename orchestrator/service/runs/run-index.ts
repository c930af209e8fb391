import fs from 'node:fs';
import path from 'node:path';
import { artifactsFolder, cacheFile, makePrivateFolder } from '../../bundle/home.ts';
import { JsonLines } from '../../bundle/json-lines.ts';
import { RunId } from '../../contracts/common.ts';
import { SEAL_FILE } from '../../contracts/seal.ts';
import { Entry, readEntry } from './entry.ts';

// A change within one tick of the file system's clock leaves a folder's time as it was.
const CLOCK_TICK_MILLISECONDS = 50;

/** An entry for each run folder. It is saved only to make the next start quick, and may be deleted at any time. */
export class RunIndex {
  readonly #folder: string;
  readonly #file: string;
  readonly #entries = new Map<string, Entry>();
  #sorted: Entry[] | undefined;
  #scanned: number | undefined;

  constructor(home: string) {
    this.#folder = makePrivateFolder(artifactsFolder(home));
    this.#file = cacheFile(home, 'runs.jsonl');
    for (const entry of new JsonLines(this.#file, Entry).readNew()) if (entry) this.put(entry);
    this.#scan();
    this.save();
  }

  dirOf(runId: string): string {
    return path.join(this.#folder, runId);
  }

  /** Every run, newest first, whichever process wrote it. */
  all(): Entry[] {
    this.#scan();
    this.#sorted ??= [...this.#entries.values()].sort((a, b) => (a.row.runId < b.row.runId ? 1 : -1));
    return this.#sorted;
  }

  /** One run, without a look at the others. */
  get(runId: string): Entry | null {
    if (!RunId.safeParse(runId).success) return null;
    const dir = this.dirOf(runId);
    if (!fs.lstatSync(dir, { throwIfNoEntry: false })?.isDirectory()) return null;
    const known = this.#entries.get(runId);
    const current = known && (known.folder !== 'unsealed' || !fs.existsSync(path.join(dir, SEAL_FILE)));
    return current ? known : this.put(readEntry(dir));
  }

  put(entry: Entry): Entry {
    this.#entries.set(entry.row.runId, entry);
    this.#sorted = undefined;
    return entry;
  }

  save(): void {
    makePrivateFolder(path.dirname(this.#file));
    // Entries hold whole reports, so together they may be too long for one string.
    const file = fs.openSync(this.#file, 'w');
    try {
      for (const entry of this.#entries.values())
        if (entry.folder !== 'unsealed') fs.appendFileSync(file, `${JSON.stringify(entry)}\n`);
    } finally {
      fs.closeSync(file);
    }
  }

  /** Making, sealing and removing a run each change the time of the folder that holds the runs. */
  #scan(): void {
    const changed = fs.statSync(makePrivateFolder(this.#folder)).mtimeMs;
    if (changed === this.#scanned) return;
    this.#scanned = Date.now() - changed > CLOCK_TICK_MILLISECONDS ? changed : undefined;
    const names = new Set(fs.readdirSync(this.#folder));
    for (const runId of this.#entries.keys()) {
      if (names.has(runId)) continue;
      this.#entries.delete(runId);
      this.#sorted = undefined;
    }
    for (const name of names) if ((this.#entries.get(name)?.folder ?? 'unsealed') === 'unsealed') this.get(name);
  }
}
