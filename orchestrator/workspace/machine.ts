import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isWithin } from '../util/paths.ts';
import { isScratch } from './scratch.ts';
import type { Toolchain } from './toolchain/index.ts';
import { Links } from './toolchain/links.ts';
import { childrenOf } from './toolchain/tool.ts';

/** What commands see of the operator's machine. Paths are real, and the deepest that applies to a file decides. */
export interface Machine extends Pick<Toolchain, 'home' | 'homes' | 'readable' | 'links' | 'caches'> {
  /** Credentials, ReplayX's own home, and the folder that holds every run's copies. */
  hidden: string[];
  /** The file that stands in for each of these. */
  files: Map<string, string>;
  /** An empty file, to stand in for a hidden one. */
  empty: string;
  /** The version files above the checkout, each under its name, for a copy that lies elsewhere. */
  pinsAbove: Toolchain['pins']['above'];
}

/** Nothing in the `closed` folders is shown, whatever else names it. */
export function machineOf(toolchain: Toolchain, closed: string[], scratch: string): Machine {
  const temp = path.dirname(scratch);
  const own = closed.map((folder) => new Links().follow(folder) ?? folder);
  // One that is also the operator's home holds their tools, which are then shown one by one.
  const isOwn = (file: string) =>
    own.some((folder) => (isWithin(folder, os.homedir()) ? file === folder : isWithin(folder, file)));
  const readable = toolchain.readable
    .flatMap((folder) =>
      folder === temp ? childrenOf(temp).filter((file) => !fs.lstatSync(file).isSymbolicLink()) : folder,
    )
    .filter((file) => !isOwn(file) && !isScratch(path.relative(temp, file)));

  const folder = path.join(scratch, 'settings');
  fs.mkdirSync(folder);
  const written = (name: string, text: string) => (
    fs.writeFileSync(path.join(folder, name), text),
    path.join(folder, name)
  );
  return {
    ...toolchain,
    readable,
    caches: toolchain.caches.filter(({ folder }) => ![...own, temp].some((each) => isWithin(folder, each))),
    hidden: [...toolchain.credentials, ...own, temp],
    files: new Map([...toolchain.files].map(([file, text], index) => [file, written(`${index}`, text)])),
    empty: written('empty', ''),
    pinsAbove: toolchain.pins.above,
  };
}
