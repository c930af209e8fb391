import fs from 'node:fs';
import path from 'node:path';

/** The most that is read at once. A command that writes more in one line gets no further. */
const MOST_BYTES = 16 * 2 ** 20;

/**
 * Talks to a running command through a folder, which works in every sandbox. The command finds it as `$REPLAYX_TALK`.
 * Both files are opened before the command starts, so it cannot put a link in their place.
 */
export class Talk {
  private readonly stopping = new AbortController();
  private files: { asks: number; answers: number; clean: (text: string) => string } | undefined;
  private lines: string[] = [];
  private taken = 0;

  get stopped(): AbortSignal {
    return this.stopping.signal;
  }

  get isOpen(): boolean {
    return this.files !== undefined;
  }

  /** Called as the command starts. `clean` hides the secrets that it was given. */
  open(folder: string, clean: (text: string) => string): void {
    fs.mkdirSync(folder);
    const [asks, answers] = [
      fs.openSync(path.join(folder, 'asks'), 'a'),
      fs.openSync(path.join(folder, 'answers'), 'a+'),
    ];
    [this.files, this.taken] = [{ asks, answers, clean }, 0];
  }

  /** Called when the command has ended. What it last wrote can still be read. */
  close(): void {
    if (!this.files) return;
    this.lines = this.read();
    for (const file of [this.files.asks, this.files.answers]) fs.closeSync(file);
    this.files = undefined;
  }

  /** Adds a line to `asks`. */
  send(line: string): void {
    if (this.files) fs.writeFileSync(this.files.asks, `${line}\n`);
  }

  /** The whole lines that the command has added to `answers` since the last call. */
  read(): string[] {
    if (!this.files) return this.lines.splice(0);
    const { answers, clean } = this.files;
    const bytes = Buffer.allocUnsafe(Math.min(MOST_BYTES, Math.max(0, fs.fstatSync(answers).size - this.taken)));
    const whole = bytes.subarray(0, fs.readSync(answers, bytes, 0, bytes.length, this.taken)).lastIndexOf('\n') + 1;
    this.taken += whole;
    return whole === 0 ? [] : clean(bytes.toString('utf8', 0, whole - 1)).split('\n');
  }

  stop(): void {
    this.stopping.abort();
  }

  /** A command's id is made from its fields. */
  toJSON(): true {
    return true;
  }
}
