import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isWithin } from '../util/paths.ts';
import { isScratch } from './scratch.ts';
import type { Toolchain } from './toolchain/index.ts';
import { Links } from './toolchain/links.ts';
import { childrenOf } from './toolchain/tool.ts';

/** What commands see of the operator's machine. Paths are real, and the deepest that applies to a file decides. */
export interface Machine extends Pick<Toolchain, 'home' | 'homes' | 'readable' | 'links'> {
  /** Credentials, ReplayX's own home, and the folder that holds every run's copies. */
  hidden: string[];
  /** The file that stands in for each of these. */
  files: Map<string, string>;
  /** An empty file, to stand in for a hidden one. */
  empty: string;
  /** The version files above the checkout, each under its name, for a copy that lies elsewhere. */
  pinsAbove: Toolchain['pins']['above'];
}

export function machineOf(toolchain: Toolchain, replayxHome: string, scratch: string): Machine {
  const temp = path.dirname(scratch);
  const own = new Links().follow(replayxHome) ?? replayxHome;
  // A home of ReplayX's that is also the operator's holds their tools, which are then named one by one.
  const isOwn = (file: string) => (isWithin(own, os.homedir()) ? file === own : isWithin(own, file));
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
    hidden: [...toolchain.credentials, own, temp],
    files: new Map([...toolchain.files].map(([file, text], index) => [file, written(`${index}`, text)])),
    empty: written('empty', ''),
    pinsAbove: toolchain.pins.above,
  };
}
