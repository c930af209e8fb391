// What a run's folder holds. A damaged run can be read too, so that someone can see what happened to it.
import fs from 'node:fs';
import path from 'node:path';
import { listEntries, readStored, receiptFile } from '../../bundle/files.ts';
import { readArtifactFile } from '../../bundle/upgrade.ts';
import { unlessUnreadable } from '../../bundle/unreadable.ts';
import type { Artifacts, FileList } from '../../contracts/api.ts';
import { artifactFile } from '../../contracts/artifacts.ts';
import { PHASES } from '../../contracts/common.ts';
import { Receipt } from '../../contracts/receipt.ts';
import { Refusal } from '../refusal.ts';

export function readArtifacts(dir: string): Artifacts {
  const artifacts = PHASES.map((phase) => [
    phase,
    unlessUnreadable(() => readArtifactFile(storedFile(dir, artifactFile(phase)), phase)),
  ]);
  return Object.fromEntries(artifacts) as Artifacts;
}

export function readReceipt(dir: string, id: string): Receipt {
  const file = storedFile(dir, receiptFile(id));
  const receipt = unlessUnreadable(() => readStored(file, Receipt));
  if (receipt) return receipt;
  throw new Refusal('conflict', `The receipt ${id} is damaged.`, `See \`replayx verify ${path.basename(dir)}\`.`);
}

export function listFiles(dir: string): FileList {
  const names = listEntries(dir).flatMap(({ name, regular }) => (regular ? name : []));
  return { files: names.map((name) => ({ name, bytes: fs.statSync(path.join(dir, name)).size })) };
}

export const readFile = async (dir: string, name: string): Promise<Buffer> =>
  fs.promises.readFile(storedFile(dir, name));

/** The path of a regular file in the folder. A name with `..`, or one that passes a link, is not its own real path. */
function storedFile(dir: string, name: string): string {
  const file = `${fs.realpathSync(dir)}/${name}`;
  if (fs.existsSync(file) && fs.realpathSync(file) === file && fs.statSync(file).isFile()) return file;
  throw new Refusal('not_found', `The run has no file "${name.slice(0, 200)}".`, "See the list of the run's files.");
}
