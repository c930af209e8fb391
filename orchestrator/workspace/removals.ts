import fs from 'node:fs';

/** Removes what commands leave while the run goes on. What it cannot remove goes with the run's scratch folder. */
export class Removals {
  private readonly started: Promise<unknown>[] = [];

  discard(...files: string[]): void {
    this.started.push(Promise.allSettled(files.map((file) => fs.promises.rm(file, { recursive: true, force: true }))));
  }

  async finished(): Promise<void> {
    await Promise.all(this.started);
  }
}
