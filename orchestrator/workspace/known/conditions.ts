// All that can change what a command does, besides the command and its tree.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sha256 } from '../../contracts/digest.ts';
import { PACKAGE_ROOT, PROBE_FOLDER } from '../../contracts/installation.ts';
import type { Made } from '../builds/builds.ts';
import type { Command } from '../command.ts';
import { packagesAbove } from '../dependencies.ts';
import { concealedFiles } from '../execute.ts';
import type { Machinery } from '../execute.ts';
import { SYSTEM } from '../toolchain/programs.ts';
import type { Places } from './stamp.ts';

/** Every install or upgrade of a system package changes one of these. */
const SYSTEM_PACKAGES = ['/var/lib/dpkg/status', '/var/lib/rpm', '/var/lib/pacman/local', '/lib/apk/db', '/etc'];
/** The scratch files and timings that a run of the tests leaves in the checkout, and the list of mounts. */
const ALWAYS_NEW = /\/node_modules\/\.vite(-temp|\/(?!deps)[^/]+)$|^\/etc\/mtab$/;

/** The files outside the tree that commands load or start. */
export function placesOf({ project, launcher }: Machinery): Places {
  const { toolchain, site } = launcher;
  const installed = toolchain.readable.filter(
    (folder) => !SYSTEM.includes(folder) && !toolchain.named.includes(folder),
  );
  return {
    whole: [
      ...site.dependencies.map(({ root, name }) => path.join(root, name)),
      ...packagesAbove(project),
      ...toolchain.named,
      ...toolchain.libraries(),
      path.dirname(PROBE_FOLDER),
    ],
    tops: [...toolchain.searchPath, ...installed, ...SYSTEM_PACKAGES, path.join(PACKAGE_ROOT, 'package.json')].map(
      (file) => [file, toolchain.installations.includes(file) ? 2 : 1],
    ),
    checkout: project.root,
    passedOver: ALWAYS_NEW.source,
  };
}

/** What a copy is given besides its tree. */
export interface Contents {
  /** The tree with its submodules and large files. */
  whole: string;
  /** The small files of its `.git`. */
  history: Record<string, string>;
  made: Made[];
  copiedFiles: ReadonlyMap<string, Buffer>;
}

/** A digest of what ReplayX itself hands to the command. It covers secrets, so it is never stored as it is. */
export async function digestOfGiven(machinery: Machinery, command: Command, contents: Contents): Promise<string> {
  const { project, launcher, sandbox, secrets } = machinery;
  const { toolchain, site } = launcher;
  const { setup, readable, telemetry } = site.settings;
  const { 'objects/info/alternates': _, ...history } = contents.history;
  const now = new Date();
  const digests = (files: ReadonlyMap<string, string | Buffer>) => [...files].map(([file, all]) => [file, sha256(all)]);
  return sha256(
    JSON.stringify({
      project: [project.head, contents.whole, history],
      settings: [setup, readable, telemetry],
      plugins: (await machinery.addedRunners?.())?.digests,
      copied: [digests(contents.copiedFiles), [...contents.copiedFiles.keys()].map(modeIn(project.root))],
      made: contents.made.map(({ root, files }) => files.map((file) => [file, stateOf(path.join(root, file))])),
      secrets: [secrets.known, digests(secrets.revealFiles(await concealedFiles(machinery, command)))],
      variables: launcher.variables({ seen: (file) => file }),
      tools: [[...toolchain.files], [...toolchain.pins.within], [...toolchain.links], process.version],
      caches: toolchain.caches.map(({ folder, at }) => [folder, at]),
      machine: [sandbox.kind, Boolean(sandbox.overlay), os.release(), os.availableParallelism(), process.getuid?.()],
      day: [now.toDateString(), now.toISOString().slice(0, 10)],
    }),
  );
}

const modeIn = (root: string) => (file: string) => fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.mode;

function stateOf(file: string): string | null {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return null;
  return stats.isFile() ? `${stats.mode} ${sha256(fs.readFileSync(file))}` : fs.readlinkSync(file);
}
