import fs from 'node:fs';
import path from 'node:path';
import { isReadable } from './tool.ts';

/** Follows paths, and remembers the links on the way, which a sandbox must have for the same paths to work. */
export class Links {
  /** Each link's text, by its real path. */
  readonly passed = new Map<string, string>();

  /** The real path. Null when it leads to nothing that the operator can read. */
  follow(file: string): string | null {
    if (!isReadable(file)) return null;
    return fs.realpathSync.native(file) === file ? file : this.walk('/', file);
  }

  private walk(from: string, file: string): string {
    return file.split('/').reduce(
      (folder, name) => {
        const here = path.join(folder, name);
        if (!fs.lstatSync(here).isSymbolicLink()) return here;
        const target = fs.readlinkSync(here);
        this.passed.set(here, target);
        return this.walk(folder, target);
      },
      path.isAbsolute(file) ? '/' : from,
    );
  }
}
