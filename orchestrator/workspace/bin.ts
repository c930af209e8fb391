import fs from 'node:fs';

/** Removes what commands leave while the run goes on. What it cannot remove goes with the run's scratch folder. */
export class Bin {
  private readonly removals: Promise<unknown>[] = [];

  discard(...files: string[]): void {
    this.removals.push(Promise.allSettled(files.map((file) => fs.promises.rm(file, { recursive: true, force: true }))));
  }

  async emptied(): Promise<void> {
    await Promise.all(this.removals);
  }
}
