import fs from 'node:fs';
import path from 'node:path';
import { memoize } from '../../util/memoize.ts';
import { isReadable } from './tool.ts';

/** Follows paths, and remembers the links on the way, which a sandbox must have for the same paths to work. */
export class Links {
  /** Each link's text, by its real path. */
  readonly passed = new Map<string, string>();

  /** The real path. Null when it leads to nothing that the operator can read. */
  readonly follow = memoize((file: string): string | null => (isReadable(file) ? this.walk(file) : null));

  /** Hundreds of programs lie below the same few folders, so each step is taken once. */
  private readonly walk: (file: string) => string = memoize((file) => {
    if (file === path.dirname(file)) return '/';
    const folder = this.walk(path.dirname(file));
    const here = path.join(folder, path.basename(file));
    if (!fs.lstatSync(here).isSymbolicLink()) return here;
    const target = fs.readlinkSync(here);
    this.passed.set(here, target);
    return this.walk(path.isAbsolute(target) ? target : `${folder}/${target}`);
  });
}
